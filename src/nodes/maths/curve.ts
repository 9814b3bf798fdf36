import { num } from '../../expr/scalar.ts';
import { defineNode } from '../define-node.ts';
import { input, inputOf } from '../input.ts';

export const curve = defineNode({
  type: 'curve',
  title: 'Curve',
  icon: 'Spline',
  category: 'maths',
  synonyms: ['response curve', 'easing', 'ramp', 'falloff'],
  summary:
    'Bends a number from 0 to 1 by a curve that you draw. Drag its points; click to add one, and double-click to remove it.',
  formula: 'Straight lines between the points, and level beyond the first and the last.',
  perItem: 'pointwise',
  inputs: {
    value: input.number({
      label: 'Value',
      help: 'Where to read the curve. A Remap brings a number into range.',
      default: 0.5,
      quantity: 'share',
      slider: [0, 1],
    }),
    points: inputOf('curve')('Curve', 'Up to 16 points, from left to right, with x and y from 0 to 1.'),
  },
  outputs: { result: 'number' },
  build({ value, points }) {
    let result = points[0]?.y ?? num(0);
    for (const [index, end] of points.slice(1).entries()) {
      const start = points[index] ?? end;
      const share = value.atLeast(end.x).pick(1, value.minus(start.x).over(end.x.minus(start.x)).max(0));
      result = result.plus(end.y.minus(start.y).times(share));
    }
    return { result };
  },
});
