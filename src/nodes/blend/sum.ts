import { num } from '../../expr/scalar.ts';
import { zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const sum = defineNode({
  type: 'sum',
  title: 'Sum',
  icon: 'Sigma',
  role: 'sum',
  category: 'blend',
  synonyms: ['add', 'blend', 'combine', 'mix', 'weighted sum'],
  summary: 'Adds forces together, so that several behaviours act at once. Opposite forces cancel.',
  formula: 'The sum of the forces.',
  perItem: 'pointwise',
  inputs: { forces: input.vectors('Forces', 'As many as you like: each wire adds a socket.') },
  outputs: { force: 'vector' },
  build: ({ forces }) => ({ force: forces.reduce((total, force) => total.plus(force), zero) }),
  gains: ({ forces }) => ({ forces: forces.map(() => num(1)) }),
});
