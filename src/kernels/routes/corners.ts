// The places where a shortest route can bend. They are the corners of a polygon round each obstacle and each jutting end
// of wall, whose sides keep clear of it by the body's radius.
import { greater, magnitude } from '../arithmetic.ts';
import { gapTo } from '../contacts/surfaces.ts';
import { grown, type Int } from '../subset.ts';
import { type Barriers, listBarriers } from './barriers.ts';
import { CORNER_CLEARANCE, deepestBarrier, LEG_CLEARANCE, placeBody } from './casts.ts';

/** In radii of the body: how far a corner may stand out from the true circle. An octagon round a wall's end just does. */
const MOST_BULGE = 0.085;
const MOST_CORNERS_IN_A_HALF: Int = 32;
/** In radii of the body. Walls that come this near to one another are joined. */
const JOINT_SLACK = 1e-6;
const ANGLE_SLACK = 1e-9;

/** For bodies of one radius. */
export class Corners {
  radius = -1;
  count: Int = 0;
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  /** The direction away from the surface. */
  normalX: Float64Array = new Float64Array(0);
  normalY: Float64Array = new Float64Array(0);
  /** The sine of half the angle by which the polygon turns here. */
  spread: Float64Array = new Float64Array(0);
  /** For each surface its first corner, and then the end of the last surface's. */
  firstOfSurface: Int32Array = new Int32Array(0);
  /** The farthest that a corner lies from its surface, and the longest side of a polygon. */
  standoff = 0;
  longestSide = 0;
  /** The arc that is being cut into corners: its centre, and the direction in which it starts. */
  arcX = 0;
  arcY = 0;
  startX = 0;
  startY = 0;
}

function addCorner(corners: Corners, x: number, y: number, normalX: number, normalY: number, spread: number): void {
  const corner = corners.count;
  corners.count++;
  corners.x = grown(corners.x, corners.count);
  corners.y = grown(corners.y, corners.count);
  corners.normalX = grown(corners.normalX, corners.count);
  corners.normalY = grown(corners.normalY, corners.count);
  corners.spread = grown(corners.spread, corners.count);
  corners.x[corner] = x;
  corners.y[corner] = y;
  corners.normalX[corner] = normalX;
  corners.normalY[corner] = normalY;
  corners.spread[corner] = spread;
}

/** Adds the corners that there is room for, along an arc of up to a half turn. `turn` is the cosine of its angle. */
function cutArc(corners: Corners, barriers: Barriers, thickness: number, turn: number): void {
  const clear = thickness + corners.radius * CORNER_CLEARANCE;
  // These are of half the angle between two corners, which is halved until the polygon is close enough to the arc.
  let cosine = Math.sqrt(greater(1 + turn, 0) / 2);
  let sine = Math.sqrt(greater(1 - turn, 0) / 2);
  let count: Int = 1;
  while (count < MOST_CORNERS_IN_A_HALF && clear > cosine * (clear + corners.radius * MOST_BULGE)) {
    cosine = Math.sqrt((1 + cosine) / 2);
    sine /= 2 * cosine;
    count *= 2;
  }
  const distance = clear / cosine;
  corners.standoff = greater(corners.standoff, distance - thickness);
  corners.longestSide = greater(corners.longestSide, 2 * distance * sine);
  let normalX = corners.startX;
  let normalY = corners.startY;
  const halves = 2 * count;
  for (let half = 0; half < halves; half++) {
    const turnedX = normalX * cosine - normalY * sine;
    normalY = normalX * sine + normalY * cosine;
    normalX = turnedX;
    if (2 * (half >> 1) !== half) continue;
    placeBody(
      barriers,
      corners.arcX + normalX * distance,
      corners.arcY + normalY * distance,
      corners.radius * LEG_CLEARANCE,
    );
    const overlapped = deepestBarrier(barriers);
    if (overlapped < 0) addCorner(corners, barriers.body.x, barriers.body.y, normalX, normalY, sine);
  }
}

/** The cosine of the angle that the arc can turn by before a wall that leaves its centre in this direction stops it. */
function turnBefore(corners: Corners, directionX: number, directionY: number): number {
  const inFront = directionX * corners.startX + directionY * corners.startY;
  return inFront > ANGLE_SLACK ? 1 : directionY * corners.startX - directionX * corners.startY;
}

/** The arc round a wall's end starts square to the wall, and goes on until it is square to the next wall that meets there. */
function cutWallEnd(corners: Corners, barriers: Barriers, wall: Int, way: number): void {
  const { surfaces, body } = barriers;
  const { x, y, radius, alongX, alongY } = surfaces.shapes;
  corners.arcX = x[wall]! + alongX[wall]! * radius[wall]! * way;
  corners.arcY = y[wall]! + alongY[wall]! * radius[wall]! * way;
  corners.startX = alongY[wall]! * way;
  corners.startY = -alongX[wall]! * way;
  placeBody(barriers, corners.arcX, corners.arcY, corners.radius * JOINT_SLACK);
  const count = listBarriers(barriers);
  let turn = -1;
  for (let index = 0; index < count; index++) {
    const other = barriers.listed[index]!;
    const gap = gapTo(surfaces, other, body, 0);
    if (gap > 0 || other < surfaces.obstacleCount) continue;
    const along = (body.x - x[other]!) * alongX[other]! + (body.y - y[other]!) * alongY[other]!;
    if (along < radius[other]! - body.radius) turn = greater(turn, turnBefore(corners, alongX[other]!, alongY[other]!));
    if (-along < radius[other]! - body.radius)
      turn = greater(turn, turnBefore(corners, -alongX[other]!, -alongY[other]!));
  }
  if (turn < 1 - ANGLE_SLACK) cutArc(corners, barriers, 0, turn);
}

function cutObstacleHalf(corners: Corners, barriers: Barriers, obstacle: Int, way: number): void {
  const { shapes } = barriers.surfaces;
  corners.arcX = shapes.x[obstacle]!;
  corners.arcY = shapes.y[obstacle]!;
  corners.startX = way;
  corners.startY = 0;
  cutArc(corners, barriers, shapes.radius[obstacle]!, -1);
}

export function cutCorners(corners: Corners, barriers: Barriers, radius: number): void {
  const surfaceCount = barriers.surfaces.shapes.x.length;
  corners.radius = radius;
  corners.count = 0;
  corners.standoff = radius;
  corners.longestSide = 0;
  corners.firstOfSurface = grown(corners.firstOfSurface, surfaceCount + 1);
  for (let surface = 0; surface < surfaceCount; surface++) {
    corners.firstOfSurface[surface] = corners.count;
    for (let end = 0; end < 2; end++) {
      if (surface < barriers.surfaces.obstacleCount) cutObstacleHalf(corners, barriers, surface, 1 - 2 * end);
      else cutWallEnd(corners, barriers, surface, 1 - 2 * end);
    }
  }
  corners.firstOfSurface[surfaceCount] = corners.count;
}

export function distanceToCorner(corners: Corners, corner: Int, x: number, y: number): number {
  return magnitude(corners.x[corner]! - x, corners.y[corner]! - y);
}

/** Whether a line through a corner only touches its polygon. No shortest route uses any other. */
export function isTangent(corners: Corners, corner: Int, offsetX: number, offsetY: number): boolean {
  const outwards = offsetX * corners.normalX[corner]! + offsetY * corners.normalY[corner]!;
  const spread = corners.spread[corner]! + JOINT_SLACK;
  return outwards * outwards <= (offsetX * offsetX + offsetY * offsetY) * spread * spread;
}
