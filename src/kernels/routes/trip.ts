// One agent's journey to the target of one node.
import { magnitude } from '../arithmetic.ts';
import { grown, type Int } from '../subset.ts';

/** What an agent is making for: nothing yet, a corner, the place where its route ends, or the goal as it moves. */
export const NO_LEG = 0;
export const TO_CORNER = 1;
export const TO_END = 2;
export const TO_GOAL = 3;

/** Where a trip stands with the router. */
export const UNUSED: Int = 0;
export const CONTENT: Int = 1;
export const ASKING: Int = 2;
export const QUEUED: Int = 3;

/** The numbers that a route has for each of its points. */
export const POINT_SIZE: Int = 7;
export const POINT_Y: Int = 1;
/** The direction away from the surface that it rounds, and how much room there is that way. */
export const POINT_NORMAL_X: Int = 2;
export const POINT_NORMAL_Y: Int = 3;
export const POINT_ROOM: Int = 4;
/** The length of the route from there on. */
export const POINT_ONWARD: Int = 5;
/** Which of the chart's corners it is. */
export const POINT_CORNER: Int = 6;

export class Trip {
  status: Int = 0;
  /** Whether its agent has been noted in this step. One that has not is gone. */
  isNoted = false;
  group: Int = 0;
  /** The agent's row, as of this step. */
  row: Int = 0;
  serial = 0;
  x = 0.5;
  y = 0.5;
  speed = 0.5;
  goalX = 0.5;
  goalY = 0.5;
  stopRadius = 0.5;
  /** It changes when the node has a new target, and not when its target has only moved. */
  errand = 0;
  isNewErrand = false;
  isGoalMoving = false;

  /** The corners, and last the end. It has none until a route has been found. */
  route: Float64Array = new Float64Array(0);
  pointCount: Int = 0;
  /** The point that it is making for. */
  next: Int = 0;
  /** Whether it makes for that very point, where it would otherwise keep farther off the surface. */
  isTight = false;
  /** The goal and the body's radius that the route was found for. */
  routedX = 0.5;
  routedY = 0.5;
  routedRadius = 0.5;
  /** Whether the level has changed since. */
  isOutdated = false;
  /** Whether something was between it and its next point, when it last looked. */
  isOffRoute = false;
  isBarred = false;
  /** Whether it asked only because its goal is on the move. It is then content with a route by its next corner. */
  keepsCourse = false;
  /** Whether it has such a route, which may not be the shortest. */
  isRough = false;
  /** Whether the game supplied the route, and where the leg that it is on began. */
  isSupplied = false;
  fromX = 0.5;
  fromY = 0.5;
}

/** Begins a new route, to the goal as it is given. */
export function clearRoute(trip: Trip, goalX: number, goalY: number, radius: number): void {
  trip.status = CONTENT;
  trip.pointCount = 0;
  trip.next = 0;
  trip.isTight = false;
  trip.routedX = goalX;
  trip.routedY = goalY;
  trip.routedRadius = radius;
  trip.isOutdated = false;
  trip.isOffRoute = false;
  trip.isRough = false;
  trip.isSupplied = false;
}

export function addPoint(trip: Trip, x: number, y: number, normalX: number, normalY: number, room: number): void {
  const at = trip.pointCount * POINT_SIZE;
  trip.pointCount++;
  trip.route = grown(trip.route, at + POINT_SIZE);
  const { route } = trip;
  route[at] = x;
  route[at + POINT_Y] = y;
  route[at + POINT_NORMAL_X] = normalX;
  route[at + POINT_NORMAL_Y] = normalY;
  route[at + POINT_ROOM] = room;
}

/** Adds the last point, and measures the route. */
export function endRoute(trip: Trip, x: number, y: number): void {
  addPoint(trip, x, y, 0, 0, 0);
  const { route } = trip;
  let at = (trip.pointCount - 1) * POINT_SIZE;
  route[at + POINT_ONWARD] = 0;
  while (at > 0) {
    const before = at - POINT_SIZE;
    const length = magnitude(route[at]! - route[before]!, route[at + POINT_Y]! - route[before + POINT_Y]!);
    route[before + POINT_ONWARD] = route[at + POINT_ONWARD]! + length;
    at = before;
  }
}

/** How far the route's end is from the goal that it was found for. */
export function shortfallOf(trip: Trip): number {
  const at = (trip.pointCount - 1) * POINT_SIZE;
  return magnitude(trip.route[at]! - trip.routedX, trip.route[at + POINT_Y]! - trip.routedY);
}

export function askForRoute(trip: Trip, keepsCourse: boolean): void {
  trip.keepsCourse = keepsCourse && (trip.keepsCourse || trip.status === CONTENT);
  if (trip.status === CONTENT) trip.status = ASKING;
}
