import { clamped } from '../arithmetic.ts';
import { grown, type Int } from '../subset.ts';
import { buildGrid, collectRows, Grid, Query } from './grid.ts';
import { addMembers, clearMembers, Members } from './members.ts';

/** A grid serves searches that reach from this many times less than its cell to this many times more. */
const REACH_RATIO = 2.5;
const MOST_GRIDS: Int = 8;
const SHORTEST_REACH = 1e-30;
const LONGEST_REACH = 1e100;
/** A search for the nearest starts at this many times the agent's radius, and grows by as much each time. */
export const WIDENING = 4;

/** Finds points near a place. It builds a grid for each size of search that is really made, when it is first made. */
export class PointSearch {
  query = new Query();
  /** The rows that the last search found, in no set order. */
  found: Int32Array = new Int32Array(0);
  members = new Members();
  grids: Grid[] = [];
  /** How many of the grids are of the points as they are now. */
  built: Int = 0;
  /** The last search's reach, or -1, and the grid that served it. */
  lastReach = -1;
  lastGrid: Int = 0;
}

/** Call when the points have moved. */
export function pointsMoved(search: PointSearch): void {
  search.built = 0;
  search.lastReach = -1;
}

export function clearPoints(search: PointSearch, periodX: number, periodY: number): void {
  clearMembers(search.members, periodX, periodY);
  pointsMoved(search);
}

/** After `clearPoints`: it is to find these rows too. */
export function addPoints(search: PointSearch, first: Int, end: Int): void {
  addMembers(search.members, first, end);
  search.found = grown(search.found, search.members.count + 1);
}

function chooseGrid(search: PointSearch, x: Float64Array, y: Float64Array): Int {
  const { grids, built } = search;
  const cellSize = clamped(search.query.reach, SHORTEST_REACH, LONGEST_REACH);
  let closest: Int = 0;
  let closestRatio = Infinity;
  for (let index = 0; index < built; index++) {
    const size = grids[index]!.cellSize;
    const ratio = size > cellSize ? size / cellSize : cellSize / size;
    if (ratio < closestRatio) {
      closest = index;
      closestRatio = ratio;
    }
  }
  if (closestRatio <= REACH_RATIO || built === MOST_GRIDS) return closest;
  if (grids.length === built) grids.push(new Grid());
  grids[built]!.cellSize = cellSize;
  buildGrid(grids[built]!, search.members, x, y);
  search.built++;
  return built;
}

/** Appends the rows that its query reaches to the `count` that are in `found`, and gives the new count. */
export function appendPoints(
  search: PointSearch,
  x: Float64Array,
  y: Float64Array,
  found: Int32Array,
  count: Int,
): Int {
  const { query } = search;
  if (!(query.reach >= 0) || search.members.count === 0) return count;
  if (query.reach !== search.lastReach) {
    search.lastGrid = chooseGrid(search, x, y);
    search.lastReach = query.reach;
  }
  return collectRows(search.grids[search.lastGrid]!, query, found, count);
}

/** Puts in `found` each member that its query reaches, and gives their number. */
export function findPoints(search: PointSearch, x: Float64Array, y: Float64Array): Int {
  return appendPoints(search, x, y, search.found, 0);
}

export function aim(query: Query, x: number, y: number, reach: number): void {
  query.x = x;
  query.y = y;
  query.reach = reach;
}

/** How far a search for the nearest looks at first. It must be above zero, or widening would not widen it. */
export function firstReach(radius: number): number {
  return radius > 0 ? radius * WIDENING : 1;
}
