// Shell sort, with Knuth's gaps. For a handful, which is the usual case, it is insertion sort.
import type { Int } from '../subset.ts';

function widestGap(count: Int): Int {
  let gap: Int = 1;
  while (gap * 9 < count) gap = 3 * gap + 1;
  return gap;
}

/** Sorts the start of a list. */
export function sortRows(rows: Int32Array, count: Int): void {
  let gap = widestGap(count);
  while (gap > 0) {
    for (let index = gap; index < count; index++) {
      const row = rows[index]!;
      let slot = index;
      while (slot >= gap && rows[slot - gap]! > row) {
        rows[slot] = rows[slot - gap]!;
        slot -= gap;
      }
      rows[slot] = row;
    }
    gap = (gap / 3) | 0;
  }
}

function isBefore(row: Int, other: Int, sizes: Float64Array): boolean {
  return sizes[row]! > sizes[other]! || (sizes[row] === sizes[other] && row < other);
}

/** Sorts a list of all the rows of `sizes`. Of two equals, the earlier row comes first. */
export function sortLargestFirst(rows: Int32Array, sizes: Float64Array): void {
  const count = sizes.length;
  let gap = widestGap(count);
  while (gap > 0) {
    for (let index = gap; index < count; index++) {
      const row = rows[index]!;
      let slot = index;
      while (slot >= gap && isBefore(row, rows[slot - gap]!, sizes)) {
        rows[slot] = rows[slot - gap]!;
        slot -= gap;
      }
      rows[slot] = row;
    }
    gap = (gap / 3) | 0;
  }
}
