// Where a newcomer appears: at the first of some random places that is clear, or else at the least bad.
import { clamped, HASH_RANGE, magnitude, shortest } from '../arithmetic.ts';
import { isOnSolidTile, type TileGrid } from '../lines/tiles.ts';
import { type CircleSearch, findCircles } from '../search/circle-search.ts';
import { aim } from '../search/point-search.ts';
import { hash, type Int } from '../subset.ts';
import type { ObstacleTable, Tables, WallTable } from '../tables.ts';
import { countOverlaps, type Nursery, noteBystander } from './nursery.ts';

/** A map may be mostly solid, so it tries far longer to get clear of the level than of other agents. */
const TRIES_FOR_LEVEL: Int = 300;
const TRIES_FOR_ROOM: Int = 30;
/** What counts against a place: 1 for each agent in the way up to this, and then these. */
const MOST_IN_THE_WAY: Int = 8;
const TOUCHING_LEVEL: Int = 9;
const BURIED: Int = 10;

/** `outlines` has for each closed wall 1, the number of its points, and then their x and y. */
function isInsideOutline(outlines: ArrayLike<number>, x: number, y: number): boolean {
  let at: Int = 0;
  while (at < outlines.length) {
    const first = at + 2;
    const count = outlines[at + 1]! | 0;
    let isInside = false;
    at = first + 2 * count;
    for (let point = 0; point < count; point++) {
      const start = first + 2 * point;
      const end = point + 1 < count ? start + 2 : first;
      const startY = outlines[start + 1]!;
      const endY = outlines[end + 1]!;
      if (+(startY > y) === +(endY > y)) continue;
      if (x < outlines[start]! + ((y - startY) / (endY - startY)) * (outlines[end]! - outlines[start]!))
        isInside = !isInside;
    }
    if (isInside) return true;
  }
  return false;
}

/** Of the circle that is the search's query. */
function touchesObstacle(obstacles: ObstacleTable, search: CircleSearch, periodX: number, periodY: number): boolean {
  const { x, y, reach } = search.query;
  const count = findCircles(search, obstacles.x, obstacles.y);
  for (let index = 0; index < count; index++) {
    const row = search.found[index]!;
    const distance = magnitude(shortest(obstacles.x[row]! - x, periodX), shortest(obstacles.y[row]! - y, periodY));
    if (distance < obstacles.radius[row]! + reach) return true;
  }
  return false;
}

function touchesWall(walls: WallTable, search: CircleSearch, periodX: number, periodY: number): boolean {
  const { x, y, reach } = search.query;
  const count = findCircles(search, walls.x, walls.y);
  for (let index = 0; index < count; index++) {
    const row = search.found[index]!;
    const across = shortest(walls.x[row]! - x, periodX);
    const down = shortest(walls.y[row]! - y, periodY);
    const half = walls.radius[row]!;
    const along = clamped(across * walls.alongX[row]! + down * walls.alongY[row]!, -half, half);
    const distance = magnitude(across - walls.alongX[row]! * along, down - walls.alongY[row]! * along);
    if (walls.solid[row]! > 0 && distance < reach) return true;
  }
  return false;
}

/** Leaves the place in the nursery's `x` and `y`. `key` is the newcomer's, and `furniture` the outlines to stay out of. */
export function chooseBirthplace(
  nursery: Nursery,
  key: number,
  tables: Tables,
  obstacles: CircleSearch,
  walls: CircleSearch,
  tiles: TileGrid,
  furniture: ArrayLike<number>,
  periodX: number,
  periodY: number,
): void {
  let leastFault: Int = BURIED + 1;
  let clearTries: Int = 0;
  for (let tries = 0; tries < TRIES_FOR_LEVEL; tries++) {
    const x = nursery.left + nursery.width * (hash(key, 2 * tries) / HASH_RANGE);
    const y = nursery.top + nursery.height * (hash(key, 2 * tries + 1) / HASH_RANGE);
    let fault: Int = BURIED;
    if (!isOnSolidTile(tiles, x, y) && !isInsideOutline(furniture, x, y)) {
      aim(obstacles.query, x, y, nursery.radius);
      aim(walls.query, x, y, nursery.radius);
      const isOnObstacle = touchesObstacle(tables.obstacles, obstacles, periodX, periodY);
      const isOnWall = touchesWall(tables.walls, walls, periodX, periodY);
      fault = isOnObstacle || isOnWall ? TOUCHING_LEVEL : countOverlaps(nursery, x, y, MOST_IN_THE_WAY);
    }
    if (fault < leastFault) {
      leastFault = fault;
      nursery.x = x;
      nursery.y = y;
    }
    clearTries += +(fault < TOUCHING_LEVEL);
    if (fault === 0 || clearTries === TRIES_FOR_ROOM) break;
  }
  noteBystander(nursery, nursery.x, nursery.y, nursery.radius);
}
