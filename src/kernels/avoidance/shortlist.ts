import { grown, type Int } from '../subset.ts';

/** The rows of the few things with the least gaps, in that order. Ties go to the earlier row, so no search can affect it. */
export class Shortlist {
  rows: Int32Array = new Int32Array(0);
  gaps: Float64Array = new Float64Array(0);
  count: Int = 0;
  most: Int = 0;
  /** Anything farther has no place. */
  gapLimit = 0.5;
}

export function startShortlist(list: Shortlist, most: Int, gapLimit: number): void {
  list.rows = grown(list.rows, most + 1);
  list.gaps = grown(list.gaps, most + 1);
  list.count = 0;
  list.most = most;
  list.gapLimit = gapLimit;
}

export function offerRow(list: Shortlist, row: Int, gap: number): void {
  const { rows, gaps } = list;
  let place = list.count;
  while (place > 0 && (gaps[place - 1]! > gap || (gaps[place - 1] === gap && rows[place - 1]! > row))) {
    gaps[place] = gaps[place - 1]!;
    rows[place] = rows[place - 1]!;
    place--;
  }
  gaps[place] = gap;
  rows[place] = row;
  if (list.count < list.most) list.count++;
  if (list.count === list.most) list.gapLimit = gaps[list.most - 1]!;
}
