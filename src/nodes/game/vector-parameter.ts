import { Vec, when } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { HAS_OWN_VALUE, OWN_VALUE } from './parameter.ts';

export const vectorParameter = defineNode({
  type: 'vector-parameter',
  title: 'Vector parameter',
  icon: 'MapPinPen',
  role: 'vectorParameter',
  category: 'game',
  since: 2,
  synonyms: ['point', 'position', 'variable', 'exposed', 'blackboard', 'order', 'noise'],
  summary:
    'A named point or direction of the brain, such as where a noise came from. A game can set it for all agents or for one.',
  formula:
    "The agent's own value if the game has given it one, which `isOwn` tells, and otherwise `value`. Its name is the node's id, and its address is `BRAIN.NAME`.",
  inputs: {
    value: input.vector('Value', 'What every agent has, unless a game gives it its own.'),
  },
  outputs: { value: 'vector', isOwn: 'boolean' },
  build({ value }, _self, state) {
    // Only a game writes these memories.
    const isOwn = state.recall(HAS_OWN_VALUE).above(0);
    const own = new Vec(state.recall(`${OWN_VALUE}X`), state.recall(`${OWN_VALUE}Y`));
    return { value: when(isOwn, own, value), isOwn };
  },
});
