import type { Rect } from '@xyflow/react';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain } from '../../graph/model/project.ts';
import { definitionOf } from '../../nodes/catalogue.ts';
import type { Point } from '../../ui/point.ts';
import type { Size } from '../../ui/use-size.ts';
import { MOVER_WIDTH } from '../cards/node-rows.ts';
import { boxesOf, isFrameKey } from './boxes.ts';
import { CLEARANCE, overlap } from './rects.ts';

const SEARCH_STEP = 8;
const MOST_SEARCH_STEPS = 100;
/** A list grows a row for each wire, so it is given room for a few. */
const ROOM_FOR_LIST = 190;
/** A column may run this far out of a low view, which then widens, rather than spill into the next column. */
const OVERHANG = 100;
/** In a view that is taller than this, a column starts a little below the top. */
const FULL_COLUMN = 400;

/**
 * How far to the left of the Mover a node's right edge belongs, so that clicking through the palette lays a brain out
 * in columns, as the examples are.
 */
function columnOf(type: string): number {
  const definition = definitionOf({ type });
  if (definition?.role === 'mover') return -MOVER_WIDTH;
  if (definition?.role === 'weight') return 192;
  if (definition?.category === 'blend') return 30;
  return definition?.category === 'sense' ? 476 : 356;
}

function hasList(type: string | undefined): boolean {
  return Object.values(definitionOf({ type: type ?? '' })?.inputs ?? {}).some(({ kind }) => kind === 'vectors');
}

/** A place in or just under the view where something new covers nothing, near where its kind belongs. */
export function freeSpot(type: string, { width, height: ownHeight }: Size, brain: Brain, view: Rect): Point {
  const graph = BrainGraph.of(brain);
  const withRoom = (kind: string | undefined, height: number): number =>
    hasList(kind) ? Math.max(height, ROOM_FOR_LIST) : height;
  const boxes = [...boxesOf(brain)]
    .filter(([key, box]) => !isFrameKey(key) && overlap(box, { ...view, height: view.height + OVERHANG }))
    .map(([key, box]) => ({ ...box, height: withRoom(graph.node(key)?.type, box.height) }));
  const height = withRoom(type, ownHeight);
  const [left, top] = [view.x + CLEARANCE / 2, view.y + CLEARANCE];
  const [right, bottom] = [view.x + view.width - width - CLEARANCE / 2, view.y + view.height - height + OVERHANG];
  const moverLeft = graph.mover?.position?.[0] ?? view.x + view.width - MOVER_WIDTH - CLEARANCE;
  const ideal = {
    x: Math.max(left, Math.min(right, moverLeft - columnOf(type) - width)),
    y: top + Math.max(0, view.height - FULL_COLUMN) * 0.15,
  };
  const step = Math.max(SEARCH_STEP, Math.max(view.width, view.height) / MOST_SEARCH_STEPS);

  let best = { ...ideal, cost: Infinity };
  for (let x = left + ((ideal.x - left) % step); x <= right; x += step) {
    for (let y = top; y <= bottom; y += step) {
      // Staying in its column matters most, and below is better than above.
      const cost = 30 * Math.abs(x - ideal.x) + (y < ideal.y ? 8 * (ideal.y - y) : y - ideal.y);
      if (cost < best.cost && !boxes.some((box) => overlap(box, { x, y, width, height }))) best = { x, y, cost };
    }
  }
  return { x: best.x, y: best.y };
}
