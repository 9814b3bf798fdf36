// What a reader keeps count of, while it reads one level.
import type { Matrix } from 'transformation-matrix';
import { limits } from '../values/limits.ts';
import { counted, ProjectError, withCommas } from '../values/wording.ts';
import type { Outline } from './level-file.ts';
import { outlinesOf } from './outlines.ts';

export class Reading {
  readonly missing: string[] = [];
  private readonly skips = new Map<string, number>();
  private readonly layerNames = new Map<string, number>();
  private points = 0;
  private cells = 0;

  /** Such as "2 texts". */
  get skipped(): string[] {
    return Array.from(this.skips, ([what, count]) => counted(count, what));
  }

  skip(what: string): void {
    this.skips.set(what, (this.skips.get(what) ?? 0) + 1);
  }

  /** The name, with a number if an earlier layer has it. */
  layerName(wanted: string): string {
    const count = (this.layerNames.get(wanted) ?? 0) + 1;
    this.layerNames.set(wanted, count);
    return count === 1 ? wanted : this.layerName(`${wanted} (${count})`);
  }

  /** `data` is an SVG path's, and curves are kept to within `tolerance`. It gives none for a shape that it skips. */
  outlines(data: string, placing: Matrix, tolerance: number): Outline[] {
    const outlines = outlinesOf(data, placing, tolerance, (count) => this.countPoints(count));
    if (!outlines?.length) this.skip(outlines ? 'empty shape' : 'unreadable shape');
    return outlines ?? [];
  }

  countPoints(count: number): void {
    this.points += count;
    if (this.points > limits.levelPoints)
      throw new ProjectError(
        `Its shapes have more than the limit of ${withCommas(limits.levelPoints)} points. Remove the layers that are only art, and save it again.`,
      );
  }

  /** Call before they are unpacked. */
  countCells(columns: number, rows: number): void {
    requireTileCounts(columns, rows);
    this.cells += columns * rows;
    if (this.cells > limits.levelCells)
      throw new ProjectError(`Its layers together have more than the limit of ${withCommas(limits.levelCells)} cells.`);
  }
}

export function wrongCellCount(found: string, count: number): ProjectError {
  return new ProjectError(`Its data has ${found} cells, where its size needs ${withCommas(count)}.`);
}

export function requireTileCounts(columns: number, rows: number): void {
  if (Math.max(columns, rows) > limits.tilesAcross)
    throw new ProjectError(
      `It is ${withCommas(columns)} by ${withCommas(rows)} tiles, more than the limit of ${withCommas(limits.tilesAcross)} a side.`,
    );
}

/** Numbers the different values of some cells from 1, in the order in which they come. 0 stays empty. */
export function paletteOf(values: ArrayLike<number>): { cells: Uint16Array; used: number[] } {
  const cells = new Uint16Array(values.length);
  const numbers = new Map<number, number>();
  for (let index = 0; index < values.length; index++) {
    const value = values[index]!;
    if (value === 0) continue;
    if (!numbers.has(value)) numbers.set(value, numbers.size + 1);
    if (numbers.size > limits.tileKinds)
      throw new ProjectError(`A layer has more than the limit of ${withCommas(limits.tileKinds)} different tiles.`);
    cells[index] = numbers.get(value)!;
  }
  return { cells, used: [...numbers.keys()] };
}
