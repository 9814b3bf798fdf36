import { asVector, choose } from '../../expr/value.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const previous = defineNode({
  type: 'previous',
  title: 'Previous',
  icon: 'History',
  role: 'delay',
  category: 'memory',
  synonyms: ['delay', 'feedback', 'last value', 'accumulate', 'loop'],
  summary: 'What was wired in at the last think. It is the one node through which wires may run in a loop.',
  formula: '`start` on the first think, and after that the last `value`.',
  inputs: {
    type: input.choice('Holds', ['number', 'vector'], 'What it remembers.'),
    value: { ...input.value('Value', 0, 'What to give at the next think.'), isDelayed: true },
    start: input.value('Start', 0, 'What it gives at first.'),
  },
  outputs: { previous: 'value' },
  build({ type, start }, _self, state) {
    const first = type === 'vector' ? asVector(start) : start;
    return { previous: choose(state.isFirstThink(), first, state.recallValue('value', first)) };
  },
  remember({ type, value }, state) {
    state.keepValue('value', type === 'vector' ? asVector(value) : value);
  },
  infer: (_types, { type }) => (type === 'vector' ? 'vector' : 'number'),
  check({ type }, types) {
    const misfit = ['value', 'start'].find((name) => type !== 'vector' && types.get(name) === 'vector');
    return misfit
      ? { input: misfit, severity: 'error', cause: 'This is a vector, so set Holds to vector.' }
      : undefined;
  },
});
