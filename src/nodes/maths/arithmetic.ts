import type { Num } from '../../expr/scalar.ts';
import { byComponent } from '../../expr/value.ts';
import { defineNode, type NodeDefinition } from '../define-node.ts';
import { input } from '../input.ts';

type Words = Pick<NodeDefinition, 'type' | 'title' | 'icon' | 'synonyms' | 'summary' | 'formula'>;

const EITHER = 'A number or a vector.';

/** `neutral` is what leaves the other input as it is. */
function arithmetic(words: Words, neutral: number, work: (a: Num, b: Num) => Num): NodeDefinition {
  return defineNode({
    ...words,
    category: 'maths',
    perItem: 'pointwise',
    inputs: { a: input.value('A', neutral, EITHER), b: input.value('B', neutral, EITHER) },
    outputs: { result: 'value' },
    build: ({ a, b }) => ({ result: byComponent([a, b], work) }),
  });
}

export const add = arithmetic(
  {
    type: 'add',
    title: 'Add',
    icon: 'Plus',
    synonyms: ['plus', '+'],
    summary: 'Adds two numbers or vectors.',
    formula: '`a + b`',
  },
  0,
  (a, b) => a.plus(b),
);

export const subtract = arithmetic(
  {
    type: 'subtract',
    title: 'Subtract',
    icon: 'Minus',
    synonyms: ['minus', 'difference'],
    summary: 'Takes B from A.',
    formula: '`a - b`',
  },
  0,
  (a, b) => a.minus(b),
);

export const multiply = arithmetic(
  {
    type: 'multiply',
    title: 'Multiply',
    icon: 'X',
    synonyms: ['times', 'product', '*'],
    summary: 'Multiplies two numbers, or scales a vector by a number.',
    formula: '`a * b`',
  },
  1,
  (a, b) => a.times(b),
);

export const divide = arithmetic(
  {
    type: 'divide',
    title: 'Divide',
    icon: 'Divide',
    synonyms: ['over', 'ratio', '/'],
    summary: 'Divides A by B. Dividing by zero gives zero.',
    formula: '`a / b`',
  },
  1,
  (a, b) => a.over(b),
);

export const minimum = arithmetic(
  {
    type: 'minimum',
    title: 'Minimum',
    icon: 'ArrowDownToLine',
    synonyms: ['smaller', 'at most'],
    summary: 'The smaller of two numbers.',
    formula: '`min(a, b)`',
  },
  0,
  (a, b) => a.min(b),
);

export const maximum = arithmetic(
  {
    type: 'maximum',
    title: 'Maximum',
    icon: 'ArrowUpToLine',
    synonyms: ['larger', 'at least'],
    summary: 'The larger of two numbers.',
    formula: '`max(a, b)`',
  },
  0,
  (a, b) => a.max(b),
);
