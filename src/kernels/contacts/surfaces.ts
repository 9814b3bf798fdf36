import { clamped, greater, lesser, shortest } from '../arithmetic.ts';
import { CircleSearch, circlesMoved, findCircles, takeCircles } from '../search/circle-search.ts';
import { type Int, resized } from '../subset.ts';
import { type ObstacleTable, type Tables, WallTable } from '../tables.ts';
import { SLOP } from './tolerances.ts';

/** A path this near to parallel with a wall, in radians, is parallel but for rounding. */
const PARALLEL = 1e-12;

/** A moving circle. One is reused for every agent, so that a step allocates nothing. */
export class Body {
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  radius = 0;
}

/** All that stops agents: the obstacles, then the solid pieces of wall. Each is a line with a thickness round it. */
export class Surfaces {
  search = new CircleSearch();
  /** Its `radius` is of a circle that holds the whole shape. */
  shapes = new WallTable();
  obstacleCount: Int = 0;
  /** The size of a scene that wraps, or zero. */
  periodX = 0;
  periodY = 0;
  /** As of the last `gapTo`: the unit vector from the surface to the body. */
  normalX = 0;
  normalY = 0;
}

/** Makes the shapes anew, and leaves the search as it is. */
export function takeShapes(surfaces: Surfaces, obstacles: ObstacleTable, walls: WallTable): void {
  const { shapes } = surfaces;
  const obstacleCount = obstacles.x.length;
  const wallCount = walls.x.length;
  let count = obstacleCount;
  for (let row = 0; row < wallCount; row++) count += +(walls.solid[row]! > 0);
  shapes.x = resized(shapes.x, count);
  shapes.y = resized(shapes.y, count);
  shapes.radius = resized(shapes.radius, count);
  shapes.alongX = resized(shapes.alongX, count);
  shapes.alongY = resized(shapes.alongY, count);
  for (let row = 0; row < obstacleCount; row++) {
    shapes.x[row] = obstacles.x[row]!;
    shapes.y[row] = obstacles.y[row]!;
    shapes.radius[row] = obstacles.radius[row]!;
    shapes.alongX[row] = 1;
    shapes.alongY[row] = 0;
  }
  let surface = obstacleCount;
  for (let row = 0; row < wallCount; row++) {
    if (walls.solid[row] === 0) continue;
    shapes.x[surface] = walls.x[row]!;
    shapes.y[surface] = walls.y[row]!;
    shapes.radius[surface] = walls.radius[row]!;
    shapes.alongX[surface] = walls.alongX[row]!;
    shapes.alongY[surface] = walls.alongY[row]!;
    surface++;
  }
  surfaces.obstacleCount = obstacleCount;
}

/** Makes the surfaces anew from the obstacles and the walls. */
export function takeSurfaces(surfaces: Surfaces, tables: Tables, periodX: number, periodY: number): void {
  takeShapes(surfaces, tables.obstacles, tables.walls);
  surfaces.periodX = periodX;
  surfaces.periodY = periodY;
  takeCircles(surfaces.search, surfaces.shapes.radius, periodX, periodY);
}

export function moveSurface(surfaces: Surfaces, surface: Int, x: number, y: number): void {
  surfaces.shapes.x[surface] = x;
  surfaces.shapes.y[surface] = y;
  circlesMoved(surfaces.search);
}

/** Puts in the search's `found` at least the surfaces within reach of the body's centre, and gives their number. */
export function findSurfaces(surfaces: Surfaces, body: Body, reach: number): Int {
  const { search, shapes } = surfaces;
  search.query.x = body.x;
  search.query.y = body.y;
  search.query.reach = reach;
  return findCircles(search, shapes.x, shapes.y);
}

/** An obstacle is all thickness, and a wall all length. */
export function thicknessOf(surfaces: Surfaces, surface: Int): number {
  return surface < surfaces.obstacleCount ? surfaces.shapes.radius[surface]! : 0;
}

/** The gap between a surface and the body, `seconds` from now. It is negative when they overlap. */
export function gapTo(surfaces: Surfaces, surface: Int, body: Body, seconds: number): number {
  const { shapes } = surfaces;
  const thickness = thicknessOf(surfaces, surface);
  const halfLength = shapes.radius[surface]! - thickness;
  const alongX = shapes.alongX[surface]!;
  const alongY = shapes.alongY[surface]!;
  const x = shortest(body.x - shapes.x[surface]!, surfaces.periodX) + body.velocityX * seconds;
  const y = shortest(body.y - shapes.y[surface]!, surfaces.periodY) + body.velocityY * seconds;
  const along = clamped(x * alongX + y * alongY, -halfLength, halfLength);
  const awayX = x - alongX * along;
  const awayY = y - alongY * along;
  const distance = Math.sqrt(awayX * awayX + awayY * awayY);
  surfaces.normalX = distance > 0 ? awayX / distance : -alongY;
  surfaces.normalY = distance > 0 ? awayY / distance : alongX;
  return distance - thickness - body.radius;
}

/**
 * When a point at (x, y) from a circle's centre, moving at this velocity, first comes to `touching` from it: zero if it
 * is already there and closing, and Infinity if it misses or only grazes.
 */
export function timeToTouch(x: number, y: number, velocityX: number, velocityY: number, touching: number): number {
  const closing = -(x * velocityX + y * velocityY);
  const squaredSpeed = velocityX * velocityX + velocityY * velocityY;
  const room = greater(x * x + y * y - touching * touching, 0);
  const discriminant = closing * closing - squaredSpeed * room;
  const graze = squaredSpeed * touching * touching * SLOP * SLOP;
  return closing > 0 && discriminant > graze ? room / (closing + Math.sqrt(discriminant)) : Infinity;
}

/** Seconds until the body runs into the surface, or Infinity. */
export function timeToHit(surfaces: Surfaces, surface: Int, body: Body): number {
  const { shapes } = surfaces;
  const x = shortest(body.x - shapes.x[surface]!, surfaces.periodX);
  const y = shortest(body.y - shapes.y[surface]!, surfaces.periodY);
  if (surface < surfaces.obstacleCount)
    return timeToTouch(x, y, body.velocityX, body.velocityY, shapes.radius[surface]! + body.radius);

  // In the wall's own axes: along it, and across it.
  const halfLength = shapes.radius[surface]!;
  const alongX = shapes.alongX[surface]!;
  const alongY = shapes.alongY[surface]!;
  const along = x * alongX + y * alongY;
  const across = y * alongX - x * alongY;
  const speedAlong = body.velocityX * alongX + body.velocityY * alongY;
  const speedAcross = body.velocityY * alongX - body.velocityX * alongY;
  const closing = across > 0 ? -speedAcross : speedAcross;
  if (closing > Math.abs(speedAlong) * PARALLEL) {
    const seconds = greater(Math.abs(across) - body.radius, 0) / closing;
    if (Math.abs(along + speedAlong * seconds) <= halfLength) return seconds;
  }
  // Alongside the wall and not closing on it, it cannot meet an end.
  if (Math.abs(along) <= halfLength && closing <= Math.abs(speedAlong) * PARALLEL) return Infinity;
  return lesser(
    timeToTouch(along - halfLength, across, speedAlong, speedAcross, body.radius),
    timeToTouch(along + halfLength, across, speedAlong, speedAcross, body.radius),
  );
}
