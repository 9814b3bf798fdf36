import { fillStart } from '../arithmetic.ts';
import { grown, type Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import { Body, findSurfaces, gapTo, type Surfaces } from './surfaces.ts';
import { radiusOf } from './tolerances.ts';

/** In radii of the agent: how far it looks for a surface. */
const WIDEST_CLEARING = 8;
/** A clearing is taken to be this much smaller than it is, to be safe from rounding. */
const CAUTION = 0.99;

/** For each agent, a circle that no surface enters. While its step stays in there, it needs no sweep. */
export class Clearings {
  /** x, y and the radius for each. */
  circles: Float64Array = new Float64Array(0);
  /** Set it when a surface has moved. */
  isStale = false;
  hasSolidEdges = false;
  /** The rows that the last sift kept. */
  sifted: Int32Array = new Int32Array(0);
  body = new Body();
}

function moveClearing(circles: Float64Array, row: Int, before: Int): void {
  circles[3 * row] = circles[3 * before]!;
  circles[3 * row + 1] = circles[3 * before + 1]!;
  circles[3 * row + 2] = circles[3 * before + 2]!;
}

/** A clearing is true whoever has it, so a newcomer may keep the one that it finds. */
export function renumberClearings(clearings: Clearings, rowsBefore: Int32Array, count: Int): void {
  clearings.circles = grown(clearings.circles, 3 * count);
  clearings.sifted = grown(clearings.sifted, count);
  const { circles } = clearings;
  // In this order none lands on one that has yet to move.
  for (let row = 0; row < count; row++) {
    if (rowsBefore[row]! > row) moveClearing(circles, row, rowsBefore[row]!);
  }
  for (let fromEnd = 0; fromEnd < count; fromEnd++) {
    const row = count - 1 - fromEnd;
    if (rowsBefore[row]! < row && rowsBefore[row]! >= 0) moveClearing(circles, row, rowsBefore[row]!);
  }
}

function surveyClearing(clearings: Clearings, surfaces: Surfaces, tables: Tables, row: Int): void {
  const { circles, body } = clearings;
  const { agents, scene } = tables;
  let room = WIDEST_CLEARING * radiusOf(tables, row);
  body.x = agents.startX[row]!;
  body.y = agents.startY[row]!;
  const count = findSurfaces(surfaces, body, room);
  for (let index = 0; index < count; index++) {
    const gap = gapTo(surfaces, surfaces.search.found[index]!, body, 0);
    if (gap < room) room = gap;
  }
  const isOutside = body.x < 0 || body.y < 0 || body.x > scene.width[0]! || body.y > scene.height[0]!;
  circles[3 * row] = body.x;
  circles[3 * row + 1] = body.y;
  circles[3 * row + 2] = clearings.hasSolidEdges && isOutside ? 0 : room * CAUTION;
}

/** Lists in `sifted` the solid agents, and those whose step may bring them near a surface. Gives their number. */
export function sift(clearings: Clearings, surfaces: Surfaces, tables: Tables, agentCount: Int): Int {
  const { circles, sifted } = clearings;
  const { x, y, startX, startY, touching, group } = tables.agents;
  const { radius, solid } = tables.groups;
  if (clearings.isStale) fillStart(circles, circles.length, 0);
  clearings.isStale = false;
  let count: Int = 0;
  for (let row = 0; row < agentCount; row++) {
    const own = group[row]! | 0;
    if (touching[row] === 0 && solid[own] === 0) {
      const needed = radius[own]! + Math.abs(x[row]! - startX[row]!) + Math.abs(y[row]! - startY[row]!);
      const across = startX[row]! - circles[3 * row]!;
      const down = startY[row]! - circles[3 * row + 1]!;
      const spare = circles[3 * row + 2]! - needed;
      if (spare > 0 && across * across + down * down < spare * spare) continue;
      surveyClearing(clearings, surfaces, tables, row);
      if (circles[3 * row + 2]! > needed) continue;
    }
    sifted[count] = row;
    count++;
  }
  return count;
}
