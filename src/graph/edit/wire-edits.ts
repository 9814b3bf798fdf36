// Edits that change several wires at once. Each is pure.

import { dequal } from 'dequal';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { own, withValueAt } from '../../values/json.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import type { Brain, GraphNode } from '../model/project.ts';
import {
  type InputRef,
  type OutputRef,
  outputKey,
  socketType,
  sourceOf,
  type Wire,
  wireInPlaceOf,
  wiresInto,
} from '../model/wires.ts';
import { connect, disconnect, isWired, removeNodes, setInNode, typeRefusal, wireRefusal } from './brain-edits.ts';

function listIn(node: GraphNode | undefined, input: string): unknown[] {
  const items = own(node?.inputs, input);
  return Array.isArray(items) ? items : [];
}

/** A Result's output is outside its subgraph. */
export function outputsOf(node: GraphNode): OutputRef[] {
  const outputs = roleOf(node) === 'outlet' ? {} : definitionOf(node)?.outputs;
  return Object.keys(outputs ?? {}).map((output) => ({ node: node.id, output }));
}

/** Where one more wire could enter a node, the free inputs first. A list is entered at its end. */
export function entriesOf(node: GraphNode): InputRef[] {
  return Object.entries(definitionOf(node)?.inputs ?? {})
    .filter(([, spec]) => roleOf(node) !== 'inlet' && socketType(spec))
    .map(([input, { kind }]) => ({
      node: node.id,
      input,
      index: kind === 'vectors' ? listIn(node, input).length : undefined,
    }))
    .sort((first, second) => Number(isWired(node, first.input)) - Number(isWired(node, second.input)));
}

function isSameInput(first: InputRef, second: InputRef): boolean {
  return first.node === second.node && first.input === second.input && first.index === second.index;
}

export function cutWire(brain: Brain, { to }: Pick<Wire, 'to'>): Brain {
  return disconnect(brain, (wire) => isSameInput(wire.to, to));
}

/** Puts `moved` in the place of `wire`. Moved within one list, it changes the list's order and drops nothing. */
export function moveWire(brain: Brain, wire: Wire, moved: Wire): Brain {
  if (isSameInput(wire.to, moved.to)) return connect(brain, moved);
  const { node, input, index } = wire.to;
  if (index === undefined || moved.to.index === undefined || moved.to.node !== node || moved.to.input !== input)
    return cutWire(connect(brain, moved), wire);
  const items = listIn(BrainGraph.of(brain).node(node), input);
  const reordered = items.toSpliced(index, 1).toSpliced(moved.to.index, 0, wireInPlaceOf(items[index], moved.from));
  return setInNode(brain, node, ['inputs', input], reordered);
}

/** The brain with this node put into the wire, or undefined when its sockets do not fit there. */
export function insertInWire(brain: Brain, id: string, { from, to }: Wire): Brain | undefined {
  const node = BrainGraph.of(brain).node(id);
  if (!node) return undefined;
  const fits = (wire: Wire): boolean => wireRefusal(brain, wire) === undefined;
  const entering = entriesOf(node)
    .filter(({ input }) => !isWired(node, input))
    .map((entry) => ({ from, to: entry }))
    .find(fits);
  const leaving = outputsOf(node)
    .map((output) => ({ from: output, to }))
    .find(fits);
  return entering && leaving && connect(connect(brain, entering), leaving);
}

/** Removes nodes, and wires whatever they fed to what fed them, where that fits. A list takes all that fits. */
export function dissolveNodes(brain: Brain, ids: ReadonlySet<string>): Brain {
  const graph = BrainGraph.of(brain);
  const feeds = new Map<string, OutputRef[]>();
  const behind = (from: OutputRef): OutputRef[] => (ids.has(from.node) ? (feeds.get(from.node) ?? []) : [from]);
  for (const node of graph.upstream(graph.nodes).filter(({ id }) => ids.has(id))) {
    const sources = wiresInto(node).flatMap(({ from }) => behind(from));
    feeds.set(node.id, [...new Map(sources.map((source) => [outputKey(source), source])).values()]);
  }

  const rejoined = (value: unknown, to: InputRef): unknown[] => {
    const source = sourceOf(value);
    if (!source || !ids.has(source.node)) return [value];
    const fitting = behind(source).filter(
      (from) => !typeRefusal(graph.node(from.node), graph.node(to.node) as GraphNode, { from, to }),
    );
    // A wire that has nothing to rejoin stays, and is cut when its node is removed.
    return fitting.length > 0
      ? fitting.map((from, index) => wireInPlaceOf(index === 0 ? value : undefined, from))
      : [value];
  };
  const rejoin = (node: GraphNode, [input, value]: [string, unknown]): GraphNode => {
    const to = { node: node.id, input };
    const next = Array.isArray(value) ? value.flatMap((item) => rejoined(item, to)) : rejoined(value, to)[0];
    return dequal(next, value) ? node : withValueAt(node, ['inputs', input], next);
  };
  const nodes = graph.nodes.map((node) =>
    ids.has(node.id) ? node : Object.entries(node.inputs ?? {}).reduce(rejoin, node),
  );
  return removeNodes({ ...brain, nodes }, ids);
}
