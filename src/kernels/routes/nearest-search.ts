// Finds which of some agents is nearest to another by the way there. It tries them in the order of the straight line, and
// stops when that is longer than the best route. One search runs at a time, for a counted amount of work in each step.
import { greater, magnitude } from '../arithmetic.ts';
import { Heap, popHeap, pushHeap } from '../fields/heap.ts';
import type { PointSearch } from '../search/point-search.ts';
import { grown, type Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import { type Atlas, findChart } from './atlas.ts';
import { AIM_CLEARANCE, findStand, isClearTo, placeAtStart, placeBody } from './casts.ts';
import { CAST_WORK } from './lookout.ts';
import { aimTree, canImprove, growTree, plantTree, RouteTree } from './tree.ts';

/** An agent's urgency is the seconds since its last answer, and this much more while it has nobody to go to. */
export const URGENT = 1000000;
/** In place of a serial number. */
export const NOBODY = -1;

/** The work that a second may take, more for each agent with nobody to go to, and more as one search drags on. */
const SEEKING_PER_SECOND = 1000000;
const SEEKING_PER_URGENT = 30000;
const SEEKING_GROWTH = 4;
const GLANCE_WORK = 0.25;
const LISTING_WORK = 4;

const IDLE: Int = 0;
const CHOOSING: Int = 1;
const MEASURING: Int = 2;
const ANSWERED: Int = 3;

export class NearestSearch {
  phase: Int = 0;
  /** Whom the search is for, and which node of its brain. It is given up unless that asks again in each step. */
  askerGroup = 0;
  askerSerial = 0;
  askerNode: Int = 0;
  isAskedFor = false;
  radius = 0.5;
  /** Its root is where the asker was. */
  tree = new RouteTree();

  /** The candidates, as they were when it began. `untried` has their places in these lists. */
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  group: Float64Array = new Float64Array(0);
  serial: Float64Array = new Float64Array(0);
  untried = new Heap();
  candidate: Int = 0;
  /** The best so far, and the length of the way to it. While none can be reached, it is the nearest in a straight line. */
  best: Int = 0;
  shortest = 0.5;

  /** The last answer that was given. */
  chosenGroup = 0;
  chosenSerial = 0;

  /** The work that this step may do, and that which the present search took in earlier steps. */
  allowance = 0.5;
  spent = 0.5;
  /** Of those who were kept waiting: the greatest urgency, and how many have nobody to go to. */
  mostUrgency = 0;
  urgentCount = 0;
  /** Less urgency than this must wait, so that the first rows cannot take all the work. */
  leastServed = 0;
}

function measureNext(search: NearestSearch, atlas: Atlas, chart: Int): void {
  const { tree, untried } = search;
  if (untried.count === 0 || untried.priorities[0]! >= search.shortest) {
    search.phase = ANSWERED;
    return;
  }
  search.candidate = popHeap(untried);
  tree.work += CAST_WORK;
  const hasRoom = findStand(atlas.barriers, search.x[search.candidate]!, search.y[search.candidate]!, search.radius);
  if (!hasRoom) return;
  aimTree(tree, atlas, atlas.charts[chart]!.corners, atlas.barriers.stand.x, atlas.barriers.stand.y);
  // A route that is no shorter than the best is not worth finding.
  if (tree.best > search.shortest) tree.best = search.shortest;
  search.phase = MEASURING;
}

function seekOn(search: NearestSearch, atlas: Atlas): void {
  const { tree } = search;
  const chart = findChart(atlas, search.radius);
  while (search.phase !== ANSWERED && tree.work < search.allowance) {
    if (search.phase === CHOOSING) {
      measureNext(search, atlas, chart);
    } else if (canImprove(tree)) {
      growTree(tree, atlas, atlas.charts[chart]!);
    } else {
      if (tree.best < search.shortest) search.best = search.candidate;
      search.shortest = tree.best;
      search.phase = CHOOSING;
    }
  }
}

/** Call after the thinks of each step, and then `askForNearest` for each agent that has some urgency. */
export function resumeSeeking(search: NearestSearch, atlas: Atlas, seconds: number, hasNewLevel: boolean): void {
  const { tree } = search;
  const paid = hasNewLevel ? tree.isPaidFor.length : 0;
  for (let corner = 0; corner < paid; corner++) tree.isPaidFor[corner] = 0;
  if (hasNewLevel || !search.isAskedFor) search.phase = IDLE;
  search.spent = search.phase === IDLE ? 0 : search.spent + tree.work;
  const perSecond = SEEKING_PER_SECOND + SEEKING_PER_URGENT * search.urgentCount + SEEKING_GROWTH * search.spent;
  search.allowance = perSecond * seconds;
  search.leastServed = search.mostUrgency / 2;
  search.mostUrgency = 0;
  search.urgentCount = 0;
  search.isAskedFor = false;
  tree.work = 0;
  if (search.phase !== IDLE) seekOn(search, atlas);
}

/** The row of the member that is nearest in a straight line, or -1. */
function glanceAround(tables: Tables, among: PointSearch, row: Int): Int {
  const { x, y } = tables.agents;
  const { rows, count } = among.members;
  let nearest: Int = -1;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    const other = rows[index]!;
    const across = x[other]! - x[row]!;
    const down = y[other]! - y[row]!;
    if (other === row || across * across + down * down >= least) continue;
    least = across * across + down * down;
    nearest = other;
  }
  return nearest;
}

function queueCandidates(search: NearestSearch, tables: Tables, among: PointSearch, row: Int, nearest: Int): void {
  const { agents } = tables;
  const { rows, count } = among.members;
  search.x = grown(search.x, count);
  search.y = grown(search.y, count);
  search.group = grown(search.group, count);
  search.serial = grown(search.serial, count);
  search.untried.count = 0;
  for (let index = 0; index < count; index++) {
    const other = rows[index]!;
    search.x[index] = agents.x[other]!;
    search.y[index] = agents.y[other]!;
    search.group[index] = agents.group[other]!;
    search.serial[index] = agents.serial[other]!;
    if (other === nearest) search.best = index;
    if (other !== row)
      pushHeap(search.untried, index, magnitude(search.x[index]! - agents.x[row]!, search.y[index]! - agents.y[row]!));
  }
  search.tree.work += LISTING_WORK * count;
}

/** Whether it has an answer already. Otherwise it begins a search, unless one is under way. */
function beginSeeking(
  search: NearestSearch,
  atlas: Atlas,
  tables: Tables,
  among: PointSearch,
  row: Int,
  node: Int,
): boolean {
  const { agents } = tables;
  const { barriers } = atlas;
  const radius = tables.groups.radius[agents.group[row]! | 0]!;
  const nearest = glanceAround(tables, among, row);
  search.tree.work += GLANCE_WORK * among.members.count + CAST_WORK;
  search.chosenSerial = NOBODY;
  if (nearest < 0) return true;
  search.chosenGroup = agents.group[nearest]!;
  search.chosenSerial = agents.serial[nearest]!;
  if (among.members.count === 1) return true;
  placeBody(barriers, agents.x[row]!, agents.y[row]!, radius * AIM_CLEARANCE);
  const isInPlainView = isClearTo(barriers, agents.x[nearest]!, agents.y[nearest]!);
  if (isInPlainView || search.phase !== IDLE) return isInPlainView;
  search.phase = CHOOSING;
  search.askerGroup = agents.group[row]!;
  search.askerSerial = agents.serial[row]!;
  search.askerNode = node;
  search.radius = radius;
  search.shortest = Infinity;
  search.spent = 0;
  queueCandidates(search, tables, among, row, nearest);
  const chart = findChart(atlas, radius);
  placeAtStart(barriers, agents.x[row]!, agents.y[row]!, radius);
  plantTree(search.tree, atlas, atlas.charts[chart]!.corners, barriers.body.x, barriers.body.y);
  seekOn(search, atlas);
  return false;
}

function isSeekingFor(search: NearestSearch, tables: Tables, row: Int, node: Int): boolean {
  const isAsker = search.askerGroup === tables.agents.group[row] && search.askerSerial === tables.agents.serial[row];
  return search.phase !== IDLE && isAsker && search.askerNode === node;
}

/** Whether there is an answer, in `chosenGroup` and `chosenSerial`. If not, ask again in the next step. */
export function askForNearest(
  search: NearestSearch,
  atlas: Atlas,
  tables: Tables,
  among: PointSearch,
  row: Int,
  node: Int,
  urgency: number,
): boolean {
  const hasTurn = urgency >= search.leastServed && search.tree.work < search.allowance;
  if (!isSeekingFor(search, tables, row, node) && (hasTurn || among.members.count === 0)) {
    const isAnswered = beginSeeking(search, atlas, tables, among, row, node);
    if (isAnswered) return true;
  }
  if (isSeekingFor(search, tables, row, node)) {
    search.isAskedFor = true;
    if (search.phase === ANSWERED) {
      search.phase = IDLE;
      search.chosenGroup = search.group[search.best]!;
      search.chosenSerial = search.serial[search.best]!;
      return true;
    }
  }
  search.mostUrgency = greater(search.mostUrgency, urgency);
  search.urgentCount += +(urgency >= URGENT);
  return false;
}

/** The row of an agent, or -1 if it is not among the members. Those are in the order of their groups and serial numbers. */
export function rowAmong(tables: Tables, among: PointSearch, group: number, serial: number): number {
  const { agents } = tables;
  const { rows, count } = among.members;
  let low: Int = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    const row = rows[middle]!;
    if (agents.group[row] === group && agents.serial[row] === serial) return row;
    if (agents.group[row]! < group || (agents.group[row] === group && agents.serial[row]! < serial)) low = middle + 1;
    else high = middle;
  }
  return -1;
}
