import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

/** In seconds. Sixty sixtieths add up to a hair under one, and that must not cost a whole think. */
export const TIME_SLACK = 1e-9;

export const timer = defineNode({
  type: 'timer',
  title: 'Timer',
  icon: 'Timer',
  category: 'memory',
  synonyms: ['stopwatch', 'wait', 'delay', 'elapsed'],
  summary: 'Counts how long something has been so, and starts again from zero when it is not.',
  formula: '`seconds` grows by `dt` at each think while `running`. `done` is `seconds >= duration`.',
  inputs: {
    running: input.boolean('While', true, 'It counts while this is yes.'),
    duration: input.seconds('Duration', 2, 'After this long it is done.'),
  },
  outputs: { done: 'boolean', seconds: 'number' },
  build({ running, duration }, self, state) {
    const seconds = state.keep('seconds', running.pick(state.recall('seconds').plus(self.dt), 0));
    return { seconds, done: running.and(seconds.plus(TIME_SLACK).atLeast(duration)) };
  },
});

export const cooldown = defineNode({
  type: 'cooldown',
  title: 'Cooldown',
  icon: 'TimerReset',
  category: 'memory',
  synonyms: ['rate limit', 'pulse', 'every', 'recharge'],
  summary: 'Lets a trigger through for one think, and then not again for a while. Left alone it is a steady pulse.',
  formula:
    '`fires` when `trigger` is yes and `seconds` have passed since it last did. `cooling` is yes from then until they have.',
  inputs: {
    trigger: input.boolean('Trigger', true, 'What asks it to fire.'),
    seconds: input.seconds('Time', 2, 'The least time between two firings.'),
  },
  outputs: { fires: 'boolean', cooling: 'boolean' },
  build({ trigger, seconds }, self, state) {
    const left = state.recall('left').minus(self.dt).max(0);
    const fires = trigger.and(left.atMost(TIME_SLACK));
    return { fires, cooling: state.keep('left', fires.pick(seconds, left)).above(TIME_SLACK) };
  },
});
