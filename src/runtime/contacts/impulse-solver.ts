import { resized } from '../population/row-change.ts';
import type { Pair, PairList } from './pair-list.ts';

/** A vector for each agent, and a last one, always zero, for the surfaces. */
export class Motion {
  x: Float64Array;
  y: Float64Array;

  constructor(agents: number) {
    this.x = new Float64Array(agents + 1);
    this.y = new Float64Array(agents + 1);
  }

  resetFor(agents: number): void {
    this.x = resized(this.x, agents + 1).fill(0);
    this.y = resized(this.y, agents + 1).fill(0);
  }

  /** How fast a pair draws apart. */
  parting({ first, partner, normalX, normalY }: Pair): number {
    return (this.x[first]! - this.x[partner]!) * normalX + (this.y[first]! - this.y[partner]!) * normalY;
  }
}

/** Pushes pairs apart with equal and opposite impulses, which keeps their momentum. */
export class ImpulseSolver {
  /** One over each agent's mass, and a last zero for the surfaces. */
  inverseMass: Float64Array;

  constructor(agents: number) {
    this.inverseMass = new Float64Array(agents + 1);
  }

  resetFor(agents: number): void {
    this.inverseMass = resized(this.inverseMass, agents + 1).fill(0);
  }

  push(motion: Motion, { first, partner, normalX, normalY }: Pair, impulse: number): void {
    const ofFirst = impulse * this.inverseMass[first]!;
    const ofPartner = impulse * this.inverseMass[partner]!;
    motion.x[first]! += normalX * ofFirst;
    motion.y[first]! += normalY * ofFirst;
    motion.x[partner]! -= normalX * ofPartner;
    motion.y[partner]! -= normalY * ofPartner;
  }

  /** Goes over the pairs again and again, until each parts at least as fast as it wants. Pairs push, and never pull. */
  solve(motion: Motion, { pairs, length }: PairList, rounds: number): void {
    const { inverseMass } = this;
    for (let round = 0, settled = false; round < rounds && !settled; round++) {
      settled = true;
      for (let index = 0; index < length; index++) {
        const pair = pairs[index]!;
        const needed = (pair.wanted - motion.parting(pair)) / (inverseMass[pair.first]! + inverseMass[pair.partner]!);
        const change = Math.max(needed, -pair.impulse);
        if (change === 0) continue;
        settled = false;
        pair.impulse += change;
        this.push(motion, pair, change);
      }
    }
  }
}
