import type { Rect } from '@xyflow/react';
import type { GraphNode, Vector } from '../graph/project.ts';
import { definitionOf } from '../nodes/catalogue.ts';
import { nodeSize } from './node-rows.ts';

const CLEARANCE = 16;
const SEARCH_STEP = 16;
const MOST_SEARCH_STEPS = 60;

/** How far across the view a node belongs, so that clicking through the palette lays a brain out from left to right. */
function shareAcross(type: string): number {
  if (type === 'weight') return 0.5;
  if (type === 'output') return 1;
  const category = definitionOf(type)?.category;
  if (category === 'blend') return 0.69;
  return category === 'sense' ? 0 : 0.2;
}

function boxOf(node: GraphNode): Rect {
  const [x, y] = node.position ?? [0, 0];
  return { x, y, ...nodeSize(node) };
}

function overlap(first: Rect, second: Rect): boolean {
  const apart = (start: number, length: number, other: number): boolean => start + length + CLEARANCE <= other;
  const apartAcross = apart(first.x, first.width, second.x) || apart(second.x, second.width, first.x);
  return !apartAcross && !apart(first.y, first.height, second.y) && !apart(second.y, second.height, first.y);
}

/** A place in the view where a new node covers no other, near where its kind belongs. */
export function freeSpot(node: GraphNode, others: readonly GraphNode[], view: Rect): Vector {
  const size = nodeSize(node);
  const boxes = others.map(boxOf).filter((box) => overlap(box, view));
  const [left, top] = [view.x + CLEARANCE, view.y + CLEARANCE];
  const [roomX, roomY] = [view.width - size.width - 2 * CLEARANCE, view.height - size.height - 2 * CLEARANCE];
  const ideal = { x: left + roomX * shareAcross(node.type), y: top + roomY * 0.3 };
  const step = Math.max(SEARCH_STEP, Math.max(roomX, roomY) / MOST_SEARCH_STEPS);
  let best = { ...ideal, cost: Infinity };
  for (let x = left + ((ideal.x - left) % step); x <= left + roomX; x += step) {
    for (let y = top; y <= top + roomY; y += step) {
      // Staying in its column matters most, and below is better than above.
      const cost = 8 * Math.abs(x - ideal.x) + (y < ideal.y ? 4 * (ideal.y - y) : y - ideal.y);
      if (cost < best.cost && !boxes.some((box) => overlap(box, { x, y, ...size }))) best = { x, y, cost };
    }
  }
  return [Math.round(best.x), Math.round(best.y)];
}
