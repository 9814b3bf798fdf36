import { fateMemory } from '../../expr/state/fate.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const leave = defineNode({
  type: 'leave',
  title: 'Leave',
  icon: 'LogOut',
  role: 'leave',
  category: 'game',
  since: 2,
  alwaysRuns: true,
  synonyms: ['despawn', 'destroy', 'die', 'exit', 'go home', 'remove', 'escape'],
  summary: 'Takes the agent out of the scene, such as when it has got home. It needs no wire to the Mover.',
  formula: 'The agent goes at the end of the step in which `when` is yes. Nothing catches it in that step.',
  inputs: { when: input.boolean('When', false, "Wire a yes or no here, such as a Go to's arrived.") },
  outputs: {},
  build({ when }, _self, state) {
    state.keep(fateMemory('leaves'), when.pick(1, 0));
    return {};
  },
});
