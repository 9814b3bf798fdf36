import { grown, type Int, resized } from '../subset.ts';

/** An agent that may touch another agent, or a surface, within this step. */
export class Pair {
  first: Int = 0;
  /** The other agent's row, or for a surface -1 less its number. */
  second: Int = 0;
  /** The row whose velocity and mass the solver uses: `second`, or for a surface a row that never moves. */
  partner: Int = 0;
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
  previous: Int = -1;
}

/** It reuses its pairs from step to step, so that a steady crowd allocates nothing. */
export class PairList {
  pairs: Pair[] = [];
  count: Int = 0;
  /** For each agent, one more than the place of its last pair, or zero. */
  lastOf: Int32Array = new Int32Array(0);
}

export function clearPairs(list: PairList): void {
  const { pairs, count, lastOf } = list;
  for (let index = 0; index < count; index++) lastOf[pairs[index]!.first] = 0;
  list.count = 0;
}

/** Gives the new pair's place. */
export function addPair(list: PairList, first: Int, second: Int, warmStartImpulse: number): Int {
  const { pairs, count } = list;
  if (pairs.length === count) pairs.push(new Pair());
  if (first >= list.lastOf.length) list.lastOf = grown(list.lastOf, first + 1);
  const pair = pairs[count]!;
  pair.first = first;
  pair.second = second;
  pair.warmStartImpulse = warmStartImpulse;
  pair.previous = list.lastOf[first]! - 1;
  list.count++;
  list.lastOf[first] = list.count;
  return count;
}

/** Its place, or -1. */
export function findPair(list: PairList, first: Int, second: Int): Int {
  const { pairs, lastOf } = list;
  let index = first < lastOf.length ? lastOf[first]! - 1 : -1;
  while (index >= 0 && pairs[index]!.second !== second) index = pairs[index]!.previous;
  return index;
}

/** Follows agents to their new rows, and drops the pairs of those that are gone, whose row is -1. */
export function renumberPairs(list: PairList, rowsAfter: Int32Array): void {
  const { pairs, count } = list;
  clearPairs(list);
  for (let index = 0; index < count; index++) {
    const { first, second, warmStartImpulse } = pairs[index]!;
    const secondAfter = second < 0 ? second : rowsAfter[second]!;
    if (rowsAfter[first]! >= 0 && (second < 0 || secondAfter >= 0))
      addPair(list, rowsAfter[first]!, secondAfter, warmStartImpulse);
  }
}

/** For each pair, its two rows and its impulse. */
export class PackedPairs {
  numbers: Float64Array = new Float64Array(0);
}

export function packPairs(list: PairList, packed: PackedPairs): void {
  const { pairs, count } = list;
  packed.numbers = resized(packed.numbers, 3 * count);
  const { numbers } = packed;
  for (let index = 0; index < count; index++) {
    const { first, second, warmStartImpulse } = pairs[index]!;
    numbers[3 * index] = first;
    numbers[3 * index + 1] = second;
    numbers[3 * index + 2] = warmStartImpulse;
  }
}

export function unpackPairs(list: PairList, numbers: Float64Array): void {
  const count = (numbers.length / 3) | 0;
  clearPairs(list);
  for (let index = 0; index < count; index++)
    addPair(list, numbers[3 * index]! | 0, numbers[3 * index + 1]! | 0, numbers[3 * index + 2]!);
}
