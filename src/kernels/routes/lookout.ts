// Finds the corners that a body can go straight to.
import { grown, type Int } from '../subset.ts';
import { type Barriers, stackInner, startAtRoot } from './barriers.ts';
import { isClearTo, LEG_CLEARANCE, placeBody } from './casts.ts';
import { type Corners, distanceToCorner, isTangent } from './corners.ts';
import { Horizon, mayBeSeen, mayBoxBeSeen, openWedge, resetHorizon, shadeCircle, shadeLine } from './horizon.ts';

/** Work is counted in units of about the time that a search takes to try one link. */
export const CAST_WORK = 80;
const BOX_WORK = 15;

export class Lookout {
  horizon = new Horizon();
  /** The corners that the last look found, and the work that it took. */
  found: Int32Array = new Int32Array(0);
  count: Int = 0;
  work = 0;
}

function shadeSurface(horizon: Horizon, barriers: Barriers, surface: Int, radius: number): void {
  const { shapes, obstacleCount } = barriers.surfaces;
  const x = shapes.x[surface]! - barriers.body.x;
  const y = shapes.y[surface]! - barriers.body.y;
  if (surface < obstacleCount) {
    shadeCircle(horizon, x, y, shapes.radius[surface]! + radius);
    return;
  }
  const halfX = shapes.alongX[surface]! * shapes.radius[surface]!;
  const halfY = shapes.alongY[surface]! * shapes.radius[surface]!;
  shadeLine(horizon, x - halfX, y - halfY, x + halfX, y + halfY);
  // These cover the sector in which two walls meet.
  shadeCircle(horizon, x - halfX, y - halfY, radius);
  shadeCircle(horizon, x + halfX, y + halfY, radius);
}

/** Lists the surface's corners that a line from the body would only touch, and those within `anyWithin` of the body. */
function listCandidates(lookout: Lookout, barriers: Barriers, corners: Corners, surface: Int, anyWithin: number): void {
  const { body } = barriers;
  const end = corners.firstOfSurface[surface + 1]!;
  for (let corner = corners.firstOfSurface[surface]!; corner < end; corner++) {
    const isWanted = isTangent(corners, corner, corners.x[corner]! - body.x, corners.y[corner]! - body.y);
    if (!isWanted && distanceToCorner(corners, corner, body.x, body.y) >= anyWithin) continue;
    lookout.found[lookout.count] = corner;
    lookout.count++;
  }
}

/** Goes through the boxes from near to far, so that each surface hides those that come after it. */
function scanLevel(lookout: Lookout, barriers: Barriers, corners: Corners, anyWithin: number): void {
  lookout.found = grown(lookout.found, corners.count);
  lookout.count = 0;
  lookout.work = 0;
  const { horizon } = lookout;
  const { body, stack, order } = barriers;
  let height = startAtRoot(barriers);
  while (height > 0) {
    height--;
    lookout.work += BOX_WORK;
    const box = stack[height]!;
    const halfWidth = barriers.halfWidth[box]! + corners.standoff;
    const halfHeight = barriers.halfHeight[box]! + corners.standoff;
    if (!mayBoxBeSeen(horizon, barriers.x[box]! - body.x, barriers.y[box]! - body.y, halfWidth, halfHeight)) continue;
    if (barriers.inner[box]! > 0) {
      height = stackInner(barriers, box, height);
      continue;
    }
    const end = barriers.end[box]!;
    for (let slot = barriers.first[box]!; slot < end; slot++) {
      shadeSurface(horizon, barriers, order[slot]!, corners.radius);
      listCandidates(lookout, barriers, corners, order[slot]!, anyWithin);
    }
  }
}

/** `from` is the corner that the body is at, or -1. */
function keepReachable(lookout: Lookout, barriers: Barriers, corners: Corners, from: Int): void {
  const { found, count, horizon } = lookout;
  lookout.count = 0;
  for (let index = 0; index < count; index++) {
    const corner = found[index]!;
    const offsetX = corners.x[corner]! - barriers.body.x;
    const offsetY = corners.y[corner]! - barriers.body.y;
    if (corner === from || !mayBeSeen(horizon, offsetX, offsetY)) continue;
    if (from >= 0 && !isTangent(corners, from, offsetX, offsetY)) continue;
    lookout.work += CAST_WORK;
    if (!isClearTo(barriers, corners.x[corner]!, corners.y[corner]!)) continue;
    found[lookout.count] = corner;
    lookout.count++;
  }
}

/** Finds the corners at which a route from a point can first bend. */
export function lookFromPoint(lookout: Lookout, barriers: Barriers, corners: Corners, x: number, y: number): void {
  placeBody(barriers, x, y, corners.radius * LEG_CLEARANCE);
  resetHorizon(lookout.horizon, Infinity);
  // A point between a surface and its polygon has no tangent to that polygon.
  scanLevel(lookout, barriers, corners, corners.longestSide);
  keepReachable(lookout, barriers, corners, -1);
}

/** Finds the corners at which a route can next bend. It looks only along the polygon, both ways. */
export function lookFromCorner(lookout: Lookout, barriers: Barriers, corners: Corners, corner: Int): void {
  const sine = corners.spread[corner]!;
  const cosine = Math.sqrt(1 - sine * sine);
  const outX = corners.normalX[corner]! * sine;
  const outY = corners.normalY[corner]! * sine;
  const alongX = -corners.normalY[corner]! * cosine;
  const alongY = corners.normalX[corner]! * cosine;
  placeBody(barriers, corners.x[corner]!, corners.y[corner]!, corners.radius * LEG_CLEARANCE);
  resetHorizon(lookout.horizon, 0);
  openWedge(lookout.horizon, alongX + outX, alongY + outY, alongX - outX, alongY - outY);
  openWedge(lookout.horizon, -alongX - outX, -alongY - outY, outX - alongX, outY - alongY);
  scanLevel(lookout, barriers, corners, 0);
  keepReachable(lookout, barriers, corners, corner);
}
