// Gives a place to each node that a file leaves without one.
import dagre from '@dagrejs/dagre';
import { moveNodes } from '../graph/brain-edits.ts';
import { BrainGraph } from '../graph/brain-graph.ts';
import type { Brain, GraphNode, Project, Vector } from '../graph/project.ts';
import { nodeSize } from './node-rows.ts';

const COLUMN_GAP = 32;
const ROW_GAP = 24;
/** dagre slows down, and then overflows the stack, on graphs much larger than this. */
const MOST_FOR_DAGRE = 300;
const PLAIN_COLUMN_WIDTH = 220;

function withDagre(graph: BrainGraph): Map<string, Vector> {
  const layout = new dagre.graphlib.Graph();
  layout.setGraph({ rankdir: 'LR', ranksep: COLUMN_GAP, nodesep: ROW_GAP });
  // dagre keys plain objects by these, where an id such as `constructor` would go wrong.
  const key = ({ id }: GraphNode): string => `node ${id}`;
  for (const node of graph.nodes) layout.setNode(key(node), { ...nodeSize(node) });
  for (const node of graph.nodes) {
    for (const feeder of graph.feeders(node)) layout.setEdge(key(feeder), key(node), {});
  }
  dagre.layout(layout);
  return new Map(
    graph.nodes.map((node) => {
      const { x = 0, y = 0, width, height } = layout.node(key(node));
      return [node.id, [Math.round(x - width / 2), Math.round(y - height / 2)]];
    }),
  );
}

/** Each node in the column after its last feeder. */
function inColumns(graph: BrainGraph): Map<string, Vector> {
  const columns = new Map<GraphNode, number>();
  const bottoms: number[] = [];
  const positions = new Map<string, Vector>();
  for (const node of graph.upstream(graph.nodes)) {
    const column = graph.feeders(node).reduce((last, feeder) => Math.max(last, (columns.get(feeder) ?? 0) + 1), 0);
    const top = bottoms[column] ?? 0;
    columns.set(node, column);
    bottoms[column] = top + nodeSize(node).height + ROW_GAP;
    positions.set(node.id, [column * PLAIN_COLUMN_WIDTH, top]);
  }
  return positions;
}

/** Nodes that have a place keep it, and the others go below them. */
function layOutBrain(brain: Brain): Brain {
  const nodes = brain.nodes ?? [];
  const unplaced = BrainGraph.of({ ...brain, nodes: nodes.filter(({ position }) => !position) });
  if (unplaced.nodes.length === 0) return brain;
  const bottoms = nodes.flatMap((node) => (node.position ? [node.position[1] + nodeSize(node).height + ROW_GAP] : []));
  const top = bottoms.length > 0 ? Math.max(...bottoms) : 0;
  const wires = unplaced.nodes.reduce((total, node) => total + unplaced.feeders(node).length, 0);
  const positions =
    Math.max(wires, unplaced.nodes.length) <= MOST_FOR_DAGRE ? withDagre(unplaced) : inColumns(unplaced);
  return moveNodes(brain, new Map(Array.from(positions, ([id, [x, y]]) => [id, [x, y + top]])));
}

export function layOut(project: Project): Project {
  return project.brains ? { ...project, brains: project.brains.map(layOutBrain) } : project;
}
