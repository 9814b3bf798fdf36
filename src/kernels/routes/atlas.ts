// What is known of a level. Links are worked out when a search first needs them, and all of it follows from the level
// alone, so a snapshot need not hold it.
import { grown, type Int } from '../subset.ts';
import type { ObstacleTable, WallTable } from '../tables.ts';
import { Barriers, takeBarriers } from './barriers.ts';
import { clearShare, LEG_CLEARANCE } from './casts.ts';
import { Corners, cutCorners } from './corners.ts';
import { Lookout, lookFromCorner } from './lookout.ts';

const MOST_CHARTS: Int = 16;
/** In radii of the body. More room than this beside a corner is of no use. */
export const AMPLE_ROOM = 4;

/** A visibility graph, for bodies of one radius. */
export class Chart {
  corners = new Corners();
  /** For each corner, its stretch of `links`. It starts at -1 until that is known. */
  firstLink: Int32Array = new Int32Array(0);
  endLink: Int32Array = new Int32Array(0);
  links: Int32Array = new Int32Array(0);
  linkCount: Int = 0;
  /** For each corner, the work that its links took to find. */
  linkingWork: Float64Array = new Float64Array(0);
  /** For each corner, how far a body can move out from it, or -1 until that is known. */
  rooms: Float64Array = new Float64Array(0);
}

export class Atlas {
  barriers = new Barriers();
  lookout = new Lookout();
  charts: Chart[] = [];
  /** The chart that is drawn over next. */
  oldest: Int = 0;
}

/** The periods are the size of a scene that wraps, or zero. */
export function surveyLevel(
  atlas: Atlas,
  obstacles: ObstacleTable,
  walls: WallTable,
  periodX: number,
  periodY: number,
): void {
  takeBarriers(atlas.barriers, obstacles, walls, periodX, periodY);
  const count = atlas.charts.length;
  for (let index = 0; index < count; index++) atlas.charts[index]!.corners.radius = -1;
  atlas.oldest = 0;
}

function drawChart(chart: Chart, barriers: Barriers, radius: number): void {
  cutCorners(chart.corners, barriers, radius);
  const { count } = chart.corners;
  chart.firstLink = grown(chart.firstLink, count);
  chart.endLink = grown(chart.endLink, count);
  chart.linkingWork = grown(chart.linkingWork, count);
  chart.rooms = grown(chart.rooms, count);
  chart.linkCount = 0;
  for (let corner = 0; corner < count; corner++) {
    chart.firstLink[corner] = -1;
    chart.rooms[corner] = -1;
  }
}

/** Gives the place in `charts` of the one for this radius, which it draws if need be. */
export function findChart(atlas: Atlas, radius: number): Int {
  const { charts, oldest } = atlas;
  const count = charts.length;
  for (let index = 0; index < count; index++) {
    if (charts[index]!.corners.radius === radius) return index;
  }
  if (oldest === count) charts.push(new Chart());
  drawChart(charts[oldest]!, atlas.barriers, radius);
  atlas.oldest = oldest + 1 < MOST_CHARTS ? oldest + 1 : 0;
  return oldest;
}

/** Makes sure that a corner's links are known. */
export function linkCorner(atlas: Atlas, chart: Chart, corner: Int): void {
  if (chart.firstLink[corner]! >= 0) return;
  const { lookout } = atlas;
  lookFromCorner(lookout, atlas.barriers, chart.corners, corner);
  const { count } = lookout;
  const first = chart.linkCount;
  chart.linkCount += count;
  chart.links = grown(chart.links, chart.linkCount);
  for (let index = 0; index < count; index++) chart.links[first + index] = lookout.found[index]!;
  chart.firstLink[corner] = first;
  chart.endLink[corner] = chart.linkCount;
  chart.linkingWork[corner] = lookout.work;
}

export function roomBeside(atlas: Atlas, chart: Chart, corner: Int): number {
  if (chart.rooms[corner]! >= 0) return chart.rooms[corner]!;
  const { x, y, normalX, normalY, radius } = chart.corners;
  const most = radius * AMPLE_ROOM;
  const moveX = normalX[corner]! * most;
  const moveY = normalY[corner]! * most;
  const share = clearShare(atlas.barriers, x[corner]!, y[corner]!, moveX, moveY, radius * LEG_CLEARANCE);
  chart.rooms[corner] = share * most;
  return share * most;
}
