import { num } from '../../expr/scalar.ts';
import { when, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const priority = defineNode({
  type: 'priority',
  title: 'Priority',
  icon: 'ListOrdered',
  category: 'blend',
  synonyms: ['first', 'fallback', 'arbitration'],
  summary:
    'Obeys only the first force that has something to say, so that danger overrides the goal instead of being averaged with it.',
  formula: 'The first force longer than `threshold`, or zero.',
  inputs: {
    forces: input.vectors('Forces', 'The most urgent goes at the top.'),
    threshold: input.number({
      label: 'Threshold',
      help: 'A force this weak is passed over.',
      default: 0.001,
      quantity: 'force',
      min: 0,
    }),
  },
  outputs: { force: 'vector' },
  build: ({ forces, threshold }) => ({
    force: forces.reduceRight((later, force) => when(force.length().above(threshold), force, later), zero),
  }),
  gains({ forces, threshold }) {
    let left = num(1);
    const gains = forces.map((force) => {
      const taken = force.length().above(threshold).pick(left, 0);
      left = left.minus(taken);
      return taken;
    });
    return { forces: gains };
  },
});
