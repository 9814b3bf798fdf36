import { grown, type Int } from '../subset.ts';

/** Some rows of a table of points, and the space that they are in. */
export class Members {
  rows: Int32Array = new Int32Array(0);
  count: Int = 0;
  /** The size of a scene that wraps, or zero. */
  periodX = 0;
  periodY = 0;
}

export function clearMembers(members: Members, periodX: number, periodY: number): void {
  members.count = 0;
  members.periodX = periodX;
  members.periodY = periodY;
}

export function addMembers(members: Members, first: Int, end: Int): void {
  const offset = members.count - first;
  members.count = offset + end;
  members.rows = grown(members.rows, members.count);
  const { rows } = members;
  for (let row = first; row < end; row++) rows[offset + row] = row;
}
