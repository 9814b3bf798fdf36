import { type Bool, Num } from './scalar.ts';
import type { Source } from './term.ts';
import { Vec } from './vector.ts';

/**
 * Adding and then subtracting this rounds a term to a multiple of 2^-30. Sums of such terms are exact below 2^21,
 * so they do not depend on the order in which a search finds the items.
 */
const SUM_ROUNDER = 6291456;

/** The things that an agent senses. The only way to use them is to reduce them to one value. */
export class SensedSet<Item> {
  private readonly source: Source;
  private readonly item: Item;
  private readonly reach: Num;
  private readonly test: Bool;

  /** `reach` only narrows the search; `test` alone decides what belongs to the set. */
  constructor(source: Source, item: Item, reach: Num, test: Bool) {
    this.source = source;
    this.item = item;
    this.reach = reach;
    this.test = test;
  }

  where(test: (item: Item) => Bool): SensedSet<Item> {
    return new SensedSet(this.source, this.item, this.reach, this.test.and(test(this.item)));
  }

  sum(measure: (item: Item) => Num): Num {
    const rounded = measure(this.item).plus(SUM_ROUNDER).minus(SUM_ROUNDER);
    return new Num({ op: 'sum', source: this.source, args: [this.reach.term, this.test.term, rounded.term] });
  }

  sumVectors(measure: (item: Item) => Vec): Vec {
    const { x, y } = measure(this.item);
    return new Vec(
      this.sum(() => x),
      this.sum(() => y),
    );
  }
}
