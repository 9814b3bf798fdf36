// Pure edits: each gives a new brain, and shares the nodes that it leaves alone.

import { postOrder } from '../../math/post-order.ts';
import type { Vector } from '../../math/vector.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import type { Category, Role } from '../../nodes/define-node.ts';
import { defaultOf } from '../../nodes/input.ts';
import { own, type Path, valueAt, withValueAt } from '../../values/json.ts';
import { limits, TOO_MANY_NODES } from '../../values/limits.ts';
import { BrainGraph, isDelayed, isEarly } from '../model/brain-graph.ts';
import type { Brain, GraphNode } from '../model/project.ts';
import {
  type InputRef,
  type OutputRef,
  outputKey,
  sourceOf,
  typeMismatch,
  unwiredValue,
  type Wire,
  wireInPlaceOf,
  wiresInto,
} from '../model/wires.ts';

const BRAINS_ONLY = new Set<Role | undefined>([
  'mover',
  'parameter',
  'vectorParameter',
  'signal',
  'trigger',
  'leave',
  'catch',
]);
const SUBGRAPHS_ONLY = new Set<Role | undefined>(['inlet', 'outlet']);
const NAMED_BY_ID = new Set<Role | undefined>(['parameter', 'vectorParameter', 'signal', 'trigger', 'inlet', 'outlet']);
const STEERING: readonly Category[] = ['goal', 'follow', 'roam', 'avoid', 'flock', 'subgraph'];

function mapNodes(brain: Brain, change: (node: GraphNode) => GraphNode): Brain {
  return { ...brain, nodes: (brain.nodes ?? []).map(change) };
}

/** A parameter, a signal, a trigger, or a socket of a subgraph. */
export function isNamedById(node: GraphNode): boolean {
  return NAMED_BY_ID.has(roleOf(node));
}

export function titleOf(node: GraphNode): string {
  return node.label || (isNamedById(node) ? node.id : (definitionOf(node)?.title ?? node.subgraph ?? node.type));
}

/** A node that asks for a force of its own, as opposed to one that senses, blends or amends. */
export function isBehaviour(node: GraphNode | undefined): boolean {
  const definition = definitionOf(node);
  return definition?.outputs.force === 'vector' && STEERING.includes(definition.category) && !definition.amends;
}

/** Why a node of this type does not belong in a brain, or in a subgraph, if it does not. */
export function placeRefusal({ subgraph }: Pick<Brain, 'subgraph'>, type: string): string | undefined {
  const { title, role } = definitionOf({ type }) ?? {};
  if (subgraph)
    return BRAINS_ONLY.has(role) ? `A ${title} belongs to a brain. Wire it to the subgraph from outside.` : undefined;
  return SUBGRAPHS_ONLY.has(role) ? `${title} nodes belong inside a subgraph.` : undefined;
}

/** Why a node of this type cannot be added, if it cannot. */
export function addRefusal({ nodes = [], subgraph }: Brain, type: string): string | undefined {
  if (nodes.length >= limits.nodes) return TOO_MANY_NODES;
  const isSecondMover = roleOf({ type }) === 'mover' && nodes.some((node) => node.type === type);
  return isSecondMover
    ? 'This brain has its Mover. To give it several forces, add them with a Sum.'
    : placeRefusal({ subgraph }, type);
}

export function addNode(brain: Brain, node: GraphNode): Brain {
  return { ...brain, nodes: [...(brain.nodes ?? []), node] };
}

/** Changes one value within a node. `undefined` removes it. */
export function setInNode(brain: Brain, id: string, path: Path, value: unknown): Brain {
  return mapNodes(brain, (node) => (node.id === id ? withNodeValue(node, path, value) : node));
}

export function withNodeValue(node: GraphNode, path: Path, value: unknown): GraphNode {
  const edited = withValueAt(node, path, value);
  return Object.keys(edited.inputs ?? {}).length > 0 ? edited : withValueAt(edited, ['inputs'], undefined);
}

export function moveNodes(brain: Brain, positions: ReadonlyMap<string, Vector>): Brain {
  return mapNodes(brain, (node) => (positions.has(node.id) ? { ...node, position: positions.get(node.id) } : node));
}

export function inputPath({ input, index }: InputRef): Path {
  return index === undefined ? ['inputs', input] : ['inputs', input, index];
}

/** The constant that an input would have without its wire. Undefined for an input whose default is no number. */
export function constantBehind(node: GraphNode, to: InputRef, scale: number): unknown {
  const spec = own(definitionOf(node)?.inputs, to.input);
  return unwiredValue(valueAt(node, inputPath(to))) ?? (spec?.kind === 'number' ? defaultOf(spec, scale) : undefined);
}

const UNKNOWN_SOCKET = 'Scurry does not know this socket, so it cannot wire it.';

/** Why this wire cannot be made, if it cannot. */
export function wireRefusal(brain: Brain, wire: Wire): string | undefined {
  const graph = BrainGraph.of(brain);
  const [source, target] = [graph.node(wire.from.node), graph.node(wire.to.node)];
  if (!source || !target) return UNKNOWN_SOCKET;
  const mayLoop = isDelayed(target, wire.to.input) || isEarly(source, wire.from.output);
  if (!mayLoop && postOrder([source], (node) => graph.needs(node)).includes(target)) {
    const why = source === target ? 'a node cannot feed itself' : `${titleOf(target)} already feeds ${titleOf(source)}`;
    return `That would make a cycle: ${why}. Only a Previous node may close a loop.`;
  }
  return typeRefusal(source, target, wire);
}

export function isForceInput(input: string): boolean {
  return /^force|\/force$/.test(input);
}

/** Why what this wire carries does not fit its input, if it does not. */
export function typeRefusal(source: GraphNode | undefined, target: GraphNode, { from, to }: Wire): string | undefined {
  const type = own(definitionOf(source)?.outputs, from.output);
  const spec = own(definitionOf(target)?.inputs, to.input);
  if (!type || !spec) return UNKNOWN_SOCKET;
  // A file may treat a vector as a place and the reverse, but with a force that is only ever a slip of the hand.
  if (from.output === 'force' && spec.kind === 'target')
    return `${spec.label} takes a target, but this wire carries a force.`;
  if (type === 'target' && isForceInput(to.input))
    return 'A target is not a force. Wire it through a behaviour, such as Seek.';
  return typeMismatch(type, spec);
}

/** A wire to the place just past the end of a list input makes the list longer. */
export function connect(brain: Brain, { from, to }: Wire): Brain {
  const node = BrainGraph.of(brain).node(to.node);
  const wire = wireInPlaceOf(valueAt(node, inputPath(to)), from);
  if (to.index === undefined) return setInNode(brain, to.node, inputPath(to), wire);
  const items = valueAt(node, ['inputs', to.input]);
  const list: unknown[] = Array.isArray(items) ? items : [];
  return setInNode(brain, to.node, ['inputs', to.input], list.toSpliced(to.index, 1, wire));
}

/** Removes the wires that `isCut` picks. An input gets back the constant that it had, or else a list closes up. */
export function disconnect(brain: Brain, isCut: (wire: Wire) => boolean): Brain {
  return mapNodes(brain, (node) => {
    // From the last to the first, so that each index is still right when its turn comes.
    const cut = wiresInto(node).filter(isCut).reverse();
    return cut.reduce(
      (edited, { to }) => withNodeValue(edited, inputPath(to), unwiredValue(valueAt(edited, inputPath(to)))),
      node,
    );
  });
}

/** The node with each of its wires coming from where `change` says. */
export function withWiresFrom(node: GraphNode, change: (source: OutputRef) => OutputRef): GraphNode {
  return wiresInto(node).reduce((edited, { from, to }) => {
    const source = outputKey(change(from));
    return source === outputKey(from) ? edited : withValueAt(edited, [...inputPath(to), 'from'], source);
  }, node);
}

export function withSources(node: GraphNode, idOf: (id: string) => string): GraphNode {
  return withWiresFrom(node, (source) => ({ ...source, node: idOf(source.node) }));
}

export function removeNodes(brain: Brain, ids: ReadonlySet<string>): Brain {
  const kept = { ...brain, nodes: (brain.nodes ?? []).filter(({ id }) => !ids.has(id)) };
  return disconnect(kept, ({ from }) => ids.has(from.node));
}

export function isWired(node: GraphNode, input: string): boolean {
  return sourceOf(own(node.inputs, input)) !== undefined;
}
