import { clamped, greater, shortest } from '../arithmetic.ts';
import { grown, type Int } from '../subset.ts';
import { Axis, divideAxis, folded, measureAxis, wantedCells } from './axis.ts';
import type { Members } from './members.ts';

const CELLS_PER_POINT: Int = 2;
const SPARE_CELLS: Int = 16;
/** A line of cells is read as one run of points, so narrow cells fit a search more closely and cost nothing more. */
const MOST_NARROWING = 4;
/** Cells are never so small that their numbers lose precision. */
const FINEST_CELL = 1e-9;
/** A search reaches a hair farther than asked, so that rounding cannot hide what lies on its edge. */
const SEARCH_SLACK = 1e-12;

/** Where a search looks. V8 would put each of these on the heap if it were an argument. */
export class Query {
  x = 0.5;
  y = 0.5;
  reach = 0.5;
}

/** A uniform grid over some points. Its size follows their number and not their spread, so a far one costs nothing. */
export class Grid {
  /** Set it before a build. */
  cellSize = 0.5;
  columns = new Axis();
  lines = new Axis();
  /** The members, cell after cell. */
  sortedRows: Int32Array = new Int32Array(0);
  sortedX: Float64Array = new Float64Array(0);
  sortedY: Float64Array = new Float64Array(0);
  /** Where each cell's points begin in the sorted arrays. */
  starts: Int32Array = new Int32Array(0);
  cellOfMember: Int32Array = new Int32Array(0);
}

function chooseCells(grid: Grid, members: Members, x: Float64Array, y: Float64Array): void {
  const { columns, lines } = grid;
  const farthestX = measureAxis(columns, x, members, members.periodX);
  const farthestY = measureAxis(lines, y, members, members.periodY);
  const budget = members.count * CELLS_PER_POINT + SPARE_CELLS;
  lines.size = greater(grid.cellSize, greater(greater(farthestX, farthestY), FINEST_CELL) * FINEST_CELL);
  columns.size = lines.size;
  const widest = budget / wantedCells(lines, budget);
  columns.size /= clamped(Math.floor(widest / wantedCells(columns, budget)), 1, MOST_NARROWING);
  divideAxis(columns, wantedCells(columns, greater(Math.sqrt(budget), widest) | 0));
  divideAxis(lines, wantedCells(lines, (budget / columns.cells) | 0));
  grid.starts = grown(grid.starts, budget + 1);
}

/** Sorts the members by cell, as they stand now. */
export function buildGrid(grid: Grid, members: Members, x: Float64Array, y: Float64Array): void {
  const { rows, count } = members;
  chooseCells(grid, members, x, y);
  grid.cellOfMember = grown(grid.cellOfMember, count);
  grid.sortedRows = grown(grid.sortedRows, count);
  grid.sortedX = grown(grid.sortedX, count);
  grid.sortedY = grown(grid.sortedY, count);
  const { starts, cellOfMember, sortedRows, sortedX, sortedY, columns, lines } = grid;
  const cells = columns.cells * lines.cells;
  for (let cell = 0; cell < cells + 1; cell++) starts[cell] = 0;
  for (let index = 0; index < count; index++) {
    const row = rows[index]!;
    const column = folded(Math.floor(x[row]! * columns.cellsPerUnit) - columns.origin, columns.cells);
    const line = folded(Math.floor(y[row]! * lines.cellsPerUnit) - lines.origin, lines.cells);
    cellOfMember[index] = line * columns.cells + column;
    starts[line * columns.cells + column]!++;
  }
  for (let cell = 0; cell < cells; cell++) starts[cell + 1]! += starts[cell]!;
  for (let index = 0; index < count; index++) {
    const row = rows[index]!;
    const slot = starts[cellOfMember[index]!]! - 1;
    starts[cellOfMember[index]!] = slot;
    sortedRows[slot] = row;
    sortedX[slot] = x[row]!;
    sortedY[slot] = y[row]!;
  }
}

/** Appends the rows that the query reaches to the `count` in `found`, which needs one spare place. Gives the new count. */
export function collectRows(grid: Grid, query: Query, found: Int32Array, count: Int): Int {
  const { x, y, reach } = query;
  const { columns, lines, starts, sortedX, sortedY, sortedRows } = grid;
  const { cells: across, period: periodX } = columns;
  const { cells: down, period: periodY } = lines;
  const padded = reach + (reach + Math.abs(x) + Math.abs(y) + periodX + periodY) * SEARCH_SLACK;
  if (!(padded >= 0)) return count;
  const left = Math.floor((x - padded) * columns.cellsPerUnit);
  const top = Math.floor((y - padded) * lines.cellsPerUnit);
  const wide = Math.floor((x + padded) * columns.cellsPerUnit) - left + 1;
  const high = Math.floor((y + padded) * lines.cellsPerUnit) - top + 1;
  const firstColumn = wide < across ? folded(left - columns.origin, across) : 0;
  const endColumn = wide < across ? firstColumn + (wide | 0) : across;
  const lineCount = high < down ? high | 0 : down;
  const isInside = x > padded && y > padded && x + padded < periodX && y + padded < periodY;
  const goesRound = periodX > 0 && !(isInside && columns.holdsAll && lines.holdsAll);
  const squared = padded * padded;
  let total = count | 0;
  let line = high < down ? folded(top - lines.origin, down) : 0;
  for (let linesDone = 0; linesDone < lineCount; linesDone++) {
    // A line of cells is one run of points, or two where it goes round the edge.
    let first = firstColumn;
    let past = endColumn;
    while (past > 0) {
      const start = starts[line * across + first]!;
      const end = starts[line * across + (past < across ? past : across)]!;
      if (goesRound) {
        for (let slot = start; slot < end; slot++) {
          const offsetX = shortest(sortedX[slot]! - x, periodX);
          const offsetY = shortest(sortedY[slot]! - y, periodY);
          found[total] = sortedRows[slot]!;
          total = (total + +(offsetX * offsetX + offsetY * offsetY <= squared)) | 0;
        }
      } else {
        for (let slot = start; slot < end; slot++) {
          const offsetX = sortedX[slot]! - x;
          const offsetY = sortedY[slot]! - y;
          // Written either way, and kept by counting it: a branch here could not be predicted.
          found[total] = sortedRows[slot]!;
          total = (total + +(offsetX * offsetX + offsetY * offsetY <= squared)) | 0;
        }
      }
      first = 0;
      past -= across;
    }
    line = line + 1 < down ? line + 1 : 0;
  }
  return total;
}
