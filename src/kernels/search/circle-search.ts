import { grown, type Int } from '../subset.ts';
import { Query } from './grid.ts';
import { addMembers } from './members.ts';
import { appendPoints, clearPoints, PointSearch, pointsMoved } from './point-search.ts';
import { sortLargestFirst } from './sorting.ts';

const CLASS_RATIO = 4;
/** A search goes farther than asked by this share, so that it answers the next ones from close by too. */
const SPARE_REACH = 0.3;

class SizeClass {
  largest = 0.5;
  centres = new PointSearch();
}

/** Finds circles whose surface is near a place. Sizes are kept apart, so one huge circle slows no search. */
export class CircleSearch {
  query = new Query();
  /** The rows that the last search found, in no set order. It may have found more than it was asked for. */
  found: Int32Array = new Int32Array(0);
  foundCount: Int = 0;
  /** What the rows in `found` are the answer to. */
  answered = new Query();
  /** How many circles there are to find. */
  size: Int = 0;
  classes: SizeClass[] = [];
  classCount: Int = 0;
}

/** Call when a circle has moved. */
export function circlesMoved(search: CircleSearch): void {
  const { classes, classCount } = search;
  for (let index = 0; index < classCount; index++) pointsMoved(classes[index]!.centres);
  search.answered.reach = -Infinity;
}

/** From now on it finds circles of these sizes, and no others. */
export function takeCircles(search: CircleSearch, radius: Float64Array, periodX: number, periodY: number): void {
  const size = radius.length;
  search.size = size;
  search.classCount = 0;
  search.found = grown(search.found, size + 1);
  const { classes, found: bySize } = search;
  for (let row = 0; row < size; row++) bySize[row] = row;
  sortLargestFirst(bySize, radius);
  for (let index = 0; index < size; index++) {
    const row = bySize[index]!;
    if (index === 0 || radius[row]! * CLASS_RATIO < classes[search.classCount - 1]!.largest) {
      if (classes.length === search.classCount) classes.push(new SizeClass());
      classes[search.classCount]!.largest = radius[row]!;
      clearPoints(classes[search.classCount]!.centres, periodX, periodY);
      search.classCount++;
    }
    addMembers(classes[search.classCount - 1]!.centres.members, row, row + 1);
  }
  circlesMoved(search);
}

function findCirclesAfresh(search: CircleSearch, x: Float64Array, y: Float64Array): Int {
  const { classes, classCount, query, answered } = search;
  answered.x = query.x;
  answered.y = query.y;
  answered.reach = query.reach * (1 + SPARE_REACH);
  search.foundCount = 0;
  for (let index = 0; index < classCount; index++) {
    const { largest, centres } = classes[index]!;
    centres.query.x = query.x;
    centres.query.y = query.y;
    centres.query.reach = answered.reach + largest;
    search.foundCount = appendPoints(centres, x, y, search.found, search.foundCount);
  }
  return search.foundCount;
}

/** Puts in `found` at least the circles that its query reaches, each once, and gives their number. */
export function findCircles(search: CircleSearch, x: Float64Array, y: Float64Array): Int {
  const { query, answered } = search;
  const across = query.x - answered.x;
  const down = query.y - answered.y;
  const spare = answered.reach - query.reach;
  // One that asks for far less would be handed far too much.
  if (spare >= 0 && spare <= query.reach && across * across + down * down <= spare * spare) return search.foundCount;
  return findCirclesAfresh(search, x, y);
}
