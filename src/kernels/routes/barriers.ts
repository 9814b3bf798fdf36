// A level's surfaces in a bounding volume hierarchy, which suits long lines where a grid suits small circles.
import { greater, lesser } from '../arithmetic.ts';
import { Body, Surfaces, takeShapes, thicknessOf } from '../contacts/surfaces.ts';
import { cutEdges, trimWalls } from '../lines/walls.ts';
import { grown, type Int } from '../subset.ts';
import type { ObstacleTable, WallTable } from '../tables.ts';

const LEAF_SIZE: Int = 2;

/** The place for a body that is nearest to a goal. */
class Stand {
  goalX = 0.5;
  goalY = 0.5;
  radius = -1;
  hasRoom = false;
  x = 0.5;
  y = 0.5;
}

/** Box 0 holds all the surfaces. A box has two boxes inside it, or is a leaf. */
export class Barriers {
  surfaces = new Surfaces();
  /** The surfaces, in an order in which each box's are together. */
  order: Int32Array = new Int32Array(0);
  /** For each box, its middle and half its size. */
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  halfWidth: Float64Array = new Float64Array(0);
  halfHeight: Float64Array = new Float64Array(0);
  /** Its stretch of `order`. */
  first: Int32Array = new Int32Array(0);
  end: Int32Array = new Int32Array(0);
  /** The first of the two boxes inside it, or 0 for a leaf. The second comes next. */
  inner: Int32Array = new Int32Array(0);
  /** The boxes that a query has yet to open. */
  stack: Int32Array = new Int32Array(0);
  /** What a query asks about. A cast moves it by its velocity. */
  body = new Body();
  /** The surface that the last cast hit. */
  struck: Int = 0;
  stand = new Stand();
  /** The surfaces that the last listing found. */
  listed: Int32Array = new Int32Array(0);
}

/** Half of a surface's size along an axis. `along` is that axis's column of directions. */
function extentOf(surfaces: Surfaces, surface: Int, along: Float64Array): number {
  return greater(thicknessOf(surfaces, surface), surfaces.shapes.radius[surface]! * Math.abs(along[surface]!));
}

function fitBox(barriers: Barriers, box: Int): void {
  const { surfaces, order } = barriers;
  const { x, y, alongX, alongY } = surfaces.shapes;
  const end = barriers.end[box]!;
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (let slot = barriers.first[box]!; slot < end; slot++) {
    const surface = order[slot]!;
    const across = extentOf(surfaces, surface, alongX);
    const down = extentOf(surfaces, surface, alongY);
    left = lesser(left, x[surface]! - across);
    right = greater(right, x[surface]! + across);
    top = lesser(top, y[surface]! - down);
    bottom = greater(bottom, y[surface]! + down);
  }
  barriers.x[box] = (left + right) / 2;
  barriers.y[box] = (top + bottom) / 2;
  barriers.halfWidth[box] = (right - left) / 2;
  barriers.halfHeight[box] = (bottom - top) / 2;
}

/** Moves to the front the box's surfaces whose value is under the limit, and gives the slot after them. */
function partitionBox(barriers: Barriers, box: Int, values: Float64Array, limit: number): Int {
  const { order } = barriers;
  const end = barriers.end[box]!;
  let parting = barriers.first[box]!;
  for (let slot = parting; slot < end; slot++) {
    const surface = order[slot]!;
    if (values[surface]! >= limit) continue;
    order[slot] = order[parting]!;
    order[parting] = surface;
    parting++;
  }
  return parting;
}

/** Long surfaces are set apart first, since one of them would make every box that held it large. */
function partingOf(barriers: Barriers, box: Int): Int {
  const { shapes } = barriers.surfaces;
  const first = barriers.first[box]!;
  const end = barriers.end[box]!;
  const isWide = barriers.halfWidth[box]! > barriers.halfHeight[box]!;
  const half = isWide ? barriers.halfWidth[box]! : barriers.halfHeight[box]!;
  let parting = partitionBox(barriers, box, shapes.radius, half / 2);
  if (parting > first && parting < end) return parting;
  if (isWide) parting = partitionBox(barriers, box, shapes.x, barriers.x[box]!);
  else parting = partitionBox(barriers, box, shapes.y, barriers.y[box]!);
  return parting > first && parting < end ? parting : (first + end) >> 1;
}

function buildBoxes(barriers: Barriers): void {
  const count = barriers.surfaces.shapes.x.length;
  const most = 2 * count + 1;
  barriers.order = grown(barriers.order, count);
  barriers.listed = grown(barriers.listed, count);
  barriers.x = grown(barriers.x, most);
  barriers.y = grown(barriers.y, most);
  barriers.halfWidth = grown(barriers.halfWidth, most);
  barriers.halfHeight = grown(barriers.halfHeight, most);
  barriers.first = grown(barriers.first, most);
  barriers.end = grown(barriers.end, most);
  barriers.inner = grown(barriers.inner, most);
  barriers.stack = grown(barriers.stack, count + 2);
  const { order, first, end, inner } = barriers;
  for (let slot = 0; slot < count; slot++) order[slot] = slot;
  first[0] = 0;
  end[0] = count;
  inner[0] = 0;
  let boxCount = +(count > 0);
  let box: Int = 0;
  while (box < boxCount) {
    fitBox(barriers, box);
    inner[box] = 0;
    if (end[box]! - first[box]! > LEAF_SIZE) {
      const parting = partingOf(barriers, box);
      inner[box] = boxCount;
      first[boxCount] = first[box]!;
      end[boxCount] = parting;
      first[boxCount + 1] = parting;
      end[boxCount + 1] = end[box]!;
      boxCount += 2;
    }
    box++;
  }
}

/** The periods are the size of a scene that wraps, or zero. Routes keep inside its edges. */
export function takeBarriers(
  barriers: Barriers,
  obstacles: ObstacleTable,
  walls: WallTable,
  periodX: number,
  periodY: number,
): void {
  const { surfaces } = barriers;
  takeShapes(surfaces, obstacles, walls);
  if (periodX > 0) {
    const count = cutEdges(surfaces.shapes, surfaces.shapes.x.length, periodX, periodY, true);
    trimWalls(surfaces.shapes, count);
  }
  buildBoxes(barriers);
  barriers.stand.radius = -1;
}

/** Starts a query at the box that holds all, and gives the height of the stack. */
export function startAtRoot(barriers: Barriers): Int {
  barriers.stack[0] = 0;
  return +(barriers.end[0]! > 0);
}

/** Puts the two boxes inside one on the stack, with the one nearer to the body on top. Gives the new height. */
export function stackInner(barriers: Barriers, box: Int, height: Int): Int {
  const { x, y, stack, body } = barriers;
  const one = barriers.inner[box]!;
  const other = one + 1;
  const towardsOther = (2 * body.x - x[one]! - x[other]!) * (x[other]! - x[one]!);
  const isOtherNearer = +(towardsOther + (2 * body.y - y[one]! - y[other]!) * (y[other]! - y[one]!) > 0);
  stack[height] = other - isOtherNearer;
  stack[height + 1] = one + isOtherNearer;
  return height + 2;
}

/** Puts in `listed` at least the surfaces that the body overlaps, and gives their number. */
export function listBarriers(barriers: Barriers): Int {
  const { body, stack, order, listed } = barriers;
  let count: Int = 0;
  let height = startAtRoot(barriers);
  while (height > 0) {
    height--;
    const box = stack[height]!;
    if (Math.abs(barriers.x[box]! - body.x) > barriers.halfWidth[box]! + body.radius) continue;
    if (Math.abs(barriers.y[box]! - body.y) > barriers.halfHeight[box]! + body.radius) continue;
    if (barriers.inner[box]! > 0) {
      height = stackInner(barriers, box, height);
      continue;
    }
    const end = barriers.end[box]!;
    for (let slot = barriers.first[box]!; slot < end; slot++) {
      listed[count] = order[slot]!;
      count++;
    }
  }
  return count;
}
