import { read, readPosition } from '../read.ts';
import type { Num } from '../scalar.ts';
import { type Vec, when } from '../vector.ts';

/** Where the flow parts, a blend of the cells round a place is shorter than this share of the nearest one's flow. */
const PARTING_SHARE = 0.6;

/** One of the scene's flow fields: a row of the table of fields, and a stretch of the table of cells. */
export class SensedField {
  /** These two mean nothing unless the field is filled from a target. Within `straightReach` by the flow, the way to the goal is straight. */
  readonly goal: Vec;
  readonly straightReach: Num;
  private readonly row: number;

  constructor(row: number) {
    this.row = row;
    this.goal = readPosition('fields', row);
    this.straightReach = read('fields', 'straightReach', row);
  }

  /** Up to 1 long. It blends the four cells round the place, unless they would cancel one another. */
  directionAt(place: Vec): Vec {
    const inCells = this.inCells(place).map((part) => part.minus(0.5));
    const [left, top] = [inCells.x.floor(), inCells.y.floor()];
    const alongRow = (row: Num): Vec =>
      this.flowIn(left, row).towards(this.flowIn(left.plus(1), row), inCells.x.minus(left));
    const blend = alongRow(top).towards(alongRow(top.plus(1)), inCells.y.minus(top));
    const nearest = readPosition('cells', this.cellAt(place));
    return when(blend.length().below(nearest.length().times(PARTING_SHARE)), nearest, blend);
  }

  /** To the goal, by the flow. Infinity where no way leads there. */
  distanceAt(place: Vec): Num {
    return read('cells', 'distance', this.cellAt(place));
  }

  private inCells(place: Vec): Vec {
    return place.over(read('fields', 'cell', this.row));
  }

  private cellAt(place: Vec): Num {
    const { x, y } = this.inCells(place);
    return this.cell(x.floor(), y.floor());
  }

  private flowIn(column: Num, row: Num): Vec {
    return readPosition('cells', this.cell(column, row));
  }

  /** Outside the grid, the nearest cell. */
  private cell(column: Num, row: Num): Num {
    const [columns, rows] = [read('fields', 'columns', this.row), read('fields', 'rows', this.row)];
    const within = row
      .clamp(0, rows.minus(1))
      .times(columns)
      .plus(column.clamp(0, columns.minus(1)));
    return read('fields', 'first', this.row).plus(within);
  }
}
