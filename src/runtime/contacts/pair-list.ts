import { type RowChange, resized } from '../population/row-change.ts';

/** An agent that may touch another agent, or a surface, within this step. */
export class Pair {
  first = 0;
  /** The other agent's row, which is the later one, or a surface's number plus the count of agents. */
  second = 0;
  /** The row whose velocity and mass the solver uses: `second`, or for a surface a row that never moves. */
  partner = 0;
  /** The unit vector from the second to the first. */
  normalX = 0;
  normalY = 0;
  /** Along the normal, at the step's start. Negative when they overlap. */
  gap = 0;
  /** The smaller radius: the measure of what counts as near or as deep. */
  size = 0;
  /** The least speed at which the solver must have them part, and what it has pushed with so far. */
  wanted = 0;
  impulse = 0;
  /** The impulse that kept them apart in this step, with which the next step starts. */
  warmStartImpulse = 0;
  /** The share of their impulse that the two get back, if they meet in this step. */
  bounce = 0;
  /** The first agent's previous pair in the list, or -1. */
  previous = -1;
}

/** Reuses its pairs from step to step, so that a steady crowd allocates nothing. */
export class PairList {
  readonly pairs: Pair[] = [];
  length = 0;
  private lastOf: Int32Array;

  constructor(agents: number) {
    this.lastOf = new Int32Array(agents).fill(-1);
  }

  resetFor(agents: number): void {
    this.lastOf = resized(this.lastOf, agents).fill(-1);
    this.length = 0;
  }

  clear(): void {
    for (let index = 0; index < this.length; index++) this.lastOf[this.pairs[index]!.first] = -1;
    this.length = 0;
  }

  add(first: number, second: number): Pair {
    this.pairs[this.length] ??= new Pair();
    const pair = this.pairs[this.length]!;
    pair.first = first;
    pair.second = second;
    pair.partner = Math.min(second, this.lastOf.length);
    pair.impulse = 0;
    pair.previous = this.lastOf[first]!;
    this.lastOf[first] = this.length++;
    return pair;
  }

  pairOf(first: number, second: number): Pair | undefined {
    for (let index = this.lastOf[first]!; index >= 0; index = this.pairs[index]!.previous) {
      if (this.pairs[index]!.second === second) return this.pairs[index];
    }
    return undefined;
  }
}

/** A crowd's warm-start impulses after rows have moved, in the same memory. Those of an agent that is gone are dropped. */
export function renumbered(warmStartImpulses: Float64Array, change: RowChange): Float64Array {
  const { count, countBefore } = change;
  let end = 0;
  for (let at = 0; at < warmStartImpulses.length; at += 3) {
    const first = change.rowAfter(warmStartImpulses[at]!);
    const other = warmStartImpulses[at + 1]!;
    const second = other < countBefore ? change.rowAfter(other) : other - countBefore + count;
    if (first < 0 || second < 0) continue;
    warmStartImpulses[end++] = first;
    warmStartImpulses[end++] = second;
    warmStartImpulses[end++] = warmStartImpulses[at + 2]!;
  }
  return warmStartImpulses.subarray(0, end);
}
