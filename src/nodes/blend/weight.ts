import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const weight = defineNode({
  type: 'weight',
  title: 'Weight',
  icon: 'Weight',
  role: 'weight',
  category: 'blend',
  synonyms: ['multiplier', 'multiply', 'scale', 'gain', 'strength'],
  summary: 'Makes a force stronger or weaker, to say how much one behaviour matters beside the others.',
  formula: '`force * weight`',
  perItem: 'pointwise',
  inputs: {
    force: input.vector('Force', 'The force to scale.'),
    weight: input.number({
      label: 'Weight',
      help: '1 leaves the force as it is, 0 turns it off, and a negative weight reverses it.',
      default: 1,
      quantity: 'plain',
      slider: [0, 10],
    }),
  },
  outputs: { force: 'vector' },
  build: ({ force, weight }) => ({ force: force.times(weight) }),
  gains: ({ weight }) => ({ force: weight }),
});
