import type { Num } from '../../expr/scalar.ts';
import { type Vec, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

/** The total, and the share of each force that went into it. */
function spend(forces: readonly Vec[], most: Num): { spent: Vec; shares: Num[] } {
  let spent = zero;
  const shares = forces.map((force) => {
    const share = force.shareWithin(most.minus(spent.length()).max(0));
    spent = spent.plus(force.times(share));
    return share;
  });
  return { spent, shares };
}

export const budget = defineNode({
  type: 'budget',
  title: 'Budget',
  icon: 'ChartPie',
  category: 'blend',
  synonyms: ['truncated sum', 'prioritised acceleration'],
  summary: 'Shares the max force out in order: each force gets what those above it have left.',
  formula: 'Adds the forces in order, each limited to `maxForce` less the length of the sum so far.',
  inputs: { forces: input.vectors('Forces', 'The most urgent goes at the top.') },
  outputs: { force: 'vector' },
  build: ({ forces }, self) => ({ force: spend(forces, self.maxForce).spent }),
  gains: ({ forces }, self) => ({ forces: spend(forces, self.maxForce).shares }),
});
