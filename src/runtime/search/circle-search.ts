import type { Wrap } from '../../math/wrap.ts';
import type { Points } from './grid.ts';
import { PointSearch } from './point-search.ts';
import { Query, Search } from './search.ts';

export interface Circles extends Points {
  readonly radius: Float64Array;
}

interface SizeClass {
  readonly largest: number;
  readonly centres: PointSearch;
}

const CLASS_RATIO = 4;
/** A search goes farther than asked by this share, so that it answers the next ones from close by too. */
const SPARE_REACH = 0.3;

/** Finds circles whose surface is near a place. Sizes are kept apart, so one huge circle slows no search. */
export class CircleSearch extends Search {
  found = new Int32Array(1);
  size = 0;
  private readonly wrap: Wrap;
  private classes: SizeClass[] = [];
  /** What the rows in `found` are the answer to. */
  private readonly answered = new Query();
  private count = 0;

  constructor(circles: Circles, wrap: Wrap) {
    super();
    this.wrap = wrap;
    this.take(circles);
  }

  /** From now on it finds these, and no others. */
  take(circles: Circles): void {
    const { radius } = circles;
    const { wrap } = this;
    this.classes = [];
    const found = new Int32Array(radius.length + 1);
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
    this.size = radius.length;
    this.invalidate();
  }

  /** Call when a circle has moved. */
  invalidate(): void {
    for (const { centres } of this.classes) centres.invalidate();
    this.answered.reach = Number.NaN;
  }

  look(): number {
    const { query, answered } = this;
    const across = query.x - answered.x;
    const down = query.y - answered.y;
    const spare = answered.reach - query.reach;
    // One that asks for far less would be handed far too much.
    const isAnswered = spare >= 0 && spare <= query.reach && across * across + down * down <= spare * spare;
    return isAnswered ? this.count : this.lookAfresh();
  }

  private lookAfresh(): number {
    const { classes, query, answered } = this;
    answered.x = query.x;
    answered.y = query.y;
    answered.reach = query.reach * (1 + SPARE_REACH);
    this.count = 0;
    for (let index = 0; index < classes.length; index++) {
      const { largest, centres } = classes[index]!;
      centres.query.x = query.x;
      centres.query.y = query.y;
      centres.query.reach = answered.reach + largest;
      this.count = centres.lookFurther(this.count);
    }
    return this.count;
  }
}
