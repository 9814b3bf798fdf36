// Pushes pairs apart with equal and opposite impulses, which keeps their momentum.
import { divide, greater } from '../arithmetic.ts';
import { grown, type Int } from '../subset.ts';
import type { Pair, PairList } from './pair-list.ts';

/** A vector for each agent, and a last one, always zero, for the surfaces. */
export class Motion {
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
}

export function copyMotion(to: Motion, x: Float64Array, y: Float64Array, agentCount: Int): void {
  to.x = grown(to.x, agentCount + 1);
  to.y = grown(to.y, agentCount + 1);
  const { x: toX, y: toY } = to;
  for (let row = 0; row < agentCount; row++) {
    toX[row] = x[row]!;
    toY[row] = y[row]!;
  }
  toX[agentCount] = 0;
  toY[agentCount] = 0;
}

/** How fast a pair draws apart. */
export function partingSpeed(motion: Motion, pair: Pair): number {
  const { x, y } = motion;
  const { first, partner } = pair;
  return (x[first]! - x[partner]!) * pair.normalX + (y[first]! - y[partner]!) * pair.normalY;
}

export function pushApart(motion: Motion, inverseMass: Float64Array, pair: Pair, impulse: number): void {
  const { x, y } = motion;
  const { first, partner, normalX, normalY } = pair;
  const ofFirst = impulse * inverseMass[first]!;
  const ofPartner = impulse * inverseMass[partner]!;
  x[first]! += normalX * ofFirst;
  y[first]! += normalY * ofFirst;
  x[partner]! -= normalX * ofPartner;
  y[partner]! -= normalY * ofPartner;
}

/** Goes over the pairs again and again, until each parts at least as fast as it wants. Pairs push, and never pull. */
export function solvePairs(motion: Motion, inverseMass: Float64Array, list: PairList, rounds: number): void {
  const { pairs, count } = list;
  let roundsDone: Int = 0;
  let isSettled = false;
  while (roundsDone < rounds && !isSettled) {
    roundsDone++;
    isSettled = true;
    for (let index = 0; index < count; index++) {
      const pair = pairs[index]!;
      const mobility = inverseMass[pair.first]! + inverseMass[pair.partner]!;
      const needed = divide(pair.wanted - partingSpeed(motion, pair), mobility);
      const change = greater(needed, -pair.impulse);
      if (change === 0) continue;
      isSettled = false;
      pair.impulse += change;
      pushApart(motion, inverseMass, pair, change);
    }
  }
}
