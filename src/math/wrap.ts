import type { Vector } from './vector.ts';

/** The scene's size when its edges wrap. */
export type Wrap = Readonly<Vector> | undefined;

/** The offset that goes the shortest way round. A `period` of zero means open edges. */
export function shortest(offset: number, period: number): number {
  return period === 0 ? offset : offset - Math.floor(offset / period + 0.5) * period;
}
