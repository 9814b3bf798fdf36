// Walls, as a table of straight pieces. Each function writes from the row `first`, and gives the row after its last.
import { lesser, magnitude } from '../arithmetic.ts';
import { grown, type Int, resized } from '../subset.ts';
import type { WallTable } from '../tables.ts';

/** In a wrapping scene a piece is no longer than this share of it, so that the shortest way to it is plain. */
const LONGEST_WRAPPED_PIECE = 0.25;
const MOST_PIECES_PER_LEG = 16;

/** The periods are the size of a scene that wraps, or zero. */
export function longestPiece(periodX: number, periodY: number): number {
  return periodX > 0 && periodY > 0 ? lesser(periodX, periodY) * LONGEST_WRAPPED_PIECE : Infinity;
}

export function growWalls(walls: WallTable, count: Int): void {
  walls.x = grown(walls.x, count);
  walls.y = grown(walls.y, count);
  walls.radius = grown(walls.radius, count);
  walls.alongX = grown(walls.alongX, count);
  walls.alongY = grown(walls.alongY, count);
  walls.solid = grown(walls.solid, count);
}

export function cutLeg(
  walls: WallTable,
  first: Int,
  x: number,
  y: number,
  endX: number,
  endY: number,
  longest: number,
): Int {
  const length = magnitude(endX - x, endY - y);
  const alongX = length > 0 ? (endX - x) / length : 1;
  const alongY = length > 0 ? (endY - y) / length : 0;
  const count = lesser(Math.floor(length / longest) + 1, MOST_PIECES_PER_LEG) | 0;
  const end = first + count;
  growWalls(walls, end);
  for (let row = first; row < end; row++) {
    const middle = (length * (row - first + 0.5)) / count;
    walls.x[row] = x + alongX * middle;
    walls.y[row] = y + alongY * middle;
    walls.radius[row] = length / count / 2;
    walls.alongX[row] = alongX;
    walls.alongY[row] = alongY;
    walls.solid[row] = 1;
  }
  return end;
}

/** One wall. Its points' x and y are in `numbers`, from the place `start` up to `stop`. */
export function cutWall(
  walls: WallTable,
  first: Int,
  numbers: ArrayLike<number>,
  start: Int,
  stop: Int,
  closed: boolean,
  longest: number,
): Int {
  const legCount = ((stop - start) >> 1) - (closed ? 0 : 1);
  let end = first;
  for (let leg = 0; leg < legCount; leg++) {
    const at = start + 2 * leg;
    const next = at + 2 < stop ? at + 2 : start;
    end = cutLeg(walls, end, numbers[at]!, numbers[at + 1]!, numbers[next]!, numbers[next + 1]!, longest);
  }
  return end;
}

/** Many walls. Each is 1 if it is closed or else 0, the number of its points, and then their x and y. */
export function cutWalls(walls: WallTable, first: Int, numbers: ArrayLike<number>, longest: number): Int {
  let end = first;
  let at: Int = 0;
  while (at < numbers.length) {
    const stop = at + 2 + 2 * (numbers[at + 1]! | 0);
    end = cutWall(walls, end, numbers, at + 2, stop, numbers[at] === 1, longest);
    at = stop;
  }
  return end;
}

/** The edges of a scene that does not wrap. They are walls to avoid, even where they stop nothing. */
export function cutEdges(walls: WallTable, first: Int, width: number, height: number, isSolid: boolean): Int {
  cutLeg(walls, first, 0, 0, width, 0, Infinity);
  cutLeg(walls, first + 1, width, 0, width, height, Infinity);
  cutLeg(walls, first + 2, width, height, 0, height, Infinity);
  const end = cutLeg(walls, first + 3, 0, height, 0, 0, Infinity);
  for (let row = first; row < end; row++) walls.solid[row] = isSolid ? 1 : 0;
  return end;
}

/** Drops the spare rows, which must be done before the table is read. */
export function trimWalls(walls: WallTable, count: Int): void {
  walls.x = resized(walls.x, count);
  walls.y = resized(walls.y, count);
  walls.radius = resized(walls.radius, count);
  walls.alongX = resized(walls.alongX, count);
  walls.alongY = resized(walls.alongY, count);
  walls.solid = resized(walls.solid, count);
}
