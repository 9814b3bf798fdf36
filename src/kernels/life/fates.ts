// Who goes at the end of a step. All claims are noted before any is settled, so the order of the thinks does not matter.
import { grown, type Int } from '../subset.ts';

const STAYS: Int = 0;
const LEAVES: Int = -1;

export class Fates {
  /** For each row: that it stays, that it leaves, or the row of its catcher plus one. */
  marks: Int32Array = new Int32Array(0);
  /** For each row that is caught, how near its catcher is. */
  gaps: Float64Array = new Float64Array(0);
  goneCount: Int = 0;
}

export function clearFates(fates: Fates, agentCount: Int): void {
  const marked = fates.goneCount > 0 ? fates.marks.length : 0;
  for (let row = 0; row < marked; row++) fates.marks[row] = STAYS;
  fates.marks = grown(fates.marks, agentCount);
  fates.gaps = grown(fates.gaps, agentCount);
  fates.goneCount = 0;
}

/** One that leaves gets away from whoever would catch it in the same step. */
export function noteLeaving(fates: Fates, row: Int): void {
  if (fates.marks[row] === STAYS) fates.goneCount++;
  fates.marks[row] = LEAVES;
}

/** `claim` is the row of the prey plus one. The nearest catcher wins, and of equals the one in the earlier row. */
export function noteClaim(fates: Fates, catcher: Int, claim: number, gap: number): void {
  const prey = (claim | 0) - 1;
  const mark = fates.marks[prey]!;
  const isBetter = gap < fates.gaps[prey]! || (gap === fates.gaps[prey]! && catcher + 1 < mark);
  if (mark === LEAVES || (mark !== STAYS && !isBetter)) return;
  if (mark === STAYS) fates.goneCount++;
  fates.marks[prey] = catcher + 1;
  fates.gaps[prey] = gap;
}

export function hasWonClaim(fates: Fates, catcher: Int, claim: number): boolean {
  return fates.marks[(claim | 0) - 1] === catcher + 1;
}

/** An agent that has no row yet stays. */
export function isGone(fates: Fates, row: Int): boolean {
  return row >= 0 && fates.marks[row] !== STAYS;
}

/** For an agent that is gone: the row of its catcher, or -1 if it has left. */
export function catcherOf(fates: Fates, row: Int): Int {
  return fates.marks[row] === LEAVES ? -1 : fates.marks[row]! - 1;
}
