import type { Wrap } from '../../math/wrap.ts';
import { resized } from '../population/row-change.ts';
import { Grid, type Points } from './grid.ts';
import { type Query, Search } from './search.ts';

/** A grid serves searches that reach from this many times less than its cell to this many times more. */
const REACH_RATIO = 2.5;
const MOST_GRIDS = 8;
const SHORTEST_REACH = 1e-30;
const LONGEST_REACH = 1e100;

/** Finds points near a place. It builds a grid for each size of search that is really made, when it is first made. */
export class PointSearch extends Search {
  found: Int32Array;
  size: number;
  members: Int32Array;
  private readonly points: Points;

  private readonly wrap: Wrap;
  private readonly grids: Grid[] = [];
  private built = 0;
  private lastReach = Number.NaN;
  private lastGrid?: Grid;

  constructor(points: Points, members: Int32Array, wrap: Wrap, found: Int32Array = new Int32Array(members.length + 1)) {
    super();
    this.points = points;
    this.members = members;
    this.wrap = wrap;
    this.found = found;
    this.size = members.length;
  }

  setMembers(members: Int32Array): void {
    this.members = members;
    this.size = members.length;
    this.found = resized(this.found, members.length + 1);
    for (const grid of this.grids) grid.setMembers(members);
    this.invalidate();
  }

  /** Call when the points have moved. */
  invalidate(): void {
    this.built = 0;
    this.lastReach = Number.NaN;
  }

  look(): number {
    return this.lookFurther(0);
  }

  /** As `look`, but keeps the first `count` rows of `found`. */
  lookFurther(count: number): number {
    const { query } = this;
    if (query.reach !== this.lastReach) {
      if (this.size === 0 || !(query.reach >= 0)) return count;
      this.lastGrid = this.gridFor(query);
      this.lastReach = query.reach;
    }
    return this.lastGrid!.collect(query, this.found, count);
  }

  private gridFor({ reach }: Query): Grid {
    const cellSize = Math.min(Math.max(reach, SHORTEST_REACH), LONGEST_REACH);
    let closest: Grid | undefined;
    let closestRatio = Infinity;
    for (let index = 0; index < this.built; index++) {
      const grid = this.grids[index]!;
      const ratio = grid.cellSize > cellSize ? grid.cellSize / cellSize : cellSize / grid.cellSize;
      if (ratio < closestRatio) {
        closest = grid;
        closestRatio = ratio;
      }
    }
    if (closest && (closestRatio <= REACH_RATIO || this.built === MOST_GRIDS)) return closest;
    this.grids[this.built] ??= new Grid(this.points, this.members, this.wrap);
    const grid = this.grids[this.built++]!;
    grid.cellSize = cellSize;
    grid.build();
    return grid;
  }
}
