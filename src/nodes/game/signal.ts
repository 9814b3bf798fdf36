import { defineNode } from '../define-node.ts';
import { input, inputOf } from '../input.ts';

export const SIGNAL_VALUE = 'value';

export const signal = defineNode({
  type: 'signal',
  title: 'Signal',
  icon: 'RadioTower',
  role: 'signal',
  category: 'game',
  alwaysRuns: true,
  synonyms: ['publish', 'event', 'flag', 'animation state', 'expose'],
  summary:
    'Tells the game a number, a vector, or a yes or no for each agent, such as whether it is panicking or where it is aiming. It needs no wire to the Mover.',
  formula: "The value at the last think. Its name is the node's id.",
  inputs: {
    value: input.value('Value', 0, 'A number, a vector, or a yes or no.'),
    tint: inputOf('color')(
      'Tint',
      'The preview draws an agent in this colour while its value is yes, or at least 0.5.',
    ),
  },
  outputs: {},
  build({ value }, _self, state) {
    state.keepValue(SIGNAL_VALUE, value);
    return {};
  },
  check({ tint }, types) {
    return tint !== undefined && types.get('value') === 'vector'
      ? { input: 'tint', severity: 'warning', cause: 'A vector is neither on nor off, so it tints nothing.' }
      : undefined;
  },
});
