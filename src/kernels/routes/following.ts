// Moves a trip on along its route, and works out what its agent should make for.
import { clamped, divide, greater, lesser, magnitude, RADIANS_PER_DEGREE } from '../arithmetic.ts';
import type { Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import type { Barriers } from './barriers.ts';
import { AIM_CLEARANCE, isClearTo, placeBody } from './casts.ts';
import {
  NO_LEG,
  POINT_NORMAL_X,
  POINT_NORMAL_Y,
  POINT_ONWARD,
  POINT_ROOM,
  POINT_SIZE,
  POINT_Y,
  shortfallOf,
  TO_CORNER,
  TO_END,
  TO_GOAL,
  type Trip,
} from './trip.ts';

/** These are in radii of the body. Where there is room, it passes a corner this much farther off than it must. */
const BERTH = 0.5;
/** This near to a point, it is there. */
const AT_POINT = 0.25;
/** How far it may swing out beyond a corner that it has no room at. */
const LEAST_SWING = 0.02;
/** It stops this near to the end of a route that does not reach the goal, and at least this near to any other. */
const BARRED_SLACK = 0.5;
const LEAST_SLACK = 0.01;
/** This far from the leg of a route that the game supplied, it has been pushed off. */
const WIDEST_DRIFT = 3;
/** Bends are planned with this share of the force. */
const BEND_GRIP = 0.8;
const MOST_BENDS_AHEAD: Int = 16;

function berthAt(trip: Trip, point: Int, isTight: boolean): number {
  return isTight ? 0 : lesser(trip.route[point * POINT_SIZE + POINT_ROOM]! / 2, trip.routedRadius * BERTH);
}

export function aimXOf(trip: Trip, point: Int, isTight: boolean): number {
  const at = point * POINT_SIZE;
  return trip.route[at]! + trip.route[at + POINT_NORMAL_X]! * berthAt(trip, point, isTight);
}

export function aimYOf(trip: Trip, point: Int, isTight: boolean): number {
  const at = point * POINT_SIZE;
  return trip.route[at + POINT_Y]! + trip.route[at + POINT_NORMAL_Y]! * berthAt(trip, point, isTight);
}

export function distanceToAim(trip: Trip): number {
  return magnitude(aimXOf(trip, trip.next, trip.isTight) - trip.x, aimYOf(trip, trip.next, trip.isTight) - trip.y);
}

/** Makes for a point, if the way there is clear. Whether it is. */
function tryAim(trip: Trip, barriers: Barriers, point: Int, isTight: boolean): boolean {
  placeBody(barriers, trip.x, trip.y, trip.routedRadius * AIM_CLEARANCE);
  if (!isClearTo(barriers, aimXOf(trip, point, isTight), aimYOf(trip, point, isTight))) return false;
  trip.next = point;
  trip.isTight = isTight;
  return true;
}

/** Whether the line to the point after the next passes outside the next. It is worth a cast only then. */
function clearsCorner(trip: Trip): boolean {
  const at = trip.next * POINT_SIZE;
  const lineX = aimXOf(trip, trip.next + 1, false) - trip.x;
  const lineY = aimYOf(trip, trip.next + 1, false) - trip.y;
  const cornerSide = lineX * (trip.route[at + POINT_Y]! - trip.y) - lineY * (trip.route[at]! - trip.x);
  return cornerSide * (lineX * trip.route[at + POINT_NORMAL_Y]! - lineY * trip.route[at + POINT_NORMAL_X]!) <= 0;
}

/** `stride` is how far the agent goes between two thinks. One that `isSlow` may have been pressed past its corner by a crowd. */
export function passCorners(trip: Trip, barriers: Barriers, stride: number, isSlow: boolean): void {
  while (trip.next + 1 < trip.pointCount) {
    const isThere = distanceToAim(trip) <= trip.routedRadius * AT_POINT + stride;
    if (!isThere && !isSlow && !clearsCorner(trip)) return;
    if (tryAim(trip, barriers, trip.next + 1, false)) continue;
    if (!isThere) return;
    if (tryAim(trip, barriers, trip.next + 1, true)) continue;
    // Only from the corner itself is the next sure to be in view.
    tryAim(trip, barriers, trip.next, true);
    return;
  }
}

/** Whether it can still go straight to its next point. */
export function regainRoute(trip: Trip, barriers: Barriers): boolean {
  if (!trip.isTight && tryAim(trip, barriers, trip.next, false)) return true;
  return tryAim(trip, barriers, trip.next, true);
}

/** The game's walls are unknown, so it goes right to each point. Whether it is still near its leg. */
export function passSuppliedCorners(trip: Trip, stride: number): boolean {
  const { route } = trip;
  while (trip.next + 1 < trip.pointCount && distanceToAim(trip) <= trip.routedRadius * AT_POINT + stride) {
    trip.fromX = route[trip.next * POINT_SIZE]!;
    trip.fromY = route[trip.next * POINT_SIZE + POINT_Y]!;
    trip.next++;
  }
  const legX = route[trip.next * POINT_SIZE]! - trip.fromX;
  const legY = route[trip.next * POINT_SIZE + POINT_Y]! - trip.fromY;
  const x = trip.x - trip.fromX;
  const y = trip.y - trip.fromY;
  const along = clamped(divide(x * legX + y * legY, legX * legX + legY * legY), 0, 1);
  return magnitude(x - legX * along, y - legY * along) <= trip.routedRadius * WIDEST_DRIFT + stride;
}

/** The fastest at which it can turn a unit velocity by `change`, and swing out by no more than `swing`. */
function bendSpeed(tables: Tables, group: Int, change: number, swing: number): number {
  const { groups } = tables;
  const grip = (BEND_GRIP * groups.maxForce[group]!) / groups.mass[group]!;
  const hold = groups.thinkEvery[group]! * tables.scene.dt[0]!;
  const byForce = lesser(Math.sqrt(2 * grip * swing), swing / hold) / change;
  const radiansPerSecond = groups.maxTurnRate[group]! * RADIANS_PER_DEGREE;
  return lesser(byForce, (2 * swing * radiansPerSecond) / (change * change));
}

/** The fastest at which it can pass its next point, and still slow down for each of the bends after that. */
function passSpeedOf(trip: Trip, tables: Tables): number {
  const { route, next, group } = trip;
  const { groups } = tables;
  const braking = (2 * BEND_GRIP * groups.maxForce[group]!) / groups.mass[group]!;
  const distance = distanceToAim(trip);
  let wayX = divide(aimXOf(trip, next, trip.isTight) - trip.x, distance);
  let wayY = divide(aimYOf(trip, next, trip.isTight) - trip.y, distance);
  let fastest = groups.maxSpeed[group]!;
  // Bends that come close together count as one, which starts this far from the end.
  let bendStart = route[next * POINT_SIZE + POINT_ONWARD]!;
  const end = lesser(trip.pointCount - 1, next + MOST_BENDS_AHEAD) | 0;
  for (let point = next; point < end; point++) {
    const at = point * POINT_SIZE;
    const gained = braking * (route[next * POINT_SIZE + POINT_ONWARD]! - bendStart);
    const length = route[at + POINT_ONWARD]! - route[at + POINT_SIZE + POINT_ONWARD]!;
    if (gained >= fastest * fastest) break;
    if (length <= 0) continue;
    const legX = (route[at + POINT_SIZE]! - route[at]!) / length;
    const legY = (route[at + POINT_SIZE + POINT_Y]! - route[at + POINT_Y]!) / length;
    const change = magnitude(legX - wayX, legY - wayY);
    const room = route[at + POINT_ROOM]! - berthAt(trip, point, false);
    const swing = greater(point === next && trip.isTight ? 0 : room, trip.routedRadius * LEAST_SWING);
    const speed = change > 0 ? bendSpeed(tables, group, change, swing) : fastest;
    fastest = lesser(fastest, Math.sqrt(speed * speed + gained));
    if (length <= swing) continue;
    bendStart = route[at + POINT_SIZE + POINT_ONWARD]!;
    wayX = legX;
    wayY = legY;
  }
  return fastest;
}

/** Writes what the brain reads of a trip. */
export function publishTrip(trip: Trip, tables: Tables, slot: Int): void {
  const { trips } = tables;
  trips.isBarred[slot] = +trip.isBarred;
  trips.leg[slot] = NO_LEG;
  trips.onward[slot] = 0;
  if (trip.pointCount === 0) return;
  const shortfall = shortfallOf(trip);
  const isLast = trip.next + 1 === trip.pointCount;
  const isInView = shortfall === 0 && trip.routedX === trip.goalX && trip.routedY === trip.goalY;
  const slack = trip.isBarred ? trip.routedRadius * BARRED_SLACK : trip.stopRadius - shortfall;
  trips.leg[slot] = isLast ? (isInView ? TO_GOAL : TO_END) : TO_CORNER;
  trips.x[slot] = aimXOf(trip, trip.next, trip.isTight);
  trips.y[slot] = aimYOf(trip, trip.next, trip.isTight);
  trips.onward[slot] = trip.route[trip.next * POINT_SIZE + POINT_ONWARD]!;
  trips.passSpeed[slot] = passSpeedOf(trip, tables);
  trips.slack[slot] = greater(slack, trip.routedRadius * LEAST_SLACK);
  trips.isSupplied[slot] = +trip.isSupplied;
}
