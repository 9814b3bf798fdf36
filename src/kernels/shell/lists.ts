// Tests of the lists of numbers that a game gives to an export.
import { greater, magnitude } from '../arithmetic.ts';

const LONGEST_NUDGE = 0.1;

/** Whether it has x and y for two points or more. */
export function isChain(points: ArrayLike<number>): boolean {
  return points.length >= 4 && 2 * (points.length >> 1) === points.length;
}

/** Whether a path is another one nudged: it has as many points, and none has moved by more than a tenth of its mean leg. */
export function isNudged(points: ArrayLike<number>, before: ArrayLike<number>): boolean {
  if (points.length !== before.length) return false;
  const count = points.length >> 1;
  let length = 0;
  let farthest = 0;
  for (let index = 0; index < count; index++) {
    const x = points[2 * index]!;
    const y = points[2 * index + 1]!;
    farthest = greater(farthest, magnitude(x - before[2 * index]!, y - before[2 * index + 1]!));
    if (index > 0) length += magnitude(x - points[2 * index - 2]!, y - points[2 * index - 1]!);
  }
  return farthest * (count - 1) <= length * LONGEST_NUDGE;
}
