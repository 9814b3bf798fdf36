import { num } from '../../expr/scalar.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const output = defineNode({
  type: 'output',
  title: 'Mover',
  icon: 'Rat',
  role: 'mover',
  category: 'blend',
  synonyms: ['steering force', 'output', 'vehicle', 'agent', 'face', 'look at'],
  summary:
    'The body that the brain drives. It limits the force, divides it by the mass, and speeds up to the max speed. A brain has one.',
  formula: "The agent's `steering`, for [the mover](file-format.md#a-step).",
  inputs: {
    force: input.vector('Force', "The agent's steering."),
    face: {
      ...input.target(
        'Face',
        'The target or place that it turns to look at, however it moves. Its view cones follow. Left out, it faces the way that it goes.',
      ),
      since: 2,
      isOptional: true,
    },
  },
  outputs: {},
  build: () => ({}),
  gains: () => ({ force: num(1) }),
});
