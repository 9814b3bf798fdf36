import type { Wrap } from '../math/wrap.ts';
import { Grid, type Points } from './search/grid.ts';
import { type GroupRows, rowsIn } from './search/searches.ts';

/** Fewer fit in the processor's cache in any order. */
const FEWEST_SORTED = 200;
/** In steps. Agents move little meanwhile, and an order that is out of date is only slower. */
const SORTING_PAUSE = 16;
/** In radii of an agent. */
const LINE_HEIGHT = 7;

/** Has agents that are near each other think one after another, so that each finds the last one's neighbours in the cache. */
export class ThinkOrder {
  private readonly grid: Grid;
  private pause = 0;

  static of(points: Points, group: GroupRows, wrap: Wrap, radius: number): ThinkOrder | undefined {
    return group.end - group.first < FEWEST_SORTED
      ? undefined
      : new ThinkOrder(new Grid(points, rowsIn([group]), wrap), radius);
  }

  private constructor(grid: Grid, radius: number) {
    this.grid = grid;
    grid.cellSize = radius * LINE_HEIGHT;
    this.keepUp();
  }

  get rows(): Int32Array {
    return this.grid.sortedRows;
  }

  /** Call once a step. */
  keepUp(): void {
    if (this.pause-- > 0) return;
    this.pause = SORTING_PAUSE;
    this.grid.build();
  }
}
