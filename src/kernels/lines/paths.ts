// Paths, as stretches of the table of waypoints.
import { magnitude } from '../arithmetic.ts';
import { grown, type Int } from '../subset.ts';
import type { PathTable, WaypointTable } from '../tables.ts';

/** Writes a leg from each point, from the row `first`, and gives the row after. The last of an open path has no length. */
function layWaypoints(waypoints: WaypointTable, first: Int, points: ArrayLike<number>, closed: boolean): Int {
  const end = first + (points.length >> 1);
  waypoints.x = grown(waypoints.x, end);
  waypoints.y = grown(waypoints.y, end);
  waypoints.alongX = grown(waypoints.alongX, end);
  waypoints.alongY = grown(waypoints.alongY, end);
  waypoints.length = grown(waypoints.length, end);
  waypoints.start = grown(waypoints.start, end);
  let start = 0;
  for (let row = first; row < end; row++) {
    const at = 2 * (row - first);
    const next = row + 1 < end ? at + 2 : closed ? 0 : at;
    const across = points[next]! - points[at]!;
    const down = points[next + 1]! - points[at + 1]!;
    const length = magnitude(across, down);
    waypoints.x[row] = points[at]!;
    waypoints.y[row] = points[at + 1]!;
    waypoints.alongX[row] = length > 0 ? across / length : 1;
    waypoints.alongY[row] = length > 0 ? down / length : 0;
    waypoints.length[row] = length;
    waypoints.start[row] = start;
    start += length;
  }
  return end;
}

/** As `layWaypoints`, and notes the stretch in the path's row. */
export function layPath(
  paths: PathTable,
  row: Int,
  waypoints: WaypointTable,
  first: Int,
  points: ArrayLike<number>,
  closed: boolean,
): Int {
  const end = layWaypoints(waypoints, first, points, closed);
  paths.first = grown(paths.first, row + 1);
  paths.count = grown(paths.count, row + 1);
  paths.first[row] = first;
  paths.count[row] = end - first;
  return end;
}

/** The last row from `first` to `last` that starts no farther along than `distance`, or else `first`. */
export function legAt(starts: Float64Array, first: number, last: number, distance: number): number {
  let low = first | 0;
  let high = last | 0;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle]! <= distance) low = middle;
    else high = middle - 1;
  }
  return low;
}
