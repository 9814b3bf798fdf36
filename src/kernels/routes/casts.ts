// Moves a circle among the barriers. One that overlaps a surface already may leave it, but may go no deeper.
import { magnitude } from '../arithmetic.ts';
import { gapTo, timeToHit } from '../contacts/surfaces.ts';
import type { Int } from '../subset.ts';
import { type Barriers, listBarriers, stackInner, startAtRoot } from './barriers.ts';

/**
 * In radii of the body: how far from a surface a route's corners lie, how far its legs keep, and how far the line must
 * keep that an agent takes to a corner. Each is less than the last, so that rounding cannot shut a way that was open.
 */
export const CORNER_CLEARANCE = 1.03;
export const LEG_CLEARANCE = 1.02;
export const AIM_CLEARANCE = 1.01;
const MOST_NUDGES: Int = 8;
const MOST_APPROACHES: Int = 8;

export function placeBody(barriers: Barriers, x: number, y: number, radius: number): void {
  barriers.body.x = x;
  barriers.body.y = y;
  barriers.body.radius = radius;
}

/** The share of its velocity that the body can move by, up to 1. With `isAnyHitEnough`, a share under 1 may be too large. */
function castBody(barriers: Barriers, isAnyHitEnough: boolean): number {
  const { body, stack, order, surfaces, x, y, halfWidth, halfHeight, inner } = barriers;
  const across = Math.abs(body.velocityX);
  const down = Math.abs(body.velocityY);
  let share = 1;
  let height = startAtRoot(barriers);
  while (height > 0) {
    height--;
    const box = stack[height]!;
    const offsetX = x[box]! - body.x - (body.velocityX * share) / 2;
    const offsetY = y[box]! - body.y - (body.velocityY * share) / 2;
    const reachX = halfWidth[box]! + body.radius;
    const reachY = halfHeight[box]! + body.radius;
    // The three separating axes of a box and a line.
    if (Math.abs(offsetX) > reachX + (across * share) / 2 || Math.abs(offsetY) > reachY + (down * share) / 2) continue;
    if (Math.abs(offsetX * body.velocityY - offsetY * body.velocityX) > reachX * down + reachY * across) continue;
    if (inner[box]! > 0) {
      height = stackInner(barriers, box, height);
      continue;
    }
    const end = barriers.end[box]!;
    for (let slot = barriers.first[box]!; slot < end; slot++) {
      const hit = timeToHit(surfaces, order[slot]!, body);
      if (hit >= share) continue;
      share = hit;
      barriers.struck = order[slot]!;
      if (isAnyHitEnough) return share;
    }
  }
  return share;
}

/** Whether the body can go straight to a point. */
export function isClearTo(barriers: Barriers, x: number, y: number): boolean {
  const { body } = barriers;
  body.velocityX = x - body.x;
  body.velocityY = y - body.y;
  const share = castBody(barriers, true);
  return share === 1;
}

/** The share of a move that a circle can make before it hits something, up to 1. */
export function clearShare(
  barriers: Barriers,
  x: number,
  y: number,
  moveX: number,
  moveY: number,
  radius: number,
): number {
  placeBody(barriers, x, y, radius);
  barriers.body.velocityX = moveX;
  barriers.body.velocityY = moveY;
  return castBody(barriers, false);
}

/** The surface that the body is deepest in, or -1. */
export function deepestBarrier(barriers: Barriers): Int {
  const count = listBarriers(barriers);
  let deepest: Int = -1;
  let least = 0;
  for (let index = 0; index < count; index++) {
    const gap = gapTo(barriers.surfaces, barriers.listed[index]!, barriers.body, 0);
    if (gap >= least) continue;
    deepest = barriers.listed[index]!;
    least = gap;
  }
  return deepest;
}

/** Puts the body at a point, or just clear of the surfaces that are too near to it. Whether there is room. */
function nudgeClear(barriers: Barriers, x: number, y: number, radius: number): boolean {
  const { body, surfaces } = barriers;
  placeBody(barriers, x, y, radius * LEG_CLEARANCE);
  for (let nudges = 0; nudges < MOST_NUDGES; nudges++) {
    const surface = deepestBarrier(barriers);
    if (surface < 0) return true;
    const gap = gapTo(surfaces, surface, body, 0);
    const push = radius * (CORNER_CLEARANCE - LEG_CLEARANCE) - gap;
    body.x += surfaces.normalX * push;
    body.y += surfaces.normalY * push;
  }
  return false;
}

/** Puts the body where a search from a point starts. From right against a surface, no corner of that surface is in view. */
export function placeAtStart(barriers: Barriers, x: number, y: number, radius: number): void {
  const hasRoom = nudgeClear(barriers, x, y, radius);
  if (!hasRoom) placeBody(barriers, x, y, radius);
}

/** Finds in `stand` where a body can stand for a goal. Whether there is such a place. Many ask about one goal in a row. */
export function findStand(barriers: Barriers, x: number, y: number, radius: number): boolean {
  const { stand, body } = barriers;
  if (x === stand.goalX && y === stand.goalY && radius === stand.radius) return stand.hasRoom;
  stand.goalX = x;
  stand.goalY = y;
  stand.radius = radius;
  stand.hasRoom = nudgeClear(barriers, x, y, radius);
  stand.x = body.x;
  stand.y = body.y;
  return stand.hasRoom;
}

/** Moves the body by its velocity, as far as it can. Whether it hit something. */
function advanceBody(barriers: Barriers): boolean {
  const { body } = barriers;
  const share = castBody(barriers, false);
  body.x += body.velocityX * share;
  body.y += body.velocityY * share;
  return share < 1;
}

/** Moves the body towards a point, and along what it meets, until it can get no nearer. Gives the number of its casts. */
export function approach(barriers: Barriers, x: number, y: number): Int {
  const { body, surfaces } = barriers;
  let before = Infinity;
  for (let tries = 0; tries < MOST_APPROACHES; tries++) {
    body.velocityX = x - body.x;
    body.velocityY = y - body.y;
    const distance = magnitude(body.velocityX, body.velocityY);
    if (distance > before - body.radius * (CORNER_CLEARANCE - LEG_CLEARANCE)) return 2 * tries;
    before = distance;
    if (!advanceBody(barriers)) return 2 * tries + 1;
    gapTo(surfaces, barriers.struck, body, 0);
    const sideways = (y - body.y) * surfaces.normalX - (x - body.x) * surfaces.normalY;
    body.velocityX = -surfaces.normalY * sideways;
    body.velocityY = surfaces.normalX * sideways;
    advanceBody(barriers);
  }
  return 2 * MOST_APPROACHES;
}
