import type { Rect } from '@xyflow/react';

/** The least room between two things on the canvas. */
export const CLEARANCE = 16;
/** Between a node and the one that it feeds. */
export const COLUMN_GAP = 32;

export function overlap(first: Rect, second: Rect): boolean {
  const apart = (start: number, length: number, other: number): boolean => start + length + CLEARANCE <= other;
  const apartAcross = apart(first.x, first.width, second.x) || apart(second.x, second.width, first.x);
  return !apartAcross && !apart(first.y, first.height, second.y) && !apart(second.y, second.height, first.y);
}

export function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

export function boundsOf(boxes: readonly Rect[]): Rect {
  let [left, top, right, bottom] = boxes.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The box, moved down (or to the right) until it covers none of the others. */
export function slidClear(box: Rect, others: readonly Rect[], axis: 'x' | 'y' = 'y'): Rect {
  const length = axis === 'x' ? 'width' : 'height';
  const lane = { ...box, [length]: Infinity };
  const inTheWay = others.filter((other) => overlap(lane, other)).sort((first, second) => first[axis] - second[axis]);
  const slid = { ...box };
  for (const other of inTheWay) if (overlap(slid, other)) slid[axis] = other[axis] + other[length] + CLEARANCE;
  return slid;
}
