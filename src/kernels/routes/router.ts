// Finds routes for all of a world's trips. After each step, every trip is noted, and then they are all served.
import { magnitude } from '../arithmetic.ts';
import { isTurnOf, strideAt } from '../search/turns.ts';
import { grown, type Int } from '../subset.ts';
import type { Tables, TripTable } from '../tables.ts';
import type { Atlas } from './atlas.ts';
import { Batch, fellTree, fillBatch, isBatchDone, workOnBatch } from './batch.ts';
import { publishTrip } from './following.ts';
import { NearestSearch } from './nearest-search.ts';
import { reviewTrip } from './review.ts';
import { addPoint, CONTENT, clearRoute, endRoute, shortfallOf, Trip, UNUSED } from './trip.ts';

/** The work that a second of searching may take at first, and more for each goal, times the surfaces of the level. */
const WORK_PER_SECOND = 3000000;
const WORK_PER_GOAL = 2;
/** A second may also take this many times the work done so far. So a great task ends soon, and no step has much of it. */
const WORK_GROWTH = 4;
/** In its place, while all who wait have a route that will do for now. */
const UNHURRIED_GROWTH = 0.5;

export class Router {
  /** The first is never used, as the table of trips has a blank row. */
  trips: Trip[] = [];
  unused: Int32Array = new Int32Array(0);
  unusedCount: Int = 0;
  batch = new Batch();
  nearest = new NearestSearch();
  /** Set it when the level has changed. */
  hasNewLevel = false;
  /** Set it if the game finds the routes. */
  isForGame = false;
  /** Whether some trip has no route, or one that a change of the level has made useless. */
  isInHurry = false;
}

function addTrip(router: Router, table: TripTable): void {
  router.trips.push(new Trip());
  const count = router.trips.length;
  router.unused = grown(router.unused, count);
  table.leg = grown(table.leg, count);
  table.x = grown(table.x, count);
  table.y = grown(table.y, count);
  table.onward = grown(table.onward, count);
  table.passSpeed = grown(table.passSpeed, count);
  table.slack = grown(table.slack, count);
  table.isBarred = grown(table.isBarred, count);
  table.isSupplied = grown(table.isSupplied, count);
}

/** Call before the first think. */
export function startRouter(router: Router, table: TripTable): void {
  if (router.trips.length === 0) addTrip(router, table);
}

/** Gives the slot of an agent's trip: the one that it has, or with 0 a new one. Then note the agent and the goal. */
export function claimTrip(router: Router, table: TripTable, slot: number, group: Int, row: Int): Int {
  let claimed = slot | 0;
  if (claimed === 0 || router.trips[claimed]!.status === UNUSED || router.trips[claimed]!.isNoted) {
    if (router.unusedCount > 0) {
      router.unusedCount--;
      claimed = router.unused[router.unusedCount]!;
    } else {
      claimed = router.trips.length;
      addTrip(router, table);
    }
    router.trips[claimed]!.status = CONTENT;
    router.trips[claimed]!.errand = -1;
  }
  const trip = router.trips[claimed]!;
  trip.isNoted = true;
  trip.group = group;
  trip.row = row;
  return claimed;
}

export function noteTraveller(
  trip: Trip,
  serial: number,
  x: number,
  y: number,
  velocityX: number,
  velocityY: number,
): void {
  trip.serial = serial;
  trip.x = x;
  trip.y = y;
  trip.speed = magnitude(velocityX, velocityY);
}

export function noteGoal(trip: Trip, errand: number, x: number, y: number, stopRadius: number): void {
  trip.isNewErrand = errand !== trip.errand;
  if (x !== trip.goalX || y !== trip.goalY) trip.isGoalMoving = true;
  if (stopRadius !== trip.stopRadius && trip.pointCount > 0 && shortfallOf(trip) > 0) trip.isOutdated = true;
  trip.errand = errand;
  trip.goalX = x;
  trip.goalY = y;
  trip.stopRadius = stopRadius;
}

/** `steps` is the number of the coming step. */
function reviewTrips(router: Router, atlas: Atlas, tables: Tables, steps: number): void {
  const count = router.trips.length;
  router.isInHurry = false;
  for (let slot = 1; slot < count; slot++) {
    const trip = router.trips[slot]!;
    if (!trip.isNoted && trip.status !== UNUSED) {
      trip.status = UNUSED;
      router.unused[router.unusedCount] = slot;
      router.unusedCount++;
    }
    if (!trip.isNoted) continue;
    trip.isNoted = false;
    if (router.hasNewLevel) trip.isOutdated = true;
    if (trip.isNewErrand) {
      clearRoute(trip, trip.goalX, trip.goalY, 0);
      trip.isBarred = false;
    }
    if (trip.pointCount === 0 || (trip.isOutdated && (trip.isOffRoute || trip.isBarred))) router.isInHurry = true;
    const stride = strideAt(steps, tables.groups.thinkEvery[trip.group]!);
    if (!trip.isNewErrand && !isTurnOf(trip.serial, steps, stride)) continue;
    reviewTrip(trip, atlas.barriers, tables, steps, router.isForGame);
    trip.isGoalMoving = false;
    publishTrip(trip, tables, slot);
  }
}

function searchForRoutes(router: Router, atlas: Atlas, tables: Tables): void {
  const { batch, trips } = router;
  const { tree } = batch;
  if (isBatchDone(batch)) {
    const count = fillBatch(batch, trips, tables);
    if (count === 0) return;
    tree.work = 0;
  }
  const surfaceCount = atlas.barriers.surfaces.shapes.x.length;
  const growth = router.isInHurry ? WORK_GROWTH : UNHURRIED_GROWTH;
  const perSecond = WORK_PER_SECOND + WORK_PER_GOAL * batch.partyCount * surfaceCount + growth * tree.work;
  const until = tree.work + perSecond * tables.scene.dt[0]!;
  while (tree.work < until && !isBatchDone(batch)) workOnBatch(batch, atlas, trips, tables, until);
}

/** Call once every trip has been noted. `steps` is the number of the coming step. */
export function serveTrips(router: Router, atlas: Atlas, tables: Tables, steps: number): void {
  if (router.hasNewLevel) fellTree(router.batch);
  reviewTrips(router, atlas, tables, steps);
  // A level that changes often must not drive the allowance up for searches that can wait.
  if (router.hasNewLevel && !router.isInHurry) router.batch.tree.work = 0;
  router.hasNewLevel = false;
  if (!router.isForGame) searchForRoutes(router, atlas, tables);
}

/** Whether the game should be asked for this trip's route. */
export function wantsCorners(trip: Trip): boolean {
  return trip.status > CONTENT;
}

/** `points` has x and y for each corner, and last for the end. With none, there is no way. */
export function takeCorners(trip: Trip, tables: Tables, slot: Int, points: ArrayLike<number>): void {
  const radius = tables.groups.radius[trip.group]!;
  const last = (points.length >> 1) - 1;
  clearRoute(trip, trip.goalX, trip.goalY, radius);
  trip.isSupplied = true;
  trip.fromX = trip.x;
  trip.fromY = trip.y;
  for (let point = 0; point < last; point++) addPoint(trip, points[2 * point]!, points[2 * point + 1]!, 0, 0, radius);
  if (last < 0) endRoute(trip, trip.x, trip.y);
  else endRoute(trip, points[2 * last]!, points[2 * last + 1]!);
  trip.isBarred = shortfallOf(trip) > trip.stopRadius;
  publishTrip(trip, tables, slot);
}
