// Tables have room to spare, so that agents come and go by moving rows within the same memory.

const GROWTH = 1.5;

/** The same values with another length, in the same memory while that lasts. What is added is zero. */
export function resizedInPlace(values: Float64Array, length: number): Float64Array {
  if (length === values.length) return values;
  const { buffer, BYTES_PER_ELEMENT } = values;
  if (length * BYTES_PER_ELEMENT <= buffer.byteLength)
    return new Float64Array(buffer, 0, length).fill(0, values.length);
  // Most scenes never grow, so a table's first size has nothing to spare.
  const capacity = buffer.byteLength === 0 ? length : Math.ceil(length * GROWTH);
  const grown = new Float64Array(new ArrayBuffer(capacity * BYTES_PER_ELEMENT), 0, length);
  grown.set(values);
  return grown;
}

/** What becomes of one group. Those that stay keep their order, and newcomers follow them. */
export interface GroupChange {
  readonly size: number;
  /** Places in the group, in rising order. */
  readonly removed: readonly number[];
  readonly added: number;
}

/** Rows that stay together. */
interface RowSpan {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

/** How the rows of some groups move, for any column that has a value for each of their agents. */
export class RowChange {
  readonly groups: readonly GroupChange[];
  private readonly countBefore: number;
  readonly count: number;
  private readonly spans: RowSpan[] = [];
  private readonly newRows: (readonly [first: number, end: number])[] = [];

  constructor(groups: readonly GroupChange[]) {
    let [first, to] = [0, 0];
    for (const { size, removed, added } of groups) {
      let start = 0;
      for (const stop of [...removed, size]) {
        if (stop > start) this.spans.push({ from: first + start, to, length: stop - start });
        to += stop - start;
        start = stop + 1;
      }
      if (added > 0) this.newRows.push([to, to + added]);
      first += size;
      to += added;
    }
    this.groups = groups;
    this.countBefore = first;
    this.count = to;
  }

  /** Gives the column in its new shape, and spoils the old one. A newcomer's value is `start`. */
  applyTo(column: Float64Array, start = 0): Float64Array {
    const values = resizedInPlace(column, Math.max(this.count, this.countBefore));
    const move = ({ from, to, length }: RowSpan): unknown => values.copyWithin(to, from, from + length);
    // In this order no span lands on one that has yet to move.
    for (const span of this.spans) if (span.to < span.from) move(span);
    for (const span of this.spans.toReversed()) if (span.to > span.from) move(span);
    for (const [first, end] of this.newRows) values.fill(start, first, end);
    return resizedInPlace(values, this.count);
  }

  /** Gives each row that there was the one that its agent has now, or -1 if it is gone. */
  listRowsAfter(rows: Int32Array): void {
    rows.fill(-1, 0, this.countBefore);
    for (const { from, to, length } of this.spans)
      for (let index = 0; index < length; index++) rows[from + index] = to + index;
  }

  /** Gives each row the one that its agent had, or -1 for a newcomer. */
  listRowsBefore(rows: Int32Array): void {
    for (const { from, to, length } of this.spans)
      for (let index = 0; index < length; index++) rows[to + index] = from + index;
    for (const [first, end] of this.newRows) rows.fill(-1, first, end);
  }
}
