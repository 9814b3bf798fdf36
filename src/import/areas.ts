// The upright boxes round points and round other boxes.

import type { Area, Vector } from '../math/vector.ts';

export function boundsOfPoints(points: Iterable<Vector>): { low: Vector; high: Vector } {
  const [low, high]: [Vector, Vector] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  for (const point of points) {
    for (const axis of [0, 1] as const)
      [low[axis], high[axis]] = [Math.min(low[axis], point[axis]), Math.max(high[axis], point[axis])];
  }
  return { low, high };
}

export function areaRound(points: Iterable<Vector>): Area {
  const { low, high } = boundsOfPoints(points);
  return [...low, high[0] - low[0], high[1] - low[1]];
}

export function areaHolding(areas: readonly Area[]): Area {
  return areaRound(
    areas.flatMap(([x, y, width, height]): Vector[] => [
      [x, y],
      [x + width, y + height],
    ]),
  );
}
