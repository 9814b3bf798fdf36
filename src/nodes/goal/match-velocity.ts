import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { matchVelocity } from '../steering.ts';

export const matchVelocityNode = defineNode({
  type: 'match-velocity',
  title: 'Match velocity',
  icon: 'Equal',
  category: 'goal',
  synonyms: ['set velocity', 'kinematic', 'desired velocity'],
  summary:
    'The force that gives exactly the velocity that is wired in, by the next think, if the max force allows that much.',
  formula: '`(desired - v) * mass / dt`, where `dt` is the time to its next think.',
  inputs: {
    desired: input.vector('Desired', 'The velocity to have.'),
  },
  outputs: { force: 'vector' },
  build: ({ desired }, self, state) => ({ force: matchVelocity(self, state.desire(desired)) }),
});
