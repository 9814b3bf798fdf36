import type { Search } from '../compiler/routine.ts';
import type { Points, Wrap } from './grid.ts';
import { PointSearch } from './point-search.ts';

export interface Circles extends Points {
  readonly radius: Float64Array;
}

interface SizeClass {
  readonly largest: number;
  readonly centres: PointSearch;
}

const CLASS_RATIO = 4;

/** Finds circles whose surface is near a place. Sizes are kept apart, so one huge circle slows no search. */
export class CircleSearch implements Search {
  readonly found: Int32Array;
  readonly size: number;
  private readonly classes: SizeClass[] = [];

  constructor(circles: Circles, wrap: Wrap) {
    const { radius } = circles;
    const found = new Int32Array(radius.length);
    const bySize = Int32Array.from(radius.keys()).sort((a, b) => radius[b]! - radius[a]!);
    let first = 0;
    while (first < bySize.length) {
      const largest = radius[bySize[first]!]!;
      let end = first + 1;
      while (end < bySize.length && radius[bySize[end]!]! * CLASS_RATIO >= largest) end++;
      this.classes.push({ largest, centres: new PointSearch(circles, bySize.slice(first, end), wrap, found) });
      first = end;
    }
    this.found = found;
    this.size = found.length;
  }

  /** Call when a circle has moved. */
  forget(): void {
    for (const { centres } of this.classes) centres.forget();
  }

  find(x: number, y: number, reach: number): number {
    let count = 0;
    for (const { largest, centres } of this.classes) count = centres.findMore(x, y, reach + largest, count);
    return count;
  }
}
