// Lays a graph out in columns, from its senses on the left to its Mover on the right.

import dagre from '@dagrejs/dagre';
import type { Rect } from '@xyflow/react';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { linked } from '../../graph/subgraphs/link.ts';
import { roleOf } from '../../nodes/catalogue.ts';
import type { Size } from '../../ui/use-size.ts';
import { nodeSize } from '../cards/node-rows.ts';
import { withPlaces } from './boxes.ts';
import { COLUMN_GAP } from './rects.ts';

const ROW_GAP = 24;
/** dagre slows down, and then overflows the stack, on graphs much larger than this. */
const MOST_FOR_DAGRE = 320;
const PLAIN_COLUMN_WIDTH = 220;

/** dagre keys plain objects by these, where an id such as `constructor` would go wrong. */
function keyOf({ id }: GraphNode): string {
  return `node ${id}`;
}

/** dagre lines nodes up by their middles. A Weight takes its feeder's height, so that their headers are level. */
function roomFor(graph: BrainGraph, node: GraphNode): Size {
  const [feeder = node] = roleOf(node) === 'weight' ? graph.feeders(node) : [];
  return { ...nodeSize(node), height: nodeSize(feeder).height };
}

/** From the top down, nodes keep the order of the sockets that they feed, which dagre knows nothing of. */
function socketOrder(graph: BrainGraph, ordered: readonly GraphNode[]): { left: string; right: string }[] {
  return ordered.flatMap((node) => {
    const feeders = new Set(graph.feeders(node));
    const keys = ordered.filter((other) => feeders.has(other)).map(keyOf);
    return keys.slice(1).map((right, index) => ({ left: keys[index] ?? right, right }));
  });
}

/** The conditions of a States node are read late, but they still belong on its left. Whatever else reads it goes on its right. */
function placedBefore(graph: BrainGraph, node: GraphNode): GraphNode[] {
  if (roleOf(node) === 'states') return graph.feeders(node).filter((feeder) => feeder !== node);
  const isReadOnly = (feeder: GraphNode): boolean =>
    roleOf(feeder) === 'states' && !graph.upstream([feeder]).includes(node);
  return [...graph.needs(node), ...graph.feeders(node).filter(isReadOnly)];
}

function withDagre(graph: BrainGraph, frames: ReadonlyMap<string, string>): Map<string, Rect> {
  const layout = new dagre.graphlib.Graph({ compound: true });
  layout.setGraph({ rankdir: 'LR', ranksep: COLUMN_GAP, nodesep: ROW_GAP });
  const ordered = graph.upstream([...graph.inUse(), ...graph.nodes]);
  for (const node of ordered) {
    const frame = frames.get(node.id);
    layout.setNode(keyOf(node), roomFor(graph, node));
    if (frame) layout.setNode(frame, {}).setParent(keyOf(node), frame);
  }
  for (const node of ordered) {
    for (const feeder of placedBefore(graph, node)) layout.setEdge(keyOf(feeder), keyOf(node), {});
  }
  dagre.layout(layout, { constraints: socketOrder(graph, ordered) });
  return new Map(
    graph.nodes.map((node) => {
      const { x = 0, y = 0, width, height } = layout.node(keyOf(node));
      return [node.id, { x: x - width / 2, y: y - height / 2, ...nodeSize(node) }];
    }),
  );
}

/** Each node in the column after its last feeder. */
function inColumns(graph: BrainGraph): Map<string, Rect> {
  const columns = new Map<GraphNode, number>();
  const bottoms: number[] = [];
  const boxes = new Map<string, Rect>();
  for (const node of graph.upstream(graph.nodes)) {
    const column = graph.feeders(node).reduce((last, feeder) => Math.max(last, (columns.get(feeder) ?? 0) + 1), 0);
    const box = { x: column * PLAIN_COLUMN_WIDTH, y: bottoms[column] ?? 0, ...nodeSize(node) };
    columns.set(node, column);
    bottoms[column] = box.y + box.height + ROW_GAP;
    boxes.set(node.id, box);
  }
  return boxes;
}

/** A box for each node. `frames` names, for some of them, the frame that they share. */
export function arranged(graph: BrainGraph, frames: ReadonlyMap<string, string> = new Map()): Map<string, Rect> {
  const wires = graph.nodes.reduce((total, node) => total + graph.feeders(node).length, 0);
  return Math.max(wires, graph.nodes.length) <= MOST_FOR_DAGRE ? withDagre(graph, frames) : inColumns(graph);
}

/** Nodes that have a place keep it, and the others go below them. */
function layOutBrain(brain: Brain): Brain {
  const nodes = brain.nodes ?? [];
  const unplaced = BrainGraph.of({ ...brain, nodes: nodes.filter(({ position }) => !position) });
  if (unplaced.nodes.length === 0) return brain;
  const bottoms = nodes.flatMap((node) => (node.position ? [node.position[1] + nodeSize(node).height + ROW_GAP] : []));
  const top = bottoms.length > 0 ? Math.max(...bottoms) : 0;
  return withPlaces(brain, new Map(Array.from(arranged(unplaced), ([id, { x, y }]) => [id, { x, y: y + top }])));
}

/** Gives a place to each node that a file leaves without one. */
export function layOut(project: Project): Project {
  return project.brains ? { ...project, brains: linked(project).brains?.map(layOutBrain) } : project;
}
