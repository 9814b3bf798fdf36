import { clamped, fillStart, greater, lesser, magnitude } from '../arithmetic.ts';
import { grown, type Int, resized } from '../subset.ts';
import type { CellTable, FieldTable } from '../tables.ts';

/** Square cells that cover the scene, row after row. */
export class FieldGrid {
  /** The side of one. */
  cell = 0;
  columns: Int = 0;
  rows: Int = 0;
}

/** The cells that `listNear` found, each with the offset from the piece to its centre. */
export class NearCells {
  cells: Int32Array = new Int32Array(0);
  offsetX: Float64Array = new Float64Array(0);
  offsetY: Float64Array = new Float64Array(0);
  distances: Float64Array = new Float64Array(0);
}

export function columnOf(grid: FieldGrid, index: Int): Int {
  return index - rowOf(grid, index) * grid.columns;
}

export function rowOf(grid: FieldGrid, index: Int): Int {
  return (index / grid.columns) | 0;
}

function shareOf(part: number, whole: number, otherwise: number): number {
  return whole === 0 ? otherwise : clamped(part / whole, 0, 1);
}

/** The first of the columns or rows that lie within reach of a stretch. */
function firstNear(grid: FieldGrid, start: number, end: number, reach: number, count: Int): Int {
  return clamped(Math.floor((lesser(start, end) - reach) / grid.cell), 0, count) | 0;
}

/** The one after their last. */
function pastNear(grid: FieldGrid, start: number, end: number, reach: number, count: Int): Int {
  return clamped(Math.floor((greater(start, end) + reach) / grid.cell) + 1, 0, count) | 0;
}

/** Lists each cell whose centre is within `reach` of a straight piece, and gives their number. */
export function listNear(
  nearCells: NearCells,
  grid: FieldGrid,
  startX: number,
  startY: number,
  endX: number,
  endY: number,
  reach: number,
): Int {
  const alongX = endX - startX;
  const alongY = endY - startY;
  const squaredLength = alongX * alongX + alongY * alongY;
  const pastRow = pastNear(grid, startY, endY, reach, grid.rows);
  let count: Int = 0;
  for (let row = firstNear(grid, startY, endY, reach, grid.rows); row < pastRow; row++) {
    const y = (row + 0.5) * grid.cell;
    // Only the stretch of the piece that is near this row counts, so a long slanting piece costs no more than a level one.
    const fromX = startX + alongX * shareOf(y - reach - startY, alongY, 0);
    const toX = startX + alongX * shareOf(y + reach - startY, alongY, 1);
    const firstColumn = firstNear(grid, fromX, toX, reach, grid.columns);
    const pastColumn = pastNear(grid, fromX, toX, reach, grid.columns);
    const most = count + pastColumn - firstColumn;
    nearCells.cells = grown(nearCells.cells, most);
    nearCells.offsetX = grown(nearCells.offsetX, most);
    nearCells.offsetY = grown(nearCells.offsetY, most);
    nearCells.distances = grown(nearCells.distances, most);
    for (let column = firstColumn; column < pastColumn; column++) {
      const x = (column + 0.5) * grid.cell;
      const along = shareOf((x - startX) * alongX + (y - startY) * alongY, squaredLength, 0);
      const offsetX = x - startX - along * alongX;
      const offsetY = y - startY - along * alongY;
      const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
      if (!(distance <= reach)) continue;
      nearCells.cells[count] = row * grid.columns + column;
      nearCells.offsetX[count] = offsetX;
      nearCells.offsetY[count] = offsetY;
      nearCells.distances[count] = distance;
      count++;
    }
  }
  return count;
}

/** Makes it a flow for this grid that goes nowhere. */
export function stillFlow(flow: CellTable, grid: FieldGrid): void {
  const count = grid.columns * grid.rows;
  flow.x = resized(flow.x, count);
  flow.y = resized(flow.y, count);
  flow.distance = resized(flow.distance, count);
  fillStart(flow.x, count, 0);
  fillStart(flow.y, count, 0);
  fillStart(flow.distance, count, Infinity);
}

export function pointAlong(x: Float64Array, y: Float64Array, index: Int, towardsX: number, towardsY: number): void {
  const length = magnitude(towardsX, towardsY);
  x[index] = length > 0 ? towardsX / length : 0;
  y[index] = length > 0 ? towardsY / length : 0;
}

/** Copies a flow to where brains read it: the cells from `first` on, and a row of the table of fields. */
export function storeFlow(
  fields: FieldTable,
  row: Int,
  cells: CellTable,
  first: Int,
  grid: FieldGrid,
  flow: CellTable,
): void {
  const count = flow.x.length;
  fields.cell = grown(fields.cell, row + 1);
  fields.columns = grown(fields.columns, row + 1);
  fields.rows = grown(fields.rows, row + 1);
  fields.first = grown(fields.first, row + 1);
  fields.cell[row] = grid.cell;
  fields.columns[row] = grid.columns;
  fields.rows[row] = grid.rows;
  fields.first[row] = first;
  cells.x = grown(cells.x, first + count);
  cells.y = grown(cells.y, first + count);
  cells.distance = grown(cells.distance, first + count);
  for (let index = 0; index < count; index++) {
    cells.x[first + index] = flow.x[index]!;
    cells.y[first + index] = flow.y[index]!;
    cells.distance[first + index] = flow.distance[index]!;
  }
}

/** Adds what a filled field has to its row. */
export function storeGoal(fields: FieldTable, row: Int, x: number, y: number, straightReach: number): void {
  fields.x = grown(fields.x, row + 1);
  fields.y = grown(fields.y, row + 1);
  fields.straightReach = grown(fields.straightReach, row + 1);
  fields.x[row] = x;
  fields.y[row] = y;
  fields.straightReach[row] = straightReach;
}
