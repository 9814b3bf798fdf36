// Whether the level hides one place from an agent. It can be asked inside a loop over neighbours, as no other loop can be run.
import { clamped, divide, magnitude, shortest } from '../arithmetic.ts';
import type { Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import { type CircleSearch, findCircles } from './circle-search.ts';
import { aim } from './point-search.ts';

function isBehindObstacle(
  tables: Tables,
  search: CircleSearch,
  x: number,
  y: number,
  sightX: number,
  sightY: number,
  periodX: number,
  periodY: number,
): boolean {
  const { obstacles } = tables;
  const count = findCircles(search, obstacles.x, obstacles.y);
  for (let index = 0; index < count; index++) {
    const row = search.found[index]!;
    const across = shortest(obstacles.x[row]! - x, periodX);
    const down = shortest(obstacles.y[row]! - y, periodY);
    const along = clamped(divide(across * sightX + down * sightY, sightX * sightX + sightY * sightY), -0.5, 0.5);
    if (magnitude(across - sightX * along, down - sightY * along) < obstacles.radius[row]!) return true;
  }
  return false;
}

function isBehindWall(
  tables: Tables,
  search: CircleSearch,
  x: number,
  y: number,
  sightX: number,
  sightY: number,
  periodX: number,
  periodY: number,
): boolean {
  const { walls } = tables;
  const count = findCircles(search, walls.x, walls.y);
  for (let index = 0; index < count; index++) {
    const row = search.found[index]!;
    const across = shortest(walls.x[row]! - x, periodX);
    const down = shortest(walls.y[row]! - y, periodY);
    const slant = sightY * walls.alongX[row]! - sightX * walls.alongY[row]!;
    const onSight = divide(down * walls.alongX[row]! - across * walls.alongY[row]!, slant);
    const onWall = divide(down * sightX - across * sightY, slant);
    if (walls.solid[row]! > 0 && slant !== 0 && Math.abs(onSight) < 0.5 && Math.abs(onWall) <= walls.radius[row]!)
      return true;
  }
  return false;
}

/** 1 if an obstacle or a wall is on the line from an agent to an offset. Both are looked for from the middle of that line. */
export function isHidden(
  tables: Tables,
  obstacles: CircleSearch,
  walls: CircleSearch,
  row: Int,
  sightX: number,
  sightY: number,
  periodX: number,
  periodY: number,
): number {
  const x = tables.agents.x[row]! + sightX / 2;
  const y = tables.agents.y[row]! + sightY / 2;
  const reach = magnitude(sightX, sightY) / 2;
  aim(walls.query, x, y, reach);
  const isWalled = isBehindWall(tables, walls, x, y, sightX, sightY, periodX, periodY);
  if (isWalled) return 1;
  aim(obstacles.query, x, y, reach);
  const isBlocked = isBehindObstacle(tables, obstacles, x, y, sightX, sightY, periodX, periodY);
  return isBlocked ? 1 : 0;
}
