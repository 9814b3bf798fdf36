// Puts the inside of a subgraph in the place of one use, without changing the run.

import { dequal } from 'dequal';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { own, valueAt, withValueAt } from '../../values/json.ts';
import { withMappedAddresses } from '../address/address-edits.ts';
import { isWaiting, wireAt } from '../address/waiting-values.ts';
import { constantBehind, inputPath, removeNodes, withNodeValue, withSources } from '../edit/brain-edits.ts';
import { withCommentsOf } from '../edit/comment-edits.ts';
import { isBrainInUse } from '../edit/scene-edits.ts';
import { idSupply } from '../model/ids.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import {
  type InputRef,
  type OutputRef,
  outputKey,
  sourceOf,
  unwiredValue,
  wireInPlaceOf,
  wiresInto,
} from '../model/wires.ts';
import { streamInside } from './expand.ts';
import { cornerOf } from './group.ts';
import { linked } from './link.ts';

export interface Ungrouped {
  readonly project: Project;
  readonly nodes: readonly string[];
  /** The inputs whose waiting constant gave way to another, which was in an unwired socket. */
  readonly overwritten: readonly InputRef[];
}

const isSocket = (node: GraphNode): boolean => roleOf(node) === 'inlet' || roleOf(node) === 'outlet';

/** What a socket is worth with nothing in it, where that is not what an unwired input would take anyway. */
function emptyValue({ inputs }: GraphNode): unknown {
  return own<unknown>({ number: 0, boolean: false, vector: [0, 0] }, String(inputs?.type ?? 'number'));
}

/** Each wire from one of these outputs becomes what was in it: another wire, a constant, or nothing. */
function withBypassed(node: GraphNode, passing: ReadonlyMap<string, unknown>, scale: number): GraphNode {
  const behind = (source: OutputRef): unknown => {
    let value = passing.get(outputKey(source));
    for (let next = sourceOf(value); next && passing.has(outputKey(next)); next = sourceOf(value))
      value = passing.get(outputKey(next));
    return value;
  };
  // From the last to the first, so that an index is still right if an item of a list goes.
  return wiresInto(node)
    .filter(({ from }) => passing.has(outputKey(from)))
    .reduceRight((edited, { from, to }) => {
      const value = behind(from);
      const source = sourceOf(value);
      const takesNumber = own(definitionOf(node)?.inputs, to.input)?.kind === 'number';
      const constant = typeof value === 'boolean' && takesNumber ? Number(value) : value;
      if (!source) return withNodeValue(edited, inputPath(to), constant);
      // What waits behind the socket's wire is what the user would have got back by removing it.
      const outer = unwiredValue(value);
      const inner = constantBehind(node, to, scale);
      const isReplaced = typeof outer === typeof inner && !dequal(outer, inner);
      const waiting = isReplaced ? outer : valueAt(edited, inputPath(to));
      return withNodeValue(edited, inputPath(to), wireInPlaceOf(waiting, source));
    }, node);
}

function overwrittenIn(node: GraphNode, bypassed: GraphNode, scale: number): InputRef[] {
  const isOverwritten = (to: InputRef): boolean => {
    const now = valueAt(bypassed, inputPath(to));
    const wasWaiting = valueAt(node, [...inputPath(to), 'unwired']) !== undefined;
    return wasWaiting && !sourceOf(now) && !dequal(now, constantBehind(node, to, scale));
  };
  return wiresInto(node)
    .map(({ to }) => to)
    .filter(isOverwritten);
}

/** The subgraph itself goes with its last use. The use must be one that has no cycle through it. */
export function ungroup(project: Project, brain: Brain, use: GraphNode, subgraph: Brain): Ungrouped {
  const inner = subgraph.nodes ?? [];
  const freshId = idSupply((brain.nodes ?? []).map((node) => (node === use ? { id: use.id } : node)));
  const ids = new Map(
    [...inner.filter((node) => !isSocket(node)), ...inner.filter(isSocket)].map(({ id }) => [id, freshId(id)]),
  );
  const idOf = (id: string): string => ids.get(id) ?? id;
  const [left, top] = cornerOf([...inner.filter((node) => !isSocket(node)), ...(inner.every(isSocket) ? [use] : [])]);
  const [x, y] = use.position ?? [0, 0];
  const passing = new Map<string, unknown>();
  const copies = inner.flatMap((node): GraphNode[] => {
    const copy = { ...withSources(node, idOf), id: idOf(node.id) };
    if (roleOf(node) === 'inlet')
      passing.set(`${copy.id}.value`, own(use.inputs, node.id) ?? copy.inputs?.value ?? emptyValue(node));
    if (roleOf(node) === 'outlet') passing.set(`${use.id}.${node.id}`, copy.inputs?.value ?? 0);
    if (isSocket(node)) return [];
    const stream = definitionOf(node)?.isRandom === true ? streamInside(use, node) : copy.id;
    const [across, down] = node.position ?? [left, top];
    return [
      withValueAt(
        { ...copy, position: [x + across - left, y + down - top] },
        ['stream'],
        stream === copy.id ? undefined : stream,
      ),
    ];
  });
  const scale = project.scene?.scale ?? 1;
  const bypassed = (node: GraphNode): GraphNode => withBypassed(node, passing, scale);
  const takenOut = copies.map((copy) => ({ copy, node: bypassed(copy) }));
  const nodes = [...(brain.nodes ?? []).map(bypassed), ...takenOut.map(({ node }) => node)];
  const overwritten = takenOut.flatMap(({ copy, node }) => overwrittenIn(copy, node, scale));
  const outer = withCommentsOf(subgraph, removeNodes({ ...brain, nodes }, new Set([use.id])), [
    x - left,
    y - top,
  ]).brain;

  const replaced = { ...project, brains: project.brains?.map((other) => (other.id === brain.id ? outer : other)) };
  const isKept = isBrainInUse(replaced, subgraph.id);
  const edited = withMappedAddresses(replaced, (address) => {
    const isGone = address.startsWith(`${brain.id}.${use.id}.`) || (!isKept && address.startsWith(`${subgraph.id}.`));
    // A value that was waiting behind a wire must not come into force because the wire has become a constant.
    const outside = addressesOutside(address, brain.id, use, subgraph, idOf).filter(
      (moved) => !isWaiting(project, address) || wireAt(replaced, moved),
    );
    return [...(isGone ? [] : [address]), ...outside];
  });
  const brains = edited.brains?.filter(({ id }) => isKept || id !== subgraph.id);
  return { project: linked({ ...edited, brains }), nodes: copies.map(({ id }) => id), overwritten };
}

/** Where a preset's value for the subgraph's inside, or for a socket of the use, must now also go. */
function addressesOutside(
  address: string,
  brainId: string,
  use: GraphNode,
  subgraph: Brain,
  idOf: (id: string) => string,
): string[] {
  const [owner, node = '', ...rest] = address.split('.');
  const inner = (subgraph.nodes ?? []).filter((other) => !isSocket(other));
  if (owner === subgraph.id && inner.some(({ id }) => id === node)) return [[brainId, idOf(node), ...rest].join('.')];
  const isDefault = owner === subgraph.id && rest[0] === 'value' && own(use.inputs, node) === undefined;
  if (!isDefault && (owner !== brainId || node !== use.id)) return [];
  const fed = inner.flatMap(wiresInto).filter(({ from }) => from.node === (isDefault ? node : rest[0]));
  return fed.map(({ to }) => [brainId, idOf(to.node), ...inputPath(to).slice(1), ...rest.slice(1)].join('.'));
}
