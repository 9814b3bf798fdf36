import { postOrder } from '../../math/post-order.ts';
import { itemRow } from '../read.ts';
import { type Bool, Num, yes } from '../scalar.ts';
import type { Reduction, Source, Term } from '../term.ts';
import { isReduction } from '../term.ts';
import { Vec } from '../vector.ts';

/** One item picked from a set. It means nothing unless it exists. */
export interface Winner<Item> {
  readonly exists: Bool;
  readonly item: Item;
}

/** As `termsOf`, but it does not look inside reductions. */
function termsOutsideLoops(roots: readonly Term[]): Term[] {
  return postOrder(roots, (term): readonly Term[] => (isReduction(term) ? [] : term.args));
}

/** The same expression for one row. A reduction within it has a loop of its own, and stays as it is. */
function forRow(value: Num, row: Num): Num {
  const copies = new Map<Term, Term>();
  for (const term of termsOutsideLoops([value.term])) {
    const args = term.args.map((arg) => copies.get(arg) ?? arg);
    if (term.op === 'row' && term.of === 'item') copies.set(term, row.term);
    else if (!isReduction(term) && args.some((arg, index) => arg !== term.args[index]))
      copies.set(term, { ...term, args } as Term);
  }
  return new Num(copies.get(value.term) ?? value.term);
}

/**
 * The row that each open callback was given, the outermost first. All compile to the row of the innermost loop, and are
 * told apart only so that an inner loop cannot take an outer item for its own.
 */
const openRows: Term[] = [];

function requireNoOuterItem(values: readonly Term[], outerRows: readonly Term[]): void {
  if (outerRows.length === 0) return;
  if (termsOutsideLoops(values).some((term) => outerRows.includes(term)))
    throw new TypeError(
      "A sum over one set cannot use the item of a sum that it is inside. Work the inner one out first, from the agent's own values.",
    );
}

/** A number for each item of a set. It can be drawn, but not computed with. */
export class Listing {
  readonly term: Term;

  constructor(term: Term) {
    this.term = term;
  }
}

/** The things that an agent senses. The only way to use them is to reduce them to one value, or pick one. */
export class SensedSet<Item extends { readonly distance: Num }> {
  readonly source: Source;
  /** Whichever item a loop has reached. What is made from it means something only inside a reduction of this set. */
  readonly item: Item;
  private readonly itemAt: (row: Num) => Item;
  private readonly reach: Num;
  private readonly test: Bool;

  /** `reach` only narrows the search; `test` alone decides what belongs to the set. */
  constructor(source: Source, itemAt: (row: Num) => Item, reach: Num, test: Bool = yes) {
    this.source = source;
    this.itemAt = itemAt;
    this.item = itemAt(itemRow);
    this.reach = reach;
    this.test = test;
  }

  where(test: (item: Item) => Bool): SensedSet<Item> {
    return new SensedSet(this.source, this.itemAt, this.reach, this.test.and(this.ofItem(test)));
  }

  /** The same, but tested before the rest, which pays if it is cheap and rules most items out. */
  whereFirst(test: (item: Item) => Bool): SensedSet<Item> {
    return new SensedSet(this.source, this.itemAt, this.reach, this.ofItem(test).and(this.test));
  }

  /** The same, but tested only for the items that pass the rest, which pays if it is costly. */
  whereLast(test: (item: Item) => Bool): SensedSet<Item> {
    return new SensedSet(this.source, this.itemAt, this.reach, this.test.andThen(this.ofItem(test)));
  }

  sum(measure: (item: Item) => Num): Num {
    return this.reduce('sum', this.ofItem(measure).summable());
  }

  sumVectors(measure: (item: Item) => Vec): Vec {
    return this.ofItem(measure).map((component) => this.reduce('sum', component.summable()));
  }

  least(measure: (item: Item) => Num): Winner<Item> {
    return this.winner(this.reduce('least', this.ofItem(measure)));
  }

  /** A value that was made from `item`, as it is for the item with the least measure. Zero if there is none. */
  ofLeast(measure: Num, value: Num): Num {
    const row = this.reduce('least', measure);
    return row.atLeast(0).pick(forRow(value, row.max(0)), 0);
  }

  nearest(): Winner<Item> {
    return this.winner(this.reduce('nearest', this.item.distance));
  }

  list(measure: (item: Item) => Num): Listing {
    return new Listing(this.reduce('list', this.ofItem(measure)).term);
  }

  /** Throws if the result depends on the item of a callback that this one is inside, since loops do not nest. */
  private ofItem<Result extends Num | Bool | Vec>(callback: (item: Item) => Result): Result {
    const outerRows = [...openRows];
    const row = outerRows.length === 0 ? itemRow : new Num({ ...itemRow.term });
    openRows.push(row.term);
    try {
      const result = callback(row === itemRow ? this.item : this.itemAt(row));
      const parts = result instanceof Vec ? [result.x, result.y] : [result as Num | Bool];
      requireNoOuterItem([this.reach.term, ...parts.map(({ term }) => term)], outerRows);
      return result;
    } finally {
      openRows.pop();
    }
  }

  private reduce(op: Reduction['op'], value: Num): Num {
    return new Num({ op, source: this.source, args: [this.reach.term, this.test.term, value.term] });
  }

  private winner(row: Num): Winner<Item> {
    return { exists: row.atLeast(0), item: this.itemAt(row.max(0)) };
  }
}
