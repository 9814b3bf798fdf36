// Before each think, decides whether a trip goes straight, goes on along its route, or needs a new one.
import { greater, magnitude } from '../arithmetic.ts';
import { isTurnOf } from '../search/turns.ts';
import type { Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import type { Barriers } from './barriers.ts';
import { AIM_CLEARANCE, findStand, isClearTo, placeBody } from './casts.ts';
import { distanceToAim, passCorners, passSuppliedCorners, regainRoute } from './following.ts';
import {
  askForRoute,
  CONTENT,
  clearRoute,
  endRoute,
  POINT_ONWARD,
  POINT_SIZE,
  shortfallOf,
  type Trip,
} from './trip.ts';

/** A route is found again when its goal has moved by this share of the way that is left. */
const STALE_SHARE = 0.2;
/** An agent at speed checks its line on one think in so many. One that is slow may be stuck, so it checks on each. */
const THINKS_BETWEEN_CHECKS = 8;
const SLOW_SHARE = 0.5;
/** With no more than these left of its route, it watches for a moving goal to come into view. */
const POINTS_NEAR_END: Int = 3;

/** Whether the route ends too far from its goal to count, or on the other side of a wall. */
export function judgeEnd(trip: Trip, barriers: Barriers, endX: number, endY: number): void {
  const shortfall = shortfallOf(trip);
  trip.isBarred = shortfall > trip.stopRadius;
  if (shortfall === 0 || trip.isBarred) return;
  placeBody(barriers, endX, endY, 0);
  // A goal that is right on a wall belongs to both sides.
  const isSeen = isClearTo(
    barriers,
    trip.routedX + (endX - trip.routedX) / 1000,
    trip.routedY + (endY - trip.routedY) / 1000,
  );
  trip.isBarred = !isSeen;
}

/** Gives it a route of one leg, if nothing is in the way. Whether it did. With `isTrusted`, nothing is taken to be. */
function goStraight(trip: Trip, barriers: Barriers, radius: number, isTrusted: boolean): boolean {
  if (!findStand(barriers, trip.goalX, trip.goalY, radius)) return false;
  const { x, y } = barriers.stand;
  placeBody(barriers, trip.x, trip.y, radius * AIM_CLEARANCE);
  if (!isTrusted && !isClearTo(barriers, x, y)) return false;
  clearRoute(trip, trip.goalX, trip.goalY, radius);
  endRoute(trip, x, y);
  judgeEnd(trip, barriers, x, y);
  return true;
}

function isRouteStale(trip: Trip, moved: number): boolean {
  if (trip.isOutdated) return true;
  if (!trip.isGoalMoving) return moved > 0 || trip.isRough;
  const onward = trip.route[trip.next * POINT_SIZE + POINT_ONWARD]!;
  if (moved <= STALE_SHARE * onward) return false;
  return moved > STALE_SHARE * greater(distanceToAim(trip) + onward, shortfallOf(trip));
}

/** `steps` is the number of the coming step. With `isForGame`, the game finds the routes. */
export function reviewTrip(trip: Trip, barriers: Barriers, tables: Tables, steps: number, isForGame: boolean): void {
  const { groups } = tables;
  const group: Int = trip.group;
  const radius = groups.radius[group]!;
  const stride = trip.speed * groups.thinkEvery[group]! * tables.scene.dt[0]!;
  if (radius !== trip.routedRadius || +isForGame !== +trip.isSupplied) trip.isOutdated = true;
  const hasRoute = trip.pointCount > 0;
  const moved = magnitude(trip.goalX - trip.routedX, trip.goalY - trip.routedY);
  const isSlow = trip.speed < groups.maxSpeed[group]! * SLOW_SHARE;
  const isCheckDue = isSlow || isTurnOf(trip.serial, steps, THINKS_BETWEEN_CHECKS * groups.thinkEvery[group]!);
  const isOnLastLeg = trip.next + 1 === trip.pointCount;
  const isNearEnd = trip.next + POINTS_NEAR_END >= trip.pointCount;
  const hasChanged = trip.isOutdated || (moved > 0 && isNearEnd);
  const mayGoStraight = hasRoute ? hasChanged && (isCheckDue || isOnLastLeg) : isCheckDue || trip.isNewErrand;
  const wasStraight = trip.pointCount === 1 && trip.status === CONTENT && !trip.isOutdated && !trip.isBarred;
  const isTrusted = wasStraight && !isCheckDue && trip.isGoalMoving;
  if (mayGoStraight && !isForGame && goStraight(trip, barriers, radius, isTrusted)) return;
  if (!hasRoute || isRouteStale(trip, moved)) askForRoute(trip, hasRoute && trip.isGoalMoving && !trip.isOutdated);
  if (!hasRoute) return;
  let isOnRoute = true;
  if (trip.isSupplied) {
    isOnRoute = passSuppliedCorners(trip, stride);
  } else {
    const { next } = trip;
    passCorners(trip, barriers, stride, isSlow);
    if (trip.next === next && (isCheckDue || trip.isOutdated)) isOnRoute = regainRoute(trip, barriers);
  }
  // Until the new one comes it goes on as well as it can, since its steering stops it short of any wall.
  if (!isOnRoute) askForRoute(trip, false);
  trip.isOffRoute = !isOnRoute;
}
