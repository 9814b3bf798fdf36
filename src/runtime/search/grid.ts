import { shortest } from '../../kernels/arithmetic.ts';
import type { Wrap } from '../../math/wrap.ts';
import { resized } from '../population/row-change.ts';
import type { Query } from './search.ts';

export interface Points {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

const CELLS_PER_POINT = 2;
const SPARE_CELLS = 16;
/** A line of cells is read as one run of points, so narrow cells fit a search more closely and cost nothing more. */
const MOST_NARROWING = 4;
/** Cells are never so small that their numbers lose precision. */
const FINEST_CELL = 1e-9;
/** A search reaches a hair farther than asked, so that rounding cannot hide what lies on its edge. */
const SLACK = 1e-12;

/** One direction of the grid. Space is cut into cells without end, which are folded onto `cells` stored ones. */
class Axis {
  cells = 1;
  cellsPerUnit = 0.5;
  /** The number of the cell that is stored first, chosen so that most need no folding. */
  origin = 0.5;
  /** Zero when the edges are open. */
  readonly period: number;
  /** Of the points. */
  least = 0.5;
  most = 0.5;
  /** How wide a cell should be. */
  size = 0.5;

  constructor(period: number) {
    this.period = period;
  }

  /** No point is outside a scene that wraps. */
  get holdsAll(): boolean {
    return this.least >= 0 && this.most <= this.period;
  }

  measure(coordinates: Float64Array, members: Int32Array): void {
    let least = Infinity;
    let most = -Infinity;
    for (let index = 0; index < members.length; index++) {
      const coordinate = coordinates[members[index]!]!;
      if (coordinate < least) least = coordinate;
      if (coordinate > most) most = coordinate;
    }
    this.least = least;
    this.most = most;
  }

  /** Up to `budget`. */
  wanted(budget: number): number {
    const { period, size } = this;
    const cells = period > 0 ? Math.floor(period / size) : Math.ceil((this.most - this.least) / size) + 1;
    return Math.max(1, Math.min(budget, cells)) | 0;
  }

  divide(cells: number): void {
    const { period, size } = this;
    // A wrapping scene must hold a whole number of folds.
    const folds = Math.max(1, Math.floor(period / size / cells));
    this.cells = cells;
    this.cellsPerUnit = period > 0 ? (folds * cells) / period : 1 / size;
    this.origin = period > 0 ? 0 : Math.floor(this.least * this.cellsPerUnit);
  }
}

function folded(cell: number, cells: number): number {
  return (cell >= 0 && cell < cells ? cell : cell - Math.floor(cell / cells) * cells) | 0;
}

/**
 * A uniform grid over some rows of a table of points. Its size follows their number and not their spread, so a point
 * far from the rest costs nothing.
 */
export class Grid {
  /** Set it before a build. */
  cellSize = 0.5;
  /** The members, cell after cell. */
  sortedRows: Int32Array = new Int32Array(0);
  private readonly points: Points;
  private members: Int32Array;
  private readonly columns: Axis;
  private readonly lines: Axis;
  /** Where each cell's points begin in the sorted arrays. */
  private starts: Int32Array = new Int32Array(0);
  private cellOfMember: Int32Array = new Int32Array(0);
  private sortedX: Float64Array = new Float64Array(0);
  private sortedY: Float64Array = new Float64Array(0);

  constructor(points: Points, members: Int32Array, wrap: Wrap) {
    this.points = points;
    this.members = members;
    this.columns = new Axis(wrap?.[0] ?? 0);
    this.lines = new Axis(wrap?.[1] ?? 0);
    this.setMembers(members);
  }

  /** It must then be built again. */
  setMembers(members: Int32Array): void {
    const { length } = members;
    this.members = members;
    this.starts = resized(this.starts, length * CELLS_PER_POINT + SPARE_CELLS + 1);
    this.cellOfMember = resized(this.cellOfMember, length);
    this.sortedRows = resized(this.sortedRows, length);
    this.sortedX = resized(this.sortedX, length);
    this.sortedY = resized(this.sortedY, length);
  }

  /** Sorts the points by cell, as they stand now. */
  build(): void {
    this.chooseCells();
    const { points, members, starts, cellOfMember, sortedRows, sortedX, sortedY, columns, lines } = this;
    const { x, y } = points;
    const cells = columns.cells * lines.cells;
    starts.fill(0, 0, cells + 1);
    for (let index = 0; index < members.length; index++) {
      const row = members[index]!;
      const column = folded(Math.floor(x[row]! * columns.cellsPerUnit) - columns.origin, columns.cells);
      const cell =
        folded(Math.floor(y[row]! * lines.cellsPerUnit) - lines.origin, lines.cells) * columns.cells + column;
      cellOfMember[index] = cell;
      starts[cell]!++;
    }
    for (let cell = 1; cell <= cells; cell++) starts[cell]! += starts[cell - 1]!;
    for (let index = 0; index < members.length; index++) {
      const row = members[index]!;
      const slot = --starts[cellOfMember[index]!]!;
      sortedRows[slot] = row;
      sortedX[slot] = x[row]!;
      sortedY[slot] = y[row]!;
    }
  }

  /**
   * Appends the rows that the query reaches to the `count` already in `found`, and gives the new count. `found` needs
   * one spare place.
   */
  collect({ x, y, reach }: Query, found: Int32Array, count: number): number {
    const { columns, lines, starts, sortedX, sortedY, sortedRows } = this;
    const { cells: across, period: width } = columns;
    const { cells: down, period: height } = lines;
    const padded = reach + (reach + Math.abs(x) + Math.abs(y) + width + height) * SLACK;
    if (!(padded >= 0)) return count;
    const left = Math.floor((x - padded) * columns.cellsPerUnit);
    const top = Math.floor((y - padded) * lines.cellsPerUnit);
    const wide = Math.floor((x + padded) * columns.cellsPerUnit) - left + 1;
    const high = Math.floor((y + padded) * lines.cellsPerUnit) - top + 1;
    const firstColumn = wide < across ? folded(left - columns.origin, across) : 0;
    const endColumn = wide < across ? firstColumn + (wide | 0) : across;
    const isInside = x > padded && y > padded && x + padded < width && y + padded < height;
    const goesRound = width > 0 && !(isInside && columns.holdsAll && lines.holdsAll);
    const squared = padded * padded;
    let total = count | 0;
    let line = high < down ? folded(top - lines.origin, down) : 0;
    for (let linesLeft = high < down ? high | 0 : down; linesLeft > 0; linesLeft--) {
      // A line of cells is one run of points, or two where it goes round the edge.
      for (let first = firstColumn, past = endColumn; past > 0; first = 0, past -= across) {
        const end = starts[line * across + Math.min(past, across)]!;
        const start = starts[line * across + first]!;
        if (goesRound) {
          for (let slot = start; slot < end; slot++) {
            const offsetX = shortest(sortedX[slot]! - x, width);
            const offsetY = shortest(sortedY[slot]! - y, height);
            if (offsetX * offsetX + offsetY * offsetY <= squared) found[total++] = sortedRows[slot]!;
          }
          continue;
        }
        for (let slot = start; slot < end; slot++) {
          const offsetX = sortedX[slot]! - x;
          const offsetY = sortedY[slot]! - y;
          // Written either way, and kept by counting it: a branch here could not be predicted.
          found[total] = sortedRows[slot]!;
          total = (total + +(offsetX * offsetX + offsetY * offsetY <= squared)) | 0;
        }
      }
      line = line + 1 < down ? line + 1 : 0;
    }
    return total;
  }

  private chooseCells(): void {
    const { points, members, columns, lines } = this;
    columns.measure(points.x, members);
    lines.measure(points.y, members);
    const farthest = Math.max(
      -columns.least,
      columns.most,
      -lines.least,
      lines.most,
      columns.period,
      lines.period,
      FINEST_CELL,
    );
    const budget = this.starts.length - 1;
    columns.size = lines.size = Math.max(this.cellSize, farthest * FINEST_CELL);
    const wantedLines = lines.wanted(budget);
    columns.size /= Math.max(1, Math.min(MOST_NARROWING, Math.floor(budget / wantedLines / columns.wanted(budget))));
    columns.divide(columns.wanted(Math.floor(Math.max(Math.sqrt(budget), budget / wantedLines)) | 0));
    lines.divide(lines.wanted((budget / columns.cells) | 0));
  }
}
