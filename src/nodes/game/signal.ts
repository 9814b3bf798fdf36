import { defineNode } from '../define-node.ts';
import { input, inputOf } from '../input.ts';

export const SIGNAL_VALUE = 'value';

export const signal = defineNode({
  type: 'signal',
  title: 'Signal',
  icon: 'RadioTower',
  role: 'signal',
  category: 'game',
  synonyms: ['publish', 'event', 'flag', 'animation state', 'expose'],
  summary:
    'Tells the game a number, or a yes or no, for each agent, such as whether it is panicking. It needs no wire to the Mover.',
  formula: "The value at the last think. Its name is the node's id.",
  inputs: {
    value: input.plain('Value', 0, 'A number, or a yes or no.'),
    tint: inputOf('color')(
      'Tint',
      'The preview draws an agent in this colour while its value is yes, or at least 0.5.',
    ),
  },
  outputs: {},
  build({ value }, _self, state) {
    state.keep(SIGNAL_VALUE, value);
    return {};
  },
});
