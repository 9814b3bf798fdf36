import { exponential } from '../../expr/exponential.ts';
import { num } from '../../expr/scalar.ts';
import { asVector, choose, mixed, sizeOf } from '../../expr/value.ts';
import { Vec } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const smooth = defineNode({
  type: 'smooth',
  title: 'Smooth',
  icon: 'AudioWaveform',
  category: 'memory',
  synonyms: ['low pass', 'lag', 'damp', 'ease'],
  summary:
    'Follows a number or a vector slowly, which takes the jitter out of it. It can rise quickly and fall slowly, as fear does.',
  formula:
    'Closes `1 - exp(-dt / seconds)` of the gap at each think, so it is the same at every step rate. It starts at the first value. `fall` times as many seconds are taken while it shrinks.',
  inputs: {
    value: input.value('Value', 0, 'What to follow.'),
    seconds: input.seconds('Time', 0.5, 'How long it takes to close 63% of a gap.'),
    fall: input.number({
      label: 'Fall',
      help: 'How many times slower it is on the way down.',
      default: 1,
      quantity: 'plain',
      min: 0,
    }),
  },
  outputs: { result: 'value' },
  build({ value, seconds, fall }, self, state) {
    const before = state.recallValue('value', value);
    const shrinks = value instanceof Vec ? value.length().below(sizeOf(before)) : value.below(asVector(before).x);
    const lag = seconds.times(shrinks.pick(fall, 1));
    const share = lag.above(0).pick(num(1).minus(exponential(self.dt.over(lag).negated())), 1);
    return { result: state.keepValue('value', choose(state.isFirstThink(), value, mixed(before, value, share))) };
  },
});

export const hold = defineNode({
  type: 'hold',
  title: 'Hold',
  icon: 'Bookmark',
  category: 'memory',
  synonyms: ['sample and hold', 'remember', 'last seen'],
  summary: 'Remembers a value from the last time that it was told to look, such as where the player was last seen.',
  formula: '`value` while `sample` is yes and on the first think, and otherwise what it last gave.',
  inputs: {
    value: input.value('Value', 0, 'What to remember.'),
    sample: input.boolean('Sample', false, 'While yes, it takes the value.'),
  },
  outputs: { result: 'value' },
  build: ({ value, sample }, _self, state) => ({
    result: state.keepValue('value', choose(state.isFirstThink().or(sample), value, state.recallValue('value', value))),
  }),
});

export const latch = defineNode({
  type: 'latch',
  title: 'Latch',
  icon: 'Lock',
  category: 'memory',
  synonyms: ['hysteresis', 'schmitt trigger', 'state', 'panic'],
  summary: 'Turns on at one threshold and off only at another, so that it does not flicker. It starts off.',
  formula:
    'With `on` below `off`, as for a distance: on when `value <= on`, and off when `value >= off`. Otherwise on when `value >= on`, and off when `value <= off`.',
  inputs: {
    value: input.plain('Value', 0, 'The number to watch.'),
    on: input.plain('On at', 0.7, 'It turns on here.'),
    off: input.plain('Off at', 0.3, 'It turns off here.'),
  },
  outputs: { isOn: 'boolean' },
  build({ value, on, off }, _self, state) {
    const way = on.minus(off).side();
    const [turnsOn, turnsOff] = [value.times(way).atLeast(on.times(way)), value.times(way).atMost(off.times(way))];
    return { isOn: state.keep('isOn', turnsOn.pick(1, turnsOff.pick(0, state.recall('isOn')))).above(0) };
  },
});
