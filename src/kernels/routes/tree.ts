// A tree of shortest routes to one root. It is grown by A* from the root towards a start, and can then be grown on towards
// another, which is how agents with one goal share the work (Silver's reverse resumable A*, 2005).
import { magnitude } from '../arithmetic.ts';
import { Heap, popHeap, pushHeap } from '../fields/heap.ts';
import { grown, type Int } from '../subset.ts';
import { type Atlas, type Chart, linkCorner } from './atlas.ts';
import { isClearTo, LEG_CLEARANCE, placeBody } from './casts.ts';
import { type Corners, distanceToCorner } from './corners.ts';
import { CAST_WORK, lookFromPoint } from './lookout.ts';

/** In place of a corner. */
export const THE_ROOT: Int = -1;
const SETTLING_WORK = 12;
/** Marks are counted up, so that none need be cleared. Before they could overflow, they all are. */
const LAST_MARK: Int = 1000000000;

export class RouteTree {
  rootX = 0;
  rootY = 0;
  /** For each corner: its distance from the root, and the next corner on the way there. */
  distances: Float64Array = new Float64Array(0);
  parents: Int32Array = new Int32Array(0);
  /** `mark` where a corner has been reached, and one more where its distance is final. */
  marks: Int32Array = new Int32Array(0);
  mark: Int = 0;
  frontier = new Heap();
  spare = new Heap();
  /** 1 while it grows towards each start in turn. It is 0 where there are so many that it is quicker to grow all round. */
  pull = 1;

  /** The start that it is growing towards. */
  startX = 0;
  startY = 0;
  /** `entryMark` for each corner that can be reached straight from the start. */
  entries: Int32Array = new Int32Array(0);
  entryMark: Int = 0;
  /** The first corner of the best route from the start so far, and that route's length. */
  entry: Int = 0;
  best = 0;
  /** Whether that was known to be the best as soon as the tree was aimed. */
  isGrown = false;

  /** All the work that has been done, of which the router takes what it has allowed for. */
  work = 0;
  /**
   * 1 for each corner whose linking has been counted since the level changed. Whether the atlas really had to find the
   * links depends on what was searched before a snapshot was restored, so that must not count.
   */
  isPaidFor: Float64Array = new Float64Array(0);
}

function reachCorner(tree: RouteTree, corners: Corners, corner: Int, parent: Int, distance: number): void {
  tree.marks[corner] = tree.mark;
  tree.distances[corner] = distance;
  tree.parents[corner] = parent;
  pushHeap(tree.frontier, corner, distance + tree.pull * distanceToCorner(corners, corner, tree.startX, tree.startY));
}

export function plantTree(tree: RouteTree, atlas: Atlas, corners: Corners, x: number, y: number): void {
  tree.distances = grown(tree.distances, corners.count);
  tree.parents = grown(tree.parents, corners.count);
  tree.marks = grown(tree.marks, corners.count);
  tree.entries = grown(tree.entries, corners.count);
  tree.isPaidFor = grown(tree.isPaidFor, corners.count);
  if (tree.mark > LAST_MARK || tree.entryMark > LAST_MARK) {
    const size = tree.marks.length;
    for (let corner = 0; corner < size; corner++) {
      tree.marks[corner] = 0;
      tree.entries[corner] = 0;
    }
    tree.mark = 0;
    tree.entryMark = 0;
  }
  tree.rootX = x;
  tree.rootY = y;
  tree.mark += 2;
  tree.frontier.count = 0;
  const { lookout } = atlas;
  lookFromPoint(lookout, atlas.barriers, corners, x, y);
  tree.work += lookout.work;
  const { found, count } = lookout;
  for (let index = 0; index < count; index++)
    reachCorner(tree, corners, found[index]!, THE_ROOT, distanceToCorner(corners, found[index]!, x, y));
}

function tryEntry(tree: RouteTree, corners: Corners, corner: Int): void {
  const length = tree.distances[corner]! + distanceToCorner(corners, corner, tree.startX, tree.startY);
  if (length >= tree.best) return;
  tree.best = length;
  tree.entry = corner;
}

/** Orders the frontier for the present start. */
function sortFrontier(tree: RouteTree, corners: Corners): void {
  const { frontier, spare } = tree;
  const { count } = frontier;
  spare.items = grown(spare.items, count);
  for (let slot = 0; slot < count; slot++) spare.items[slot] = frontier.items[slot]!;
  frontier.count = 0;
  for (let slot = 0; slot < count; slot++) {
    const corner = spare.items[slot]!;
    if (tree.marks[corner] !== tree.mark) continue;
    pushHeap(
      frontier,
      corner,
      tree.distances[corner]! + tree.pull * distanceToCorner(corners, corner, tree.startX, tree.startY),
    );
  }
  tree.work += 4 * count;
}

export function setPull(tree: RouteTree, corners: Corners, pull: number): void {
  if (pull === tree.pull) return;
  tree.pull = pull;
  sortFrontier(tree, corners);
}

function takeStart(tree: RouteTree, x: number, y: number): void {
  tree.startX = x;
  tree.startY = y;
  tree.entryMark++;
  tree.entry = THE_ROOT;
  tree.best = Infinity;
}

/** Whether the tree must grow before it is known how good a way in this is. */
function addEntry(tree: RouteTree, corners: Corners, corner: Int): boolean {
  tree.entries[corner] = tree.entryMark;
  if (tree.marks[corner] !== tree.mark + 1) return true;
  tryEntry(tree, corners, corner);
  return false;
}

/** Turns the tree towards a start from which only the route by one corner is wanted. That spares it a look round. */
export function aimTreeBy(tree: RouteTree, corners: Corners, x: number, y: number, corner: Int): void {
  takeStart(tree, x, y);
  if (addEntry(tree, corners, corner) && tree.pull > 0) sortFrontier(tree, corners);
  tree.isGrown = tree.best < Infinity;
}

/** Whether the best route goes on past its first corner. If it turns back, it goes there for nothing. */
export function goesPastEntry(tree: RouteTree, corners: Corners): boolean {
  const { entry } = tree;
  const parent = tree.parents[entry]!;
  const inX = corners.x[entry]! - tree.startX;
  const inY = corners.y[entry]! - tree.startY;
  const outX = (parent === THE_ROOT ? tree.rootX : corners.x[parent]!) - corners.x[entry]!;
  const outY = (parent === THE_ROOT ? tree.rootY : corners.y[parent]!) - corners.y[entry]!;
  const inSense = inX * corners.normalY[entry]! - inY * corners.normalX[entry]!;
  return inSense * (outX * corners.normalY[entry]! - outY * corners.normalX[entry]!) > 0;
}

export function aimTree(tree: RouteTree, atlas: Atlas, corners: Corners, x: number, y: number): void {
  const { lookout, barriers } = atlas;
  takeStart(tree, x, y);
  tree.isGrown = true;
  tree.work += CAST_WORK;
  placeBody(barriers, x, y, corners.radius * LEG_CLEARANCE);
  if (isClearTo(barriers, tree.rootX, tree.rootY)) {
    tree.best = magnitude(tree.rootX - x, tree.rootY - y);
    return;
  }
  lookFromPoint(lookout, barriers, corners, x, y);
  tree.work += lookout.work;
  const { found, count } = lookout;
  for (let index = 0; index < count; index++) {
    if (addEntry(tree, corners, found[index]!)) tree.isGrown = false;
  }
  if (!tree.isGrown && tree.pull > 0) sortFrontier(tree, corners);
}

/** Whether a better route from the start could still be found. */
export function canImprove(tree: RouteTree): boolean {
  return !tree.isGrown && tree.frontier.count > 0 && tree.frontier.priorities[0]! < tree.best;
}

/** Makes the distance of the frontier's most promising corner final, and gives it. It gives -1 if that was so already. */
export function growTree(tree: RouteTree, atlas: Atlas, chart: Chart): Int {
  const corner = popHeap(tree.frontier);
  const { marks, distances, mark } = tree;
  const { corners } = chart;
  tree.work += SETTLING_WORK;
  if (marks[corner] !== mark) return -1;
  marks[corner] = mark + 1;
  if (tree.entries[corner] === tree.entryMark) tryEntry(tree, corners, corner);
  linkCorner(atlas, chart, corner);
  const first = chart.firstLink[corner]!;
  const end = chart.endLink[corner]!;
  const x = corners.x[corner]!;
  const y = corners.y[corner]!;
  for (let link = first; link < end; link++) {
    const other = chart.links[link]!;
    if (marks[other] === mark + 1) continue;
    const distance = distances[corner]! + distanceToCorner(corners, other, x, y);
    if (marks[other] !== mark || distance < distances[other]!) reachCorner(tree, corners, other, corner, distance);
  }
  tree.work += end - first + (1 - tree.isPaidFor[corner]!) * chart.linkingWork[corner]!;
  tree.isPaidFor[corner] = 1;
  return corner;
}
