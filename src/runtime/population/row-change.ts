// Tables have room to spare, so that agents come and go by moving rows within the same memory.

type Column = Float64Array | Int32Array | Uint8Array;

const GROWTH = 1.5;

/** The same values with another length, in the same memory while that lasts. What is added is zero. */
export function resized<Values extends Column>(values: Values, length: number): Values {
  if (length === values.length) return values;
  const View = values.constructor as new (buffer: ArrayBufferLike, offset: number, length: number) => Values;
  const { buffer, BYTES_PER_ELEMENT } = values;
  if (length * BYTES_PER_ELEMENT <= buffer.byteLength)
    return new View(buffer, 0, length).fill(0, values.length) as Values;
  // Most scenes never grow, so a table's first size has nothing to spare.
  const capacity = buffer.byteLength === 0 ? length : Math.ceil(length * GROWTH);
  const grown = new View(new ArrayBuffer(capacity * BYTES_PER_ELEMENT), 0, length);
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
  readonly countBefore: number;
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

  /** Gives the column in its new shape, and spoils the old one. Each agent has `width` values, and a newcomer's are `start`. */
  applyTo(column: Float64Array, { width = 1, start = 0 } = {}): Float64Array {
    const values = resized(column, Math.max(this.count, this.countBefore) * width);
    const move = ({ from, to, length }: RowSpan): unknown =>
      values.copyWithin(to * width, from * width, (from + length) * width);
    // In this order no span lands on one that has yet to move.
    for (const span of this.spans) if (span.to < span.from) move(span);
    for (const span of this.spans.toReversed()) if (span.to > span.from) move(span);
    for (const [first, end] of this.newRows) values.fill(start, first * width, end * width);
    return resized(values, this.count * width);
  }

  /** -1 for an agent that is gone. */
  rowAfter(row: number): number {
    const { spans } = this;
    let [low, high] = [0, spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (spans[middle]!.from <= row) low = middle + 1;
      else high = middle;
    }
    const span = spans[low - 1];
    return span && row < span.from + span.length ? row - span.from + span.to : -1;
  }
}
