import { angleOf, direction } from '../../expr/trigonometry.ts';
import { sizeOf } from '../../expr/value.ts';
import { Vec } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const vector = defineNode({
  type: 'vector',
  title: 'Vector',
  icon: 'Move3d',
  category: 'maths',
  synonyms: ['combine xy', 'make vector', 'constant'],
  summary: 'Makes a vector from two numbers.',
  formula: '`(x, y)`',
  perItem: 'pointwise',
  inputs: {
    x: input.plain('X', 0, 'To the right.'),
    y: input.plain('Y', 0, 'Downwards.'),
  },
  outputs: { vector: 'vector' },
  build: ({ x, y }) => ({ vector: new Vec(x, y) }),
});

export const split = defineNode({
  type: 'split',
  title: 'Split',
  icon: 'Split',
  category: 'maths',
  synonyms: ['separate xy', 'break vector', 'components'],
  summary: 'Takes a vector apart.',
  formula: 'Its two components.',
  perItem: 'pointwise',
  inputs: {
    vector: input.vector('Vector', 'The vector to take apart.'),
  },
  outputs: { x: 'number', y: 'number' },
  build: ({ vector: { x, y } }) => ({ x, y }),
});

export const length = defineNode({
  type: 'length',
  title: 'Length',
  icon: 'RulerDimensionLine',
  category: 'maths',
  synonyms: ['magnitude', 'absolute', 'abs', 'norm'],
  summary: 'How long a vector is, or a number without its sign.',
  formula: '`sqrt(x^2 + y^2)`',
  perItem: 'pointwise',
  inputs: {
    value: input.value('Value', 0, 'A vector or a number.'),
  },
  outputs: { length: 'number' },
  build: ({ value }) => ({ length: sizeOf(value) }),
});

export const unitDirection = defineNode({
  type: 'direction',
  title: 'Direction',
  icon: 'Compass',
  category: 'maths',
  synonyms: ['normalise', 'normalize', 'unit vector'],
  summary: 'Points the same way, with the length that you give. A zero vector stays zero.',
  formula: '`unit(vector) * length`',
  perItem: 'pointwise',
  inputs: {
    vector: input.vector('Vector', 'Which way.'),
    length: input.plain('Length', 1, 'How long the result is.'),
  },
  outputs: { vector: 'vector' },
  build: ({ vector, length }) => ({ vector: vector.unit().times(length) }),
});

export const dot = defineNode({
  type: 'dot',
  title: 'Dot',
  icon: 'Dot',
  category: 'maths',
  synonyms: ['dot product', 'projection', 'along'],
  summary: 'How much two vectors agree: positive if they point alike, zero at a right angle, negative if opposed.',
  formula: '`a.x * b.x + a.y * b.y`',
  perItem: 'pointwise',
  inputs: {
    a: input.vector('A', 'One vector.'),
    b: input.vector('B', 'The other.'),
  },
  outputs: { result: 'number' },
  build: ({ a, b }) => ({ result: a.dot(b) }),
});

export const rotate = defineNode({
  type: 'rotate',
  title: 'Rotate',
  icon: 'RotateCw',
  category: 'maths',
  synonyms: ['turn', 'perpendicular'],
  summary: 'Turns a vector clockwise.',
  formula: '`cos(angle) * vector + sin(angle) * right(vector)`',
  perItem: 'pointwise',
  inputs: {
    vector: input.vector('Vector', 'The vector to turn.'),
    angle: input.number({ label: 'Angle', help: 'Negative is anticlockwise.', default: 90, quantity: 'angle' }),
  },
  outputs: { vector: 'vector' },
  build: ({ vector, angle }) => ({ vector: vector.turnedBy(direction(angle)) }),
});

export const angleBetween = defineNode({
  type: 'angle-between',
  title: 'Angle between',
  icon: 'TriangleRight',
  category: 'maths',
  synonyms: ['bearing', 'atan2', 'signed angle'],
  summary: 'The turn from one vector to another: positive is to the right.',
  formula: 'In degrees, over -180 and up to 180. Zero if either is zero.',
  perItem: 'pointwise',
  inputs: {
    a: input.vector('From', 'Such as the heading.'),
    b: input.vector('To', 'Such as the offset to a target.'),
  },
  outputs: { angle: 'number' },
  build: ({ a, b }) => ({ angle: angleOf(new Vec(a.dot(b), a.right().dot(b))) }),
});

export const limit = defineNode({
  type: 'limit',
  title: 'Limit',
  icon: 'Scissors',
  category: 'maths',
  synonyms: ['truncate', 'clamp length', 'cap'],
  summary: 'Shortens a vector that is too long.',
  formula: '`vector * min(1, length / length(vector))`',
  perItem: 'pointwise',
  inputs: {
    vector: input.vector('Vector', 'The vector to limit.'),
    length: input.number({
      label: 'Length',
      help: 'The longest that it may be.',
      default: 100,
      quantity: 'plain',
      min: 0,
    }),
  },
  outputs: { vector: 'vector' },
  build: ({ vector, length }) => ({ vector: vector.limit(length.max(0)) }),
  gains: ({ vector, length }) => ({ vector: vector.shareWithin(length.max(0)) }),
});
