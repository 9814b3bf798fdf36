import type { FullScene } from '../graph/defaults.ts';
import type { Vector } from '../graph/project.ts';

export interface Points {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** The scene's size when its edges wrap. */
export type Wrap = Readonly<Vector> | undefined;

export function wrapOf({ edges, size }: FullScene): Wrap {
  return edges === 'wrap' ? size : undefined;
}

const CELLS_PER_POINT = 2;
const SPARE_CELLS = 16;
/** Cells are never so small that their numbers lose precision. */
const FINEST_CELL = 1e-9;
/** A search reaches a hair farther than asked, so that rounding cannot hide what lies on its edge. */
const SLACK = 1e-12;

/** One direction of the grid. Space is cut into cells without end, which are folded onto `cells` stored ones. */
class Axis {
  cells = 1;
  /** Zero when the edges are open. */
  readonly period: number;
  /** The first stored cell of the last `cover`, and how many follow from it, going round. */
  first = 0;
  span = 0;
  private cellsPerUnit = 0;

  constructor(period: number) {
    this.period = period;
  }

  wanted(extent: number, cellSize: number): number {
    return Math.max(1, this.period > 0 ? Math.floor(this.period / cellSize) : Math.ceil(extent / cellSize) + 1);
  }

  divide(cells: number, cellSize: number): void {
    this.cells = cells;
    if (this.period === 0) {
      this.cellsPerUnit = 1 / cellSize;
      return;
    }
    // A wrapping scene must hold a whole number of folds.
    const folds = Math.max(1, Math.floor(this.period / cellSize / cells));
    this.cellsPerUnit = (folds * cells) / this.period;
  }

  cellAt(coordinate: number): number {
    const cell = Math.floor(coordinate * this.cellsPerUnit) % this.cells;
    return cell < 0 ? cell + this.cells : cell;
  }

  cover(centre: number, reach: number): void {
    const low = Math.floor((centre - reach) * this.cellsPerUnit);
    const span = Math.floor((centre + reach) * this.cellsPerUnit) - low + 1;
    const isPart = span < this.cells;
    this.first = isPart ? this.cellAt(centre - reach) : 0;
    this.span = isPart ? span : this.cells;
  }
}

/** The offset that goes the shortest way round. A `period` of zero means open edges. */
export function shortest(offset: number, period: number): number {
  return period === 0 ? offset : offset - Math.floor(offset / period + 0.5) * period;
}

/**
 * A uniform grid over some rows of a table of points. Its size follows their number and not their spread, so a point
 * far from the rest costs nothing.
 */
export class Grid {
  cellSize = 0;
  private readonly points: Points;
  private readonly members: Int32Array;
  private readonly columns: Axis;
  private readonly rows: Axis;
  /** Where each cell's points begin in the sorted arrays. */
  private readonly starts: Int32Array;
  private readonly sortedRows: Int32Array;
  private readonly sortedX: Float64Array;
  private readonly sortedY: Float64Array;

  constructor(points: Points, members: Int32Array, wrap: Wrap) {
    this.points = points;
    this.members = members;
    this.columns = new Axis(wrap?.[0] ?? 0);
    this.rows = new Axis(wrap?.[1] ?? 0);
    this.starts = new Int32Array(members.length * CELLS_PER_POINT + SPARE_CELLS + 1);
    this.sortedRows = new Int32Array(members.length);
    this.sortedX = new Float64Array(members.length);
    this.sortedY = new Float64Array(members.length);
  }

  /** Sorts the points by cell, as they stand now. */
  build(cellSize: number): void {
    this.cellSize = cellSize;
    this.chooseCells(cellSize);
    const { points, members, starts } = this;
    const cells = this.columns.cells * this.rows.cells;
    starts.fill(0, 0, cells + 1);
    for (let index = 0; index < members.length; index++) starts[this.cellOf(members[index]!)]!++;
    for (let cell = 1; cell <= cells; cell++) starts[cell]! += starts[cell - 1]!;
    for (let index = 0; index < members.length; index++) {
      const row = members[index]!;
      const slot = --starts[this.cellOf(row)]!;
      this.sortedRows[slot] = row;
      this.sortedX[slot] = points.x[row]!;
      this.sortedY[slot] = points.y[row]!;
    }
  }

  /** Appends the rows within `reach` of a point to the `count` already in `found`, and gives the new count. */
  collect(x: number, y: number, reach: number, found: Int32Array, count: number): number {
    const { columns, rows, starts, sortedX, sortedY, sortedRows } = this;
    const padded = reach + (reach + Math.abs(x) + Math.abs(y) + columns.period + rows.period) * SLACK;
    if (!(padded >= 0)) return count;
    columns.cover(x, padded);
    rows.cover(y, padded);
    const pastEdge = Math.max(0, columns.first + columns.span - columns.cells);
    let total = count;
    for (let line = 0; line < rows.span; line++) {
      const lineStart = ((rows.first + line) % rows.cells) * columns.cells;
      // A line of cells is one run of points, or two where it goes round the edge.
      for (let run = pastEdge > 0 ? 0 : 1; run < 2; run++) {
        const firstCell = lineStart + (run === 0 ? 0 : columns.first);
        const end = starts[firstCell + (run === 0 ? pastEdge : columns.span - pastEdge)]!;
        for (let slot = starts[firstCell]!; slot < end; slot++) {
          const offsetX = shortest(sortedX[slot]! - x, columns.period);
          const offsetY = shortest(sortedY[slot]! - y, rows.period);
          if (offsetX * offsetX + offsetY * offsetY <= padded * padded) found[total++] = sortedRows[slot]!;
        }
      }
    }
    return total;
  }

  private cellOf(row: number): number {
    return this.rows.cellAt(this.points.y[row]!) * this.columns.cells + this.columns.cellAt(this.points.x[row]!);
  }

  private chooseCells(wantedSize: number): void {
    const { points, members, columns, rows } = this;
    let left = Infinity;
    let right = -Infinity;
    let top = Infinity;
    let bottom = -Infinity;
    for (let index = 0; index < members.length; index++) {
      const row = members[index]!;
      left = Math.min(left, points.x[row]!);
      right = Math.max(right, points.x[row]!);
      top = Math.min(top, points.y[row]!);
      bottom = Math.max(bottom, points.y[row]!);
    }
    const farthest = Math.max(-left, right, -top, bottom, columns.period, rows.period, FINEST_CELL);
    const cellSize = Math.max(wantedSize, farthest * FINEST_CELL);
    const budget = this.starts.length - 1;
    const wantedColumns = columns.wanted(right - left, cellSize);
    const wantedRows = rows.wanted(bottom - top, cellSize);
    columns.divide(Math.min(wantedColumns, Math.floor(Math.max(Math.sqrt(budget), budget / wantedRows))), cellSize);
    rows.divide(Math.min(wantedRows, Math.floor(budget / columns.cells)), cellSize);
  }
}
