import { greater, lesser, magnitude, shortest } from '../arithmetic.ts';
import { aim, findPoints, PointSearch, pointsMoved } from '../search/point-search.ts';
import { sortRows } from '../search/sorting.ts';
import { grown, type Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import type { Motion } from './impulse-solver.ts';
import { addPair, findPair, PairList } from './pair-list.ts';
import { Body, findSurfaces, gapTo, type Surfaces, timeToHit, timeToTouch } from './surfaces.ts';
import { radiusOf, SLOP } from './tolerances.ts';

/** Two that come within this share of a radius are paired, in case a third pushes them together. */
export const PAIR_MARGIN = 0.5;
/** In a heap each agent pushes only so many of those that it overlaps, which bounds the memory. */
const MOST_OVERLAPS: Int = 12;
/** A step may look at so many other agents for each solid one, and list so many pairs. A small heap gets the spare. */
const MOST_IN_REACH = 200;
const SPARE_IN_REACH = 10_000_000;
const MOST_PAIRS = 20;
const SPARE_PAIRS = 200_000;
const HALF_KEY_RANGE = 65_536;

/**
 * Lists what each solid agent may touch in this step, in an order that does not depend on the grid. A pair's normal is
 * taken where their paths meet or come closest, so fast agents neither tunnel nor hit what they would have missed.
 */
export class PairFinder {
  list = new PairList();
  /** Its members are the solid agents. */
  search = new PointSearch();
  /** The number of agents, which is also the row that stands for every surface. */
  agentCount: Int = 0;
  /** For each agent, how far from its start it can reach in this step. */
  extents: Float64Array = new Float64Array(0);
  /** False in a step's first search, which meets each pair only once. */
  mayBeListed = false;
  body = new Body();
}

/** Whether they are deep in each other. */
function pairAgents(
  finder: PairFinder,
  tables: Tables,
  motion: Motion,
  first: Int,
  second: Int,
  mayOverlap: boolean,
): boolean {
  const { list } = finder;
  const { startX, startY, key } = tables.agents;
  const touching = radiusOf(tables, first) + radiusOf(tables, second);
  const size = lesser(radiusOf(tables, first), radiusOf(tables, second));
  const x = shortest(startX[first]! - startX[second]!, finder.search.members.periodX);
  const y = shortest(startY[first]! - startY[second]!, finder.search.members.periodY);
  const velocityX = motion.x[first]! - motion.x[second]!;
  const velocityY = motion.y[first]! - motion.y[second]!;
  const start = Math.sqrt(x * x + y * y);
  const isDeep = start < touching - size * PAIR_MARGIN;
  if (isDeep && !mayOverlap) return false;
  if (finder.mayBeListed && findPair(list, first, second) >= 0) return isDeep;

  const squaredSpeed = velocityX * velocityX + velocityY * velocityY;
  const closest = greater(-(x * velocityX + y * velocityY) / (squaredSpeed > 0 ? squaredSpeed : 1), 0);
  const meeting = lesser(lesser(timeToTouch(x, y, velocityX, velocityY, touching), closest), tables.scene.dt[0]!);
  const seconds = start > touching ? meeting : 0;
  let awayX = x + velocityX * seconds;
  let awayY = y + velocityY * seconds;
  if (Math.sqrt(awayX * awayX + awayY * awayY) > touching + size * PAIR_MARGIN) return false;
  if (start === 0) {
    // Agents on one spot part in a direction that differs from pair to pair, made of the two halves of their keys.
    const upper = Math.floor(key[first]! / HALF_KEY_RANGE) - Math.floor(key[second]! / HALF_KEY_RANGE);
    awayX = upper + 0.5;
    awayY = key[first]! - key[second]! - upper * HALF_KEY_RANGE;
  }
  const distance = Math.sqrt(awayX * awayX + awayY * awayY);
  const added = addPair(list, first, second, 0);
  const pair = list.pairs[added]!;
  pair.partner = second;
  pair.normalX = distance > 0 ? awayX / distance : awayX;
  pair.normalY = distance > 0 ? awayY / distance : awayY;
  pair.gap = x * pair.normalX + y * pair.normalY - touching;
  pair.size = size;
  return isDeep;
}

/** Of each two, the one that reaches farther finds the other. Gives the number that were within reach. */
function pairWithAgents(finder: PairFinder, tables: Tables, motion: Motion, row: Int): Int {
  const { search, extents } = finder;
  const { startX, startY } = tables.agents;
  aim(search.query, startX[row]!, startY[row]!, 2 * extents[row]!);
  const count = findPoints(search, startX, startY);
  sortRows(search.found, count);
  let overlaps: Int = 0;
  for (let index = 0; index < count; index++) {
    const other = search.found[index]!;
    if (extents[other]! > extents[row]! || (extents[other] === extents[row] && other <= row)) continue;
    const first = row < other ? row : other;
    if (pairAgents(finder, tables, motion, first, row + other - first, overlaps < MOST_OVERLAPS)) overlaps++;
  }
  return count;
}

function pairWithSurfaces(finder: PairFinder, surfaces: Surfaces, tables: Tables, motion: Motion, row: Int): void {
  const { list, body, extents } = finder;
  const dt = tables.scene.dt[0]!;
  body.x = tables.agents.startX[row]!;
  body.y = tables.agents.startY[row]!;
  body.velocityX = motion.x[row]!;
  body.velocityY = motion.y[row]!;
  body.radius = radiusOf(tables, row);
  const count = findSurfaces(surfaces, body, extents[row]!);
  sortRows(surfaces.search.found, count);
  for (let index = 0; index < count; index++) {
    const surface = surfaces.search.found[index]!;
    if (findPair(list, row, -1 - surface) >= 0) continue;
    const untilHit = timeToHit(surfaces, surface, body);
    const seconds = untilHit <= dt ? untilHit : 0;
    const gapThen = gapTo(surfaces, surface, body, seconds);
    const closing = -(surfaces.normalX * body.velocityX + surfaces.normalY * body.velocityY);
    const gap = gapThen + closing * seconds;
    const passesBy = untilHit > dt && closing * dt > gap + body.radius * SLOP;
    if (passesBy || gap > extents[row]! - body.radius) continue;
    const added = addPair(list, row, -1 - surface, 0);
    const pair = list.pairs[added]!;
    pair.partner = finder.agentCount;
    pair.normalX = surfaces.normalX;
    pair.normalY = surfaces.normalY;
    // The sweep frees an agent that is inside a surface, so the solver need not.
    pair.gap = greater(gap, 0);
    pair.size = body.radius;
  }
}

/** Adds to the pairs that are in the list already. False if the agents are heaped too deeply for that. */
export function findPairs(finder: PairFinder, surfaces: Surfaces, tables: Tables, motion: Motion): boolean {
  finder.extents = grown(finder.extents, finder.agentCount);
  const { list, extents } = finder;
  const { rows, count } = finder.search.members;
  const dt = tables.scene.dt[0]!;
  pointsMoved(finder.search);
  for (let index = 0; index < count; index++) {
    const row = rows[index]!;
    extents[row] = radiusOf(tables, row) * (1 + PAIR_MARGIN) + magnitude(motion.x[row]!, motion.y[row]!) * dt;
  }
  finder.mayBeListed = list.count > 0;
  let allowance = SPARE_IN_REACH;
  for (let index = 0; index < count; index++) {
    const inReach = pairWithAgents(finder, tables, motion, rows[index]!);
    allowance += MOST_IN_REACH - inReach;
    if (allowance < 0 || list.count > SPARE_PAIRS + MOST_PAIRS * count) return false;
  }
  // Surfaces come last, so that the solver gives them the last word.
  for (let index = 0; index < count; index++) pairWithSurfaces(finder, surfaces, tables, motion, rows[index]!);
  return true;
}
