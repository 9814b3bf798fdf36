// Turns some nodes into a subgraph, without changing the run.

import type { Vector } from '../../math/vector.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { isVector } from '../../values/json.ts';
import { ProjectError, quote } from '../../values/wording.ts';
import { withMappedAddresses } from '../address/address-edits.ts';
import {
  constantBehind,
  inputPath,
  isForceInput,
  isNamedById,
  placeRefusal,
  withNodeValue,
  withWiresFrom,
} from '../edit/brain-edits.ts';
import { outputsOf } from '../edit/wire-edits.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import { freshId, idSupply } from '../model/ids.ts';
import { PortTypes } from '../model/port-types.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import {
  type InputRef,
  type OutputRef,
  outputKey,
  type Wire,
  wireInPlaceOf,
  wiresInto,
  wireValue,
} from '../model/wires.ts';
import { linked } from './link.ts';

export interface Grouped {
  readonly project: Project;
  readonly use: string;
  readonly subgraph: string;
}

/** Where the sockets' nodes go: this far to each side of the rest, and this far apart. */
const SOCKET_MARGIN = 240;
const SOCKET_SPACING = 110;
/** A States node is so much wider than others. */
const STATES_OVERHANG = 100;

export function cornerOf(nodes: readonly GraphNode[], pick: (a: number, b: number) => number = Math.min): Vector {
  const along = (axis: 0 | 1): number =>
    nodes.map(({ position }) => position?.[axis] ?? 0).reduce((a, b) => pick(a, b));
  return [along(0), along(1)];
}

/** One socket for each output that these wires leave, by its key. */
function socketsFor(
  wires: readonly Wire[],
  nameOf: (wire: Wire) => string,
): Map<string, { id: string; from: OutputRef }> {
  const sockets = new Map<string, { id: string; from: OutputRef }>();
  for (const wire of wires) {
    if (!sockets.has(outputKey(wire.from))) sockets.set(outputKey(wire.from), { id: nameOf(wire), from: wire.from });
  }
  return sockets;
}

/** The input that a socket stands for, and the constant that is behind its wire. */
interface Behind {
  readonly to: InputRef;
  readonly constant: unknown;
}

/** By socket's key. One that feeds a single input takes over its constant, so that unwiring the use brings that back. */
function constantsBehind(graph: BrainGraph, entering: readonly Wire[], scale: number): Map<string, Behind> {
  const types = PortTypes.of(graph);
  const behind = new Map<string, Behind>();
  const seen = new Set<string>();
  for (const { from, to } of entering) {
    const key = outputKey(from);
    const constant = constantBehind(graph.node(to.node) as GraphNode, to, scale);
    const type = isVector(constant) ? 'vector' : typeof constant;
    if (seen.has(key) || type !== types.ofOutput(from)) behind.delete(key);
    else behind.set(key, { to, constant });
    seen.add(key);
  }
  return behind;
}

/** A state's outputs have a slash in their names, which an id cannot. */
function socketName({ output }: OutputRef): string {
  return output.replace('/', '-');
}

function requireNoCycle(brain: Brain, useId: string): void {
  const graph = BrainGraph.of(brain);
  graph.upstream([graph.node(useId) as GraphNode], (node, feeder) => {
    const between = [node, feeder].find(({ id }) => id !== useId)?.id;
    throw new ProjectError(`Wires leave the selection and come back in, through ${quote(between)}. Select that too.`);
  });
}

/** The Mover, parameters, signals and sockets stay outside. Throws a `ProjectError` when no subgraph can be made. */
export function group(project: Project, brain: Brain, ids: ReadonlySet<string>): Grouped {
  const graph = BrainGraph.of(brain);
  const types = PortTypes.of(graph);
  const canMove = ({ type }: GraphNode): boolean => !placeRefusal({ subgraph: true }, type) && !placeRefusal({}, type);
  const moved = graph.nodes.filter((node) => ids.has(node.id) && canMove(node));
  if (moved.length === 0)
    throw new ProjectError('Select some nodes other than the Mover, parameters, signals and sockets.');
  const inside = new Set(moved.map(({ id }) => id));
  const staying = graph.nodes.filter(({ id }) => !inside.has(id));
  const subgraphId = freshId('group', project.brains ?? []);
  const useId = freshId(subgraphId, graph.nodes);

  const freshInside = idSupply([...moved, { id: 'muted' }]);
  const leaving = staying.flatMap(wiresInto).filter(({ from }) => inside.has(from.node));
  // The end of a chain that feeds nothing yet is what it is for.
  const fed = new Set(graph.nodes.flatMap(wiresInto).map(({ from }) => from.node));
  const ends = moved.filter(({ id }) => !fed.has(id)).flatMap((node) => outputsOf(node).slice(0, 1));
  const isForce = ({ from, to }: Wire): boolean => types.ofOutput(from) === 'vector' && isForceInput(to.input);
  const results = socketsFor(
    [...leaving, ...ends.map((from) => ({ from, to: { node: '', input: from.output } }))],
    (wire) => freshInside(isForce(wire) ? 'force' : socketName(wire.from)),
  );
  const entering = moved.flatMap(wiresInto).filter(({ from }) => !inside.has(from.node));
  // A state or a transition is known by what feeds it.
  const isNamedBySource = ({ from, to }: Wire): boolean =>
    roleOf(graph.node(to.node)) === 'states' || isNamedById(graph.node(from.node) ?? { id: '', type: '' });
  const inputs = socketsFor(entering, (wire) =>
    freshInside(isNamedBySource(wire) ? wire.from.node : socketName(wire.from)),
  );

  const behind = constantsBehind(graph, entering, project.scene?.scale ?? 1);

  const [left, top] = cornerOf(moved);
  const right = cornerOf(moved, Math.max)[0] + (moved.some((node) => roleOf(node) === 'states') ? STATES_OVERHANG : 0);
  const place = (x: number, index: number): Vector => [x, top + index * SOCKET_SPACING];
  const fromSocket = (source: OutputRef): OutputRef => {
    const socket = inputs.get(outputKey(source));
    return socket ? { node: socket.id, output: 'value' } : source;
  };
  const subgraph: Brain = {
    id: subgraphId,
    subgraph: true,
    nodes: [
      ...[...inputs.values()].map(({ id, from }, index) => ({
        id,
        type: 'input',
        position: place(left - SOCKET_MARGIN, index),
        inputs: { type: types.ofOutput(from) ?? 'number' },
      })),
      ...moved.map((node) => withWiresFrom(node, fromSocket)),
      ...[...results.values()].map(({ id, from }, index) => ({
        id,
        type: 'result',
        position: place(right + SOCKET_MARGIN, index),
        inputs: { value: wireValue(from) },
      })),
    ],
  };
  const bare: GraphNode = {
    id: useId,
    type: 'subgraph',
    subgraph: subgraphId,
    position: [Math.round((left + right) / 2), top],
  };
  const use = withNodeValue(
    { ...bare, ...(moved.some((node) => definitionOf(node)?.isRandom) && { stream: '' }) },
    ['inputs'],
    Object.fromEntries([...inputs].map(([key, { id, from }]) => [id, wireInPlaceOf(behind.get(key)?.constant, from)])),
  );
  const fromUse = (source: OutputRef): OutputRef => {
    const socket = results.get(outputKey(source));
    return socket ? { node: useId, output: socket.id } : source;
  };
  const outer = { ...brain, nodes: [...staying.map((node) => withWiresFrom(node, fromUse)), use] };
  requireNoCycle(outer, useId);

  const brains = [...(project.brains ?? []).map((other) => (other.id === brain.id ? outer : other)), subgraph];
  const socketAddresses = new Map(
    [...behind].map(([key, { to }]) => [
      [brain.id, to.node, ...inputPath(to).slice(1)].join('.'),
      [brain.id, useId, inputs.get(key)?.id].join('.'),
    ]),
  );
  const edited = withMappedAddresses({ ...project, brains }, (address) => {
    const [owner, node = '', ...rest] = address.split('.');
    if (owner !== brain.id || !inside.has(node)) return address;
    return [[subgraphId, node, ...rest].join('.'), socketAddresses.get(address) ?? []].flat();
  });
  return { project: linked(edited), use: useId, subgraph: subgraphId };
}
