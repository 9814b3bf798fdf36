import { SLOP } from './tolerances.ts';

/**
 * When a point at (x, y) from a circle's centre, moving at this velocity, first comes to `touching` from it: zero if it
 * is already there and closing, and Infinity if it misses or only grazes.
 */
export function timeToTouch(x: number, y: number, velocityX: number, velocityY: number, touching: number): number {
  const closing = -(x * velocityX + y * velocityY);
  const squaredSpeed = velocityX * velocityX + velocityY * velocityY;
  const room = Math.max(0, x * x + y * y - touching * touching);
  const discriminant = closing * closing - squaredSpeed * room;
  const graze = squaredSpeed * touching * touching * SLOP * SLOP;
  return closing > 0 && discriminant > graze ? room / (closing + Math.sqrt(discriminant)) : Infinity;
}
