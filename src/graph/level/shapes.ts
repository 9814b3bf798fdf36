// The geometry of the things in a scene, in the fields in which the file holds it.
import type { Area, Vector } from '../../math/vector.ts';

export type Shape =
  | { readonly position: Vector; readonly radius?: number }
  | { readonly points: Vector[]; readonly closed?: boolean }
  | { readonly area: Area };

/** Enough for any level, and few enough to lose the noise of arithmetic. */
const KEPT_DIGITS = 7;

export function rounded(value: number): number {
  return Number(value.toPrecision(KEPT_DIGITS)) + 0;
}

/** Multiplies a number, or every number in nested lists. Anything else stays. */
export function scaledBy<Value>(value: Value, ratio: number): Value {
  if (Array.isArray(value)) return value.map((part) => scaledBy(part, ratio)) as Value;
  return (typeof value === 'number' && ratio !== 1 ? rounded(value * ratio) : value) as Value;
}

export function distanceBetween([x, y]: Vector, [otherX, otherY]: Vector): number {
  return Math.hypot(otherX - x, otherY - y);
}

/** Scaled about the origin, and then shifted. Its other fields stay. */
export function mapped<Given extends Shape>(shape: Given, ratio: number, [across, down]: Vector): Given {
  const place = ([x, y]: readonly number[]): Vector => [
    rounded((x ?? 0) * ratio + across),
    rounded((y ?? 0) * ratio + down),
  ];
  if ('points' in shape) return { ...shape, points: shape.points.map(place) };
  if ('area' in shape)
    return { ...shape, area: [...place(shape.area), rounded(shape.area[2] * ratio), rounded(shape.area[3] * ratio)] };
  return {
    ...shape,
    position: place(shape.position),
    ...(shape.radius !== undefined && ratio !== 1 && { radius: rounded(shape.radius * ratio) }),
  };
}

export function areaBetween([x, y]: Vector, [otherX, otherY]: Vector): Area {
  return [Math.min(x, otherX), Math.min(y, otherY), rounded(Math.abs(otherX - x)), rounded(Math.abs(otherY - y))];
}

/** Clockwise from the top left. */
export function cornersOf([x, y, width, height]: Area): Vector[] {
  const [right, bottom] = [rounded(x + width), rounded(y + height)];
  return [
    [x, y],
    [right, y],
    [right, bottom],
    [x, bottom],
  ];
}

export function legsOf({
  points,
  closed,
}: {
  readonly points: readonly Vector[];
  readonly closed?: boolean;
}): [Vector, Vector][] {
  return points.flatMap((point, index): [Vector, Vector][] => {
    const next = points[index + 1] ?? (closed ? points[0] : undefined);
    return next ? [[point, next]] : [];
  });
}

function nearestOnLeg([x, y]: Vector, [[startX, startY], [endX, endY]]: readonly [Vector, Vector]): Vector {
  const [alongX, alongY] = [endX - startX, endY - startY];
  const share = Math.max(
    0,
    Math.min(1, ((x - startX) * alongX + (y - startY) * alongY) / (alongX ** 2 + alongY ** 2) || 0),
  );
  return [startX + alongX * share, startY + alongY * share];
}

/** The leg that is nearest to a place, and its nearest point. */
export function nearestLeg(
  legs: readonly [Vector, Vector][],
  place: Vector,
): { index: number; point: Vector; distance: number } {
  return legs
    .map((leg, index) => ({
      index,
      point: nearestOnLeg(place, leg),
      distance: distanceBetween(place, nearestOnLeg(place, leg)),
    }))
    .reduce((nearest, other) => (other.distance < nearest.distance ? other : nearest), {
      index: -1,
      point: place,
      distance: Infinity,
    });
}

/** A circle is solid, while a chain and an area are only their outlines. */
export function distanceTo(shape: Shape, place: Vector): number {
  if ('position' in shape) return Math.max(0, distanceBetween(shape.position, place) - (shape.radius ?? 0));
  return nearestLeg(legsOf('area' in shape ? { points: cornersOf(shape.area), closed: true } : shape), place).distance;
}

/** The points by which it is reshaped. */
export function handlesOf(shape: Shape): Vector[] {
  if ('points' in shape) return shape.points;
  if ('area' in shape) return cornersOf(shape.area);
  return shape.radius === undefined ? [] : [[shape.position[0] + shape.radius, shape.position[1]]];
}

/** The area of an area, or of a closed chain that is an upright box. */
export function boxOf(shape: Shape): Area | undefined {
  if (!('points' in shape)) return 'area' in shape ? shape.area : undefined;
  const [first, , third] = shape.points;
  const area = shape.closed && shape.points.length === 4 && first && third ? areaBetween(first, third) : undefined;
  const isUpright = area && legsOf(shape).every(([start, end]) => (start[0] === end[0]) !== (start[1] === end[1]));
  return isUpright && area[2] > 0 && area[3] > 0 ? area : undefined;
}

export function withBox(shape: Shape, area: Area): Shape {
  return 'points' in shape ? { points: cornersOf(area) } : { area };
}

/** A box stays a box, and a circle never shrinks to nothing. */
export function withHandleAt(shape: Shape, handle: number, place: Vector): Shape {
  const opposite = boxOf(shape) && handlesOf(shape)[(handle + 2) % 4];
  if (opposite || 'area' in shape) return withBox(shape, areaBetween(opposite ?? place, place));
  if ('points' in shape) return { ...shape, points: shape.points.with(handle, place) };
  return { ...shape, radius: Number(distanceBetween(shape.position, place).toPrecision(3)) || shape.radius };
}

/** Whether a box that is dragged over the scene takes it: by a point of its own, or for an area by all of them. */
export function isTakenBy([x, y, width, height]: Area, shape: Shape): boolean {
  const isInside = ([across, down]: Vector): boolean =>
    across >= x && across <= x + width && down >= y && down <= y + height;
  if ('position' in shape) return isInside(shape.position);
  return 'area' in shape ? cornersOf(shape.area).every(isInside) : shape.points.some(isInside);
}
