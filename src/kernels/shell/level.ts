// A game changes an export's obstacles in place, so each step finds out what has become of them.
import { type Contacts, followObstacle } from '../contacts/contacts.ts';
import { type Int, resized } from '../subset.ts';
import type { ObstacleTable } from '../tables.ts';

/** What has become of the obstacles and the walls since the last step. */
export class Level {
  hasNewObstacles = true;
  hasResizedObstacles = false;
  hasMovedObstacles = false;
  hasNewWalls = true;
  /** Whether the project's own walls are among them. */
  hasProjectWalls = false;
  /** The rows of the table of walls that come before the scene's edges. */
  wallCount: Int = 0;
}

function resizeObstacles(obstacles: ObstacleTable, count: Int): void {
  obstacles.x = resized(obstacles.x, count);
  obstacles.y = resized(obstacles.y, count);
  obstacles.radius = resized(obstacles.radius, count);
}

export function countObstacles(level: Level, obstacles: ObstacleTable, count: Int): void {
  if (count !== obstacles.x.length) level.hasNewObstacles = true;
  resizeObstacles(obstacles, count);
}

export function noteObstacle(
  level: Level,
  obstacles: ObstacleTable,
  row: Int,
  x: number,
  y: number,
  radius: number,
): void {
  if (radius !== obstacles.radius[row]) level.hasResizedObstacles = true;
  if (x !== obstacles.x[row] || y !== obstacles.y[row]) level.hasMovedObstacles = true;
  obstacles.x[row] = x;
  obstacles.y[row] = y;
  obstacles.radius[row] = radius;
}

export function followObstacles(contacts: Contacts, obstacles: ObstacleTable): void {
  const count = obstacles.x.length;
  for (let row = 0; row < count; row++) followObstacle(contacts, row, obstacles.x[row]!, obstacles.y[row]!);
}

/** `circles` has x, y and the radius for each. */
export function layObstacles(obstacles: ObstacleTable, circles: ArrayLike<number>): void {
  const count = (circles.length / 3) | 0;
  resizeObstacles(obstacles, count);
  for (let row = 0; row < count; row++) {
    obstacles.x[row] = circles[3 * row]!;
    obstacles.y[row] = circles[3 * row + 1]!;
    obstacles.radius[row] = circles[3 * row + 2]!;
  }
}
