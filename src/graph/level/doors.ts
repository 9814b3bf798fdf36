import type { Vector } from '../../math/vector.ts';
import type { Wall } from '../../scene/scene.ts';
import { distanceBetween, legsOf, nearestLeg, rounded } from './shapes.ts';

/** The part of a chain between two distances along it. */
function stretchOf(legs: readonly [Vector, Vector][], from: number, to: number): Vector[] {
  const points: Vector[] = [];
  let start = 0;
  for (const [first, second] of legs) {
    const length = distanceBetween(first, second);
    const at = (distance: number): Vector =>
      first.map((part, axis) => rounded(part + (((second[axis] ?? 0) - part) * (distance - start)) / length)) as Vector;
    const [enters, leaves] = [Math.max(from, start), Math.min(to, start + length)];
    if (enters < leaves) points.push(...(points.length === 0 ? [at(enters)] : []), at(leaves));
    start += length;
  }
  return points;
}

/** What is left of a wall once a gap of this width is cut in it, round its point that is nearest to `place`. */
export function withGap(wall: Wall, place: Vector, width: number): Wall[] {
  const legs = legsOf(wall);
  const lengths = legs.map((leg) => distanceBetween(...leg));
  const sum = (parts: readonly number[]): number => parts.reduce((total, part) => total + part, 0);
  const { index, point } = nearestLeg(legs, place);
  const middle = sum(lengths.slice(0, index)) + distanceBetween(legs[index]?.[0] ?? point, point);
  const [opens, closes, whole] = [middle - width / 2, middle + width / 2, sum(lengths)];
  const stretches = wall.closed
    ? [stretchOf([...legs, ...legs], closes, opens + whole)]
    : [stretchOf(legs, 0, opens), stretchOf(legs, closes, whole)];
  return stretches.filter(({ length }) => length > 1).map((points) => ({ points }));
}
