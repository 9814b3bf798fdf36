// What the canvas shows of a brain, worked out once for all its nodes.

import { dequal } from 'dequal/lite';
import { inputPath, titleOf } from '../../graph/edit/brain-edits.ts';
import { outputsOf } from '../../graph/edit/wire-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import { PerItemValues } from '../../graph/model/per-item.ts';
import { PortTypes } from '../../graph/model/port-types.ts';
import { type Finding, warning } from '../../graph/model/problem.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { tintsOf } from '../../graph/model/tints.ts';
import { type Wire, wiresInto } from '../../graph/model/wires.ts';
import { expandedBrain } from '../../graph/subgraphs/expand.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import type { PortType } from '../../nodes/define-node.ts';
import { isSceneChoice, SCENE_CHOICES } from '../../nodes/input.ts';
import { own } from '../../values/json.ts';
import { socketId } from '../cards/sockets.ts';
import { tintColor } from '../cards/tint.ts';

/** The behaviour that a force comes from, seen through any Weights. */
interface WireSource {
  readonly node: string;
  readonly title: string;
  /** Which of the theme's behaviour colours. Only a behaviour has one. */
  readonly tint?: number;
}

export interface OutputView {
  readonly name: string;
  readonly type: PortType | 'unknown';
}

export type NodeView = {
  readonly node: GraphNode;
  readonly origin: WireSource;
  /** By socket id. */
  readonly feeds: Readonly<Record<string, WireSource>>;
  readonly outputs: readonly OutputView[];
  /** With paths from the node. */
  readonly findings: readonly Finding[];
};

export interface WireView {
  readonly wire: Wire;
  readonly color: string;
  /** It has a value for each neighbour or obstacle. */
  readonly isPerItem: boolean;
  readonly fault?: string;
}

/** A node in use that lacks what it steers by gives nothing. That is lawful, but never what a designer means. */
function missingInputWarnings(node: GraphNode): Finding[] {
  const lacking = Object.entries(definitionOf(node)?.inputs ?? {}).find(
    ([name, { kind, isOptional }]) =>
      (kind === 'target' || isSceneChoice(kind)) && !isOptional && own(node.inputs, name) === undefined,
  );
  if (roleOf(node) === 'leave' && !node.muted && own(node.inputs, 'when') === undefined)
    return [warning([], 'Wire a yes or no into When, such as the arrived of a Go to.')];
  // A Go to that has groups finds its own target.
  const choice = own(definitionOf(node)?.inputs, 'group');
  const hasGroups = choice && [own(node.inputs, 'group') ?? []].flat().length > 0;
  if (!lacking || hasGroups || node.muted || roleOf(node) === 'inlet') return [];
  const [, { kind, label }] = lacking;
  return [
    warning(
      [],
      isSceneChoice(kind)
        ? `Choose a ${SCENE_CHOICES[kind].noun}.`
        : `Wire a Target or a Nearest into ${label}${choice ? `, or tick groups under ${choice.label}` : ''}.`,
    ),
  ];
}

function originsOf(graph: BrainGraph): Map<string, WireSource> {
  const origins = new Map<string, WireSource>();
  const tints = tintsOf(graph);
  for (const node of graph.nodes) {
    const name = roleOf(node) === 'place' && !node.label ? node.inputs?.name : undefined;
    origins.set(node.id, {
      node: node.id,
      title: typeof name === 'string' ? name : titleOf(node),
      tint: tints.get(node.id),
    });
  }
  for (const node of graph.upstream(graph.nodes)) {
    const force = roleOf(node) === 'weight' ? wiresInto(node).find(({ to }) => to.input === 'force') : undefined;
    const origin = force && origins.get(force.from.node);
    if (origin) origins.set(node.id, { ...origin, title: node.label || origin.title });
  }
  return origins;
}

/** What to call each node in a list, where "Weight" alone would not tell one from another. */
export function namesOf(brain: Brain): Map<string, string> {
  const graph = BrainGraph.of(brain);
  const origins = originsOf(graph);
  const nameOf = (node: GraphNode): string => {
    const title = origins.get(node.id)?.title ?? node.id;
    return title === titleOf(node) ? title : `${title} ${titleOf(node).toLowerCase()}`;
  };
  return new Map(graph.nodes.map((node) => [node.id, nameOf(node)]));
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/** An unknown node gets a socket for each output that a wire leaves. */
function outputsShown(node: GraphNode, leaving: readonly Wire[], types: PortTypes): OutputView[] {
  if (definitionOf(node))
    return outputsOf(node).map((from) => ({ name: from.output, type: types.ofOutput(from) ?? 'unknown' }));
  return [...new Set(leaving.map(({ from }) => from.output))].map((name) => ({ name, type: 'unknown' }));
}

export function viewBrain(
  project: Project,
  brain: Brain,
  findings: readonly Finding[],
): { nodes: NodeView[]; wires: WireView[] } {
  const graph = BrainGraph.of(brain);
  const brainIndex = project.brains?.indexOf(brain);
  const types = PortTypes.of(graph);
  const perItem = PerItemValues.of(BrainGraph.of(expandedBrain(project, brain.id) ?? brain));
  const origins = originsOf(graph);
  const wires = graph.nodes.flatMap(wiresInto).filter(({ from }) => origins.has(from.node));
  const leaving = groupBy(wires, ({ from }) => from.node);
  const entering = groupBy(wires, ({ to }) => to.node);
  const onNodes = findings.filter(({ path }) => path[0] === 'brains' && path[1] === brainIndex && path[2] === 'nodes');
  const findingsByIndex = groupBy(onNodes, ({ path }) => path[3]);

  const inUse = new Set(graph.inUse());

  const viewNode = (node: GraphNode, index: number): NodeView => ({
    node,
    origin: origins.get(node.id) as WireSource,
    feeds: Object.fromEntries(
      (entering.get(node.id) ?? []).map(({ from, to }) => [socketId(to), origins.get(from.node) as WireSource]),
    ),
    outputs: outputsShown(node, leaving.get(node.id) ?? [], types),
    findings: [
      ...(findingsByIndex.get(index) ?? []).map((finding) => ({ ...finding, path: finding.path.slice(4) })),
      ...(inUse.has(node) ? missingInputWarnings(node) : []),
    ],
  });
  const viewWire = (wire: Wire): WireView => {
    const type = types.ofOutput(wire.from);
    const fault = findingsByIndex
      .get(graph.indexOf(wire.to.node))
      ?.find(({ isOnWire, path }) => isOnWire && dequal(path.slice(4), inputPath(wire.to)))?.cause;
    const tint = type === 'vector' ? tintColor(origins.get(wire.from.node)?.tint) : undefined;
    const color = fault ? 'var(--danger)' : (tint ?? `var(--socket-${type ?? 'number'})`);
    return { wire, color, fault, isPerItem: perItem.sourceOf(wire.from) !== undefined };
  };
  return { nodes: graph.nodes.map(viewNode), wires: wires.map(viewWire) };
}
