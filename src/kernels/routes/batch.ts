// The trips that are waiting for routes, and the search that serves them. It can stop after any piece of its work.
import { fillStart, magnitude } from '../arithmetic.ts';
import { sortLargestFirst } from '../search/sorting.ts';
import { type Int, resized } from '../subset.ts';
import type { Tables } from '../tables.ts';
import { type Atlas, type Chart, findChart, roomBeside } from './atlas.ts';
import { approach, CORNER_CLEARANCE, findStand, placeAtStart, placeBody } from './casts.ts';
import type { Corners } from './corners.ts';
import { passCorners, publishTrip, regainRoute } from './following.ts';
import { CAST_WORK } from './lookout.ts';
import { judgeEnd } from './review.ts';
import {
  aimTree,
  aimTreeBy,
  canImprove,
  goesPastEntry,
  growTree,
  plantTree,
  RouteTree,
  setPull,
  THE_ROOT,
} from './tree.ts';
import { ASKING, addPoint, clearRoute, endRoute, POINT_CORNER, POINT_SIZE, QUEUED, type Trip } from './trip.ts';

/** What the search is doing for the trip at the cursor. */
const BETWEEN_TRIPS: Int = 0;
const GROWING: Int = 1;
/** Going through all that the trip can reach, for the point that is nearest to its goal. */
const FLOODING: Int = 2;

/** Mixes a goal's x, its y and a radius into one number, by which those that are alike are sorted together. */
const GOLDEN_RATIO = 1.618033988749895;
const SERVING_WORK = 300;
/** For a larger party the tree grows all round. */
const MOST_AIMED_FOR: Int = 16;

/**
 * Trips with one goal and one radius make a party, and share a tree. Those of a party that have no way to the root are
 * put back. The tree is then planted again, at the nearest point that the first of those can reach.
 */
export class Batch {
  /** Places in the list of trips. */
  slots: Int32Array = new Int32Array(0);
  order: Int32Array = new Int32Array(0);
  keys: Float64Array = new Float64Array(0);
  /** These are places in `order`. From `partyStart` up to `putBack` are those that have been put back. */
  partyStart: Int = 0;
  putBack: Int = 0;
  cursor: Int = 0;
  partyEnd: Int = 0;
  nextParty: Int = 0;
  phase: Int = 0;
  /** Whether the route that is being found must begin at the trip's next corner. */
  isKeepingCourse = false;
  /** How many different goals there were when it was filled. */
  partyCount: Int = 0;

  /** Whether these are the party's yet. */
  hasGoal = false;
  goalX = 0.5;
  goalY = 0.5;
  radius = 0.5;
  tree = new RouteTree();
  /** Whether the tree's root is the party's goal, or as near as a body fits. Another party with that goal can use it. */
  isRootedAtGoal = false;
  /** The trip for which the root was chosen in place of the goal, or 0. */
  founder: Int = 0;
  /** The nearest point that the flood has found so far. */
  nearestX = 0.5;
  nearestY = 0.5;
}

export function isBatchDone(batch: Batch): boolean {
  return (
    batch.nextParty === batch.order.length && batch.cursor === batch.partyEnd && batch.putBack === batch.partyStart
  );
}

/** Queues the trips that are asking, and gives their number. */
export function fillBatch(batch: Batch, trips: Trip[], tables: Tables): Int {
  const tripCount = trips.length;
  let count: Int = 0;
  for (let slot = 1; slot < tripCount; slot++) count += +(trips[slot]!.status === ASKING);
  if (count === 0) return 0;
  batch.slots = resized(batch.slots, count);
  batch.order = resized(batch.order, count);
  batch.keys = resized(batch.keys, count);
  let index: Int = 0;
  for (let slot = 1; slot < tripCount; slot++) {
    const trip = trips[slot]!;
    if (trip.status !== ASKING) continue;
    trip.status = QUEUED;
    batch.slots[index] = slot;
    batch.order[index] = index;
    batch.keys[index] = trip.goalX + GOLDEN_RATIO * (trip.goalY + GOLDEN_RATIO * tables.groups.radius[trip.group]!);
    index++;
  }
  sortLargestFirst(batch.order, batch.keys);
  batch.partyCount = 1;
  const end = count;
  for (let place = 1; place < end; place++)
    batch.partyCount += +(batch.keys[batch.order[place]!] !== batch.keys[batch.order[place - 1]!]);
  batch.partyStart = 0;
  batch.putBack = 0;
  batch.cursor = 0;
  batch.partyEnd = 0;
  batch.nextParty = 0;
  return count;
}

function slotAt(batch: Batch, place: Int): Int {
  return batch.slots[batch.order[place]!]!;
}

/** The party starts again, with those of it that are still waiting. */
function restartParty(batch: Batch): void {
  const { order, cursor, partyStart, putBack } = batch;
  const count = putBack - partyStart;
  for (let index = 0; index < count; index++) order[cursor - 1 - index] = order[putBack - 1 - index]!;
  batch.cursor -= count;
  batch.partyStart = batch.cursor;
  batch.putBack = batch.cursor;
  batch.phase = BETWEEN_TRIPS;
  batch.founder = 0;
}

/** Call when the level has changed. */
export function fellTree(batch: Batch): void {
  restartParty(batch);
  batch.isRootedAtGoal = false;
  batch.hasGoal = false;
  fillStart(batch.tree.isPaidFor, batch.tree.isPaidFor.length, 0);
}

function startParty(batch: Batch): void {
  const { order, keys, nextParty } = batch;
  batch.cursor = nextParty;
  batch.partyStart = nextParty;
  batch.putBack = nextParty;
  batch.partyEnd = nextParty + 1;
  while (batch.partyEnd < order.length && keys[order[batch.partyEnd]!] === keys[order[nextParty]!]) batch.partyEnd++;
  batch.nextParty = batch.partyEnd;
  batch.hasGoal = false;
}

/** The party's goal is that of its first trip, as it is now. */
function plantAtGoal(batch: Batch, atlas: Atlas, trip: Trip, radius: number): void {
  const { barriers } = atlas;
  batch.hasGoal = true;
  if (batch.isRootedAtGoal && trip.goalX === batch.goalX && trip.goalY === batch.goalY && radius === batch.radius)
    return;
  const chart = findChart(atlas, radius);
  batch.goalX = trip.goalX;
  batch.goalY = trip.goalY;
  batch.radius = radius;
  batch.founder = 0;
  batch.isRootedAtGoal = findStand(barriers, trip.goalX, trip.goalY, radius);
  if (batch.isRootedAtGoal)
    plantTree(batch.tree, atlas, atlas.charts[chart]!.corners, barriers.stand.x, barriers.stand.y);
}

/** Goes from a point towards the goal, and keeps where that ends if it is the nearest yet. */
function tryApproach(batch: Batch, atlas: Atlas, x: number, y: number): void {
  const { barriers } = atlas;
  const { body } = barriers;
  placeBody(barriers, x, y, batch.radius * CORNER_CLEARANCE);
  const casts = approach(barriers, batch.goalX, batch.goalY);
  batch.tree.work += casts * CAST_WORK;
  const least = magnitude(batch.nearestX - batch.goalX, batch.nearestY - batch.goalY);
  if (magnitude(body.x - batch.goalX, body.y - batch.goalY) >= least) return;
  batch.nearestX = body.x;
  batch.nearestY = body.y;
}

function startFlood(batch: Batch, atlas: Atlas, chart: Chart, trip: Trip): void {
  batch.phase = FLOODING;
  batch.isRootedAtGoal = false;
  placeAtStart(atlas.barriers, trip.x, trip.y, batch.radius);
  const { x, y } = atlas.barriers.body;
  batch.nearestX = x;
  batch.nearestY = y;
  tryApproach(batch, atlas, x, y);
  plantTree(batch.tree, atlas, chart.corners, x, y);
}

function giveRoute(batch: Batch, atlas: Atlas, chart: Chart, trip: Trip): void {
  const { tree } = batch;
  const { x, y, normalX, normalY } = chart.corners;
  clearRoute(trip, batch.goalX, batch.goalY, batch.radius);
  trip.isRough = batch.isKeepingCourse;
  let corner = tree.entry;
  while (corner !== THE_ROOT) {
    const room = roomBeside(atlas, chart, corner);
    addPoint(trip, x[corner]!, y[corner]!, normalX[corner]!, normalY[corner]!, room);
    trip.route[(trip.pointCount - 1) * POINT_SIZE + POINT_CORNER] = corner;
    corner = tree.parents[corner]!;
  }
  // One that has no way even to the point that was found for it is wedged, and stays where it is.
  const endX = tree.best < Infinity ? tree.rootX : trip.x;
  const endY = tree.best < Infinity ? tree.rootY : trip.y;
  endRoute(trip, endX, endY);
  judgeEnd(trip, atlas.barriers, endX, endY);
  tree.work += SERVING_WORK + 4 * trip.pointCount;
  if (regainRoute(trip, atlas.barriers)) passCorners(trip, atlas.barriers, 0, false);
}

/** The tree has grown as far as the trip at the cursor needs. */
function finishTrip(batch: Batch, atlas: Atlas, chart: Chart, trip: Trip, tables: Tables): void {
  const slot = slotAt(batch, batch.cursor);
  batch.phase = BETWEEN_TRIPS;
  if (batch.isKeepingCourse && batch.tree.best < Infinity && !goesPastEntry(batch.tree, chart.corners)) {
    trip.keepsCourse = false;
    return;
  }
  if (batch.tree.best < Infinity || slot === batch.founder) {
    giveRoute(batch, atlas, chart, trip);
    publishTrip(trip, tables, slot);
  } else {
    batch.order[batch.putBack] = batch.order[batch.cursor]!;
    batch.putBack++;
  }
  batch.cursor++;
}

function startTrip(batch: Batch, atlas: Atlas, corners: Corners, trip: Trip): void {
  const { tree } = batch;
  const hasCorner =
    trip.next + 1 < trip.pointCount && !trip.isOutdated && !trip.isSupplied && trip.routedRadius === batch.radius;
  batch.phase = GROWING;
  batch.isKeepingCourse = trip.keepsCourse && hasCorner && batch.isRootedAtGoal;
  setPull(tree, corners, +(batch.partyEnd - batch.partyStart <= MOST_AIMED_FOR));
  if (batch.isKeepingCourse) {
    aimTreeBy(tree, corners, trip.x, trip.y, trip.route[trip.next * POINT_SIZE + POINT_CORNER]! | 0);
    return;
  }
  placeAtStart(atlas.barriers, trip.x, trip.y, batch.radius);
  aimTree(tree, atlas, corners, atlas.barriers.body.x, atlas.barriers.body.y);
}

function floodOn(batch: Batch, atlas: Atlas, chart: Chart): void {
  const { tree } = batch;
  if (tree.frontier.count === 0) {
    plantTree(tree, atlas, chart.corners, batch.nearestX, batch.nearestY);
    batch.founder = slotAt(batch, batch.cursor);
    batch.phase = BETWEEN_TRIPS;
    return;
  }
  const corner = growTree(tree, atlas, chart);
  if (corner >= 0) tryApproach(batch, atlas, chart.corners.x[corner]!, chart.corners.y[corner]!);
}

/** Does a piece of the work, or works on until the tree's count of it has reached `until`. */
export function workOnBatch(batch: Batch, atlas: Atlas, trips: Trip[], tables: Tables, until: number): void {
  const { tree } = batch;
  if (batch.cursor === batch.partyEnd) {
    if (batch.putBack === batch.partyStart) {
      startParty(batch);
      return;
    }
    restartParty(batch);
    batch.isRootedAtGoal = false;
  }
  const trip = trips[slotAt(batch, batch.cursor)]!;
  tree.work++;
  // It has gone, has another target by now, or can see its goal.
  if (trip.status !== QUEUED) {
    batch.phase = BETWEEN_TRIPS;
    batch.cursor++;
    return;
  }
  if (!batch.hasGoal) plantAtGoal(batch, atlas, trip, tables.groups.radius[trip.group]!);
  const found = findChart(atlas, batch.radius);
  const chart = atlas.charts[found]!;
  if (batch.phase === FLOODING) {
    floodOn(batch, atlas, chart);
  } else if (!batch.isRootedAtGoal && batch.founder === 0) {
    startFlood(batch, atlas, chart, trip);
  } else if (batch.phase === GROWING) {
    while (tree.work < until && canImprove(tree)) growTree(tree, atlas, chart);
    if (!canImprove(tree)) finishTrip(batch, atlas, chart, trip, tables);
  } else {
    startTrip(batch, atlas, chart.corners, trip);
  }
}
