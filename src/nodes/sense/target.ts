import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const target = defineNode({
  type: 'target',
  title: 'Target',
  icon: 'MapPin',
  role: 'place',
  category: 'sense',
  synonyms: ['goal', 'destination', 'point', 'cheese'],
  summary: 'A place in the scene to steer by, such as the cheese. Drag the place itself in the preview.',
  formula: "The scene's target, standing still.",
  inputs: { name: input.targetName('Name', "Which of the scene's targets.") },
  outputs: { target: 'target' },
  build: ({ name }) => ({ target: name }),
});
