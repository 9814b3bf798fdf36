// The bodies in a spawner's area, by cell. Unlike a `Grid` it can be added to, so each newcomer keeps clear of the last.
import { clamped, greater } from '../arithmetic.ts';
import { grown, type Int } from '../subset.ts';

const CELLS_PER_NEWCOMER = 4;

export class Nursery {
  /** The area. */
  left = 0.5;
  top = 0.5;
  width = 0.5;
  height = 0.5;
  /** Of a newcomer. */
  radius = 0.5;
  cellsPerUnit = 0.5;
  columns: Int = 0;
  rows: Int = 0;
  /** Each cell has a chain of entries, one for each body that a newcomer in that cell could touch. A chain ends in -1. */
  firstEntries: Int32Array = new Int32Array(0);
  nextEntries: Int32Array = new Int32Array(0);
  entryX: Float64Array = new Float64Array(0);
  entryY: Float64Array = new Float64Array(0);
  /** The body's radius and a newcomer's. */
  entryReach: Float64Array = new Float64Array(0);
  entryCount: Int = 0;
  /** The place that was last chosen. */
  x = 0.5;
  y = 0.5;
}

/** Begins a wave of `count` agents. Then note everyone in the scene, and place each newcomer. */
export function openNursery(
  nursery: Nursery,
  left: number,
  top: number,
  width: number,
  height: number,
  radius: number,
  count: number,
): void {
  const wanted = CELLS_PER_NEWCOMER * count;
  nursery.left = left;
  nursery.top = top;
  nursery.width = width;
  nursery.height = height;
  nursery.radius = radius;
  const cellSize = greater(2 * radius, greater(Math.sqrt((width * height) / wanted), (width + height) / wanted));
  nursery.cellsPerUnit = 1 / cellSize;
  nursery.columns = (Math.floor(width / cellSize) | 0) + 1;
  nursery.rows = (Math.floor(height / cellSize) | 0) + 1;
  nursery.entryCount = 0;
  const cellCount = nursery.columns * nursery.rows;
  nursery.firstEntries = grown(nursery.firstEntries, cellCount);
  for (let cell = 0; cell < cellCount; cell++) nursery.firstEntries[cell] = -1;
}

function nurseryColumn(nursery: Nursery, x: number): Int {
  return clamped((x - nursery.left) * nursery.cellsPerUnit, 0, nursery.columns - 1) | 0;
}

function nurseryRow(nursery: Nursery, y: number): Int {
  return clamped((y - nursery.top) * nursery.cellsPerUnit, 0, nursery.rows - 1) | 0;
}

function addToCell(nursery: Nursery, cell: Int, x: number, y: number, reach: number): void {
  const entry = nursery.entryCount;
  nursery.entryCount++;
  if (entry === nursery.nextEntries.length) {
    nursery.nextEntries = grown(nursery.nextEntries, entry + 1);
    nursery.entryX = grown(nursery.entryX, entry + 1);
    nursery.entryY = grown(nursery.entryY, entry + 1);
    nursery.entryReach = grown(nursery.entryReach, entry + 1);
  }
  nursery.nextEntries[entry] = nursery.firstEntries[cell]!;
  nursery.firstEntries[cell] = entry;
  nursery.entryX[entry] = x;
  nursery.entryY[entry] = y;
  nursery.entryReach[entry] = reach;
}

/** A body that is far from the area is passed over. */
export function noteBystander(nursery: Nursery, x: number, y: number, radius: number): void {
  const reach = radius + nursery.radius;
  if (x + reach < nursery.left || x - reach > nursery.left + nursery.width) return;
  if (y + reach < nursery.top || y - reach > nursery.top + nursery.height) return;
  const firstColumn = nurseryColumn(nursery, x - reach);
  const endColumn = nurseryColumn(nursery, x + reach) + 1;
  const endRow = nurseryRow(nursery, y + reach) + 1;
  for (let row = nurseryRow(nursery, y - reach); row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++)
      addToCell(nursery, row * nursery.columns + column, x, y, reach);
  }
}

/** How many bodies a newcomer at this place would overlap, up to `most`. */
export function countOverlaps(nursery: Nursery, x: number, y: number, most: Int): Int {
  let count: Int = 0;
  let entry = nursery.firstEntries[nurseryRow(nursery, y) * nursery.columns + nurseryColumn(nursery, x)]!;
  while (entry >= 0 && count < most) {
    const across = nursery.entryX[entry]! - x;
    const down = nursery.entryY[entry]! - y;
    count += +(across * across + down * down < nursery.entryReach[entry]! * nursery.entryReach[entry]!);
    entry = nursery.nextEntries[entry]!;
  }
  return count;
}
