import type { Rect } from '@xyflow/react';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, GraphNode } from '../../graph/model/project.ts';
import { roleOf } from '../../nodes/catalogue.ts';
import { boxesOf, isFrameKey, withPlaces } from './boxes.ts';
import { withFramesFollowing } from './frames.ts';
import { COLUMN_GAP, slidClear } from './rects.ts';

/** A Sum sits a little below what feeds it, since its sockets are under its header. */
const LIST_DROP = 38;

/** Where a node with no place starts: level with what feeds it, and in the column of its kind that feed the same node. */
function firstPlace(graph: BrainGraph, node: GraphNode, boxes: ReadonlyMap<string, Rect>): Pick<Rect, 'x' | 'y'> {
  const [feeder] = graph.feeders(node);
  const consumer = graph.nodes.find((other) => graph.feeders(other).includes(node));
  const sibling = consumer && graph.feeders(consumer).find(({ type, position }) => type === node.type && position);
  const top = boxes.get(feeder?.id ?? '')?.y ?? 0;
  return { x: sibling?.position?.[0] ?? -Infinity, y: roleOf(node) === 'weight' ? top : top + LIST_DROP };
}

/**
 * Puts newly wired nodes to the right of what feeds them, and moves what they feed out of their way. `before` is the
 * brain without them, which says what each frame should go on holding.
 */
export function makeRoom(before: Brain, brain: Brain, newcomers: ReadonlySet<string>): Brain {
  const graph = BrainGraph.of(brain);
  const boxes = new Map(boxesOf(brain));
  const moved = new Set<string>();
  const rightOf = ({ id }: GraphNode): number => (boxes.get(id)?.x ?? 0) + (boxes.get(id)?.width ?? 0);
  for (const node of graph.upstream(graph.nodes)) {
    const isNew = newcomers.has(node.id);
    const box = { ...(boxes.get(node.id) as Rect), ...(isNew && !node.position && firstPlace(graph, node, boxes)) };
    const pushers = graph.feeders(node).filter(({ id }) => isNew || moved.has(id));
    const least = pushers.reduce((left, feeder) => Math.max(left, rightOf(feeder) + COLUMN_GAP), -Infinity);
    if (!isNew && box.x >= least) continue;
    boxes.set(node.id, { ...box, x: Math.max(box.x, least) });
    moved.add(node.id);
  }

  const settled = [...boxes].filter(([key]) => !moved.has(key) && !isFrameKey(key)).map(([, box]) => box);
  const places = new Map<string, Rect>();
  for (const id of moved) {
    const box = slidClear(boxes.get(id) as Rect, settled);
    settled.push(box);
    places.set(id, box);
  }
  return withFramesFollowing(before, withPlaces(brain, places), 'grow');
}
