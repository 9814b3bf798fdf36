import { num } from '../../expr/scalar.ts';
import { byComponent, mixed } from '../../expr/value.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const mix = defineNode({
  type: 'mix',
  title: 'Mix',
  icon: 'Blend',
  category: 'maths',
  synonyms: ['lerp', 'interpolate', 'crossfade'],
  summary: 'Fades from one number, vector or force to another.',
  formula: '`a + (b - a) * share`, with `share` kept from 0 to 1.',
  perItem: 'pointwise',
  inputs: {
    a: input.value('A', 0, 'The result at a share of 0.'),
    b: input.value('B', 0, 'The result at a share of 1.'),
    share: input.number({ label: 'Share', help: 'How much of B.', default: 0.5, quantity: 'share', slider: [0, 1] }),
  },
  outputs: { result: 'value' },
  build: ({ a, b, share }) => ({ result: mixed(a, b, share.clamp(0, 1)) }),
  gains: ({ share }) => ({ a: num(1).minus(share.clamp(0, 1)), b: share.clamp(0, 1) }),
});

export const clamp = defineNode({
  type: 'clamp',
  title: 'Clamp',
  icon: 'Brackets',
  category: 'maths',
  synonyms: ['saturate', 'bound', 'keep within'],
  summary: 'Keeps a number within a range.',
  formula: '`min(max(value, min), max)`',
  perItem: 'pointwise',
  inputs: {
    value: input.value('Value', 0, 'A number, or a vector by its components.'),
    min: input.plain('Min', 0, 'The least.'),
    max: input.plain('Max', 1, 'The most.'),
  },
  outputs: { result: 'value' },
  build: ({ value, min, max }) => ({ result: byComponent([value], (component) => component.clamp(min, max)) }),
});

export const remap = defineNode({
  type: 'remap',
  title: 'Remap',
  icon: 'ArrowRightLeft',
  category: 'maths',
  synonyms: ['map range', 'falloff', 'inverse lerp'],
  summary: 'Turns one range into another, such as a distance into a weight. Beyond the range it holds the nearer end.',
  formula: '`toStart + (toEnd - toStart) * clamp((value - fromStart) / (fromEnd - fromStart), 0, 1)`',
  perItem: 'pointwise',
  inputs: {
    value: input.plain('Value', 0, 'The number to turn.'),
    fromStart: input.plain('From', 0, 'At this value the result is Gives.'),
    fromEnd: input.plain('Up to', 100, 'At this value the result is Then.'),
    toStart: input.plain('Gives', 0, 'The result at the start of the range.'),
    toEnd: input.plain('Then', 1, 'The result at its end.'),
  },
  outputs: { result: 'number' },
  build({ value, fromStart, fromEnd, toStart, toEnd }) {
    const share = value.minus(fromStart).over(fromEnd.minus(fromStart)).clamp(0, 1);
    return { result: toStart.plus(toEnd.minus(toStart).times(share)) };
  },
});
