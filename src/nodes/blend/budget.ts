import { zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const budget = defineNode({
  type: 'budget',
  title: 'Budget',
  category: 'blend',
  synonyms: ['truncated sum', 'prioritised acceleration'],
  summary: 'Shares the max force out in order: each force gets what those above it have left.',
  formula: 'Adds the forces in order, each limited to `maxForce` less the length of the sum so far.',
  inputs: { forces: input.vectors('Forces', 'The most urgent goes at the top.') },
  outputs: { force: 'vector' },
  build: ({ forces }, self) => ({
    force: forces.reduce((spent, force) => spent.plus(force.limit(self.maxForce.minus(spent.length()).max(0))), zero),
  }),
});
