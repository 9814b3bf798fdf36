// A game changes an export's obstacles in place, so each step finds out what has become of them.
import { type Contacts, followObstacle } from '../contacts/contacts.ts';
import { type Int, resized } from '../subset.ts';
import { ObstacleTable } from '../tables.ts';

/** What has become of the obstacles and the walls since the last step. */
export class Level {
  hasNewObstacles = true;
  hasResizedObstacles = false;
  hasMovedObstacles = false;
  hasNewWalls = true;
  /** The obstacles that routes and fields go by: those of the first step after the level last changed. */
  surveyed = new ObstacleTable();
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

function areAlike(obstacles: ObstacleTable, others: ObstacleTable): boolean {
  const count = obstacles.x.length;
  if (count !== others.x.length) return false;
  for (let row = 0; row < count; row++) {
    const isInPlace = obstacles.x[row] === others.x[row] && obstacles.y[row] === others.y[row];
    if (!isInPlace || obstacles.radius[row] !== others.radius[row]) return false;
  }
  return true;
}

export function copyObstacles(copy: ObstacleTable, obstacles: ObstacleTable): void {
  const count = obstacles.x.length;
  resizeObstacles(copy, count);
  for (let row = 0; row < count; row++) {
    copy.x[row] = obstacles.x[row]!;
    copy.y[row] = obstacles.y[row]!;
    copy.radius[row] = obstacles.radius[row]!;
  }
}

/** Whether routes and fields must be worked out again. Obstacles that are replaced by their like are no reason to. */
export function surveyObstacles(level: Level, obstacles: ObstacleTable): boolean {
  const { surveyed } = level;
  if (!level.hasNewWalls && (!level.hasNewObstacles || areAlike(obstacles, surveyed))) return false;
  copyObstacles(surveyed, obstacles);
  return true;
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
