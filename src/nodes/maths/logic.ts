import type { Bool, Num } from '../../expr/scalar.ts';
import { choose } from '../../expr/value.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

const TESTS = {
  below: (a, b) => a.below(b),
  above: (a, b) => a.above(b),
  'at most': (a, b) => a.atMost(b),
  'at least': (a, b) => a.atLeast(b),
  'equal to': (a, b) => a.equals(b),
} satisfies Record<string, (a: Num, b: Num) => Bool>;

export const compare = defineNode({
  type: 'compare',
  title: 'Compare',
  icon: 'Scale',
  category: 'maths',
  synonyms: ['less than', 'greater than', 'equal', 'threshold', 'if'],
  summary: 'Asks a question of two numbers. It flickers if they hover near each other; a Latch does not.',
  formula: 'Yes if `a` is so against `b`.',
  perItem: 'pointwise',
  inputs: {
    a: input.plain('A', 0, 'The number to test.'),
    is: input.choice('Is', ['below', 'above', 'at most', 'at least', 'equal to'], 'The test.'),
    b: input.plain('B', 0, 'What it is tested against.'),
  },
  outputs: { result: 'boolean' },
  build: ({ a, is, b }) => ({ result: TESTS[is](a, b) }),
});

export const and = defineNode({
  type: 'and',
  title: 'And',
  icon: 'Ampersand',
  category: 'maths',
  synonyms: ['both', 'logic'],
  summary: 'Yes if both are.',
  formula: '`a && b`',
  perItem: 'pointwise',
  inputs: {
    a: input.boolean('A', true, 'One condition.'),
    b: input.boolean('B', true, 'The other.'),
  },
  outputs: { result: 'boolean' },
  build: ({ a, b }) => ({ result: a.and(b) }),
});

export const or = defineNode({
  type: 'or',
  title: 'Or',
  icon: 'GitMerge',
  category: 'maths',
  synonyms: ['either', 'logic'],
  summary: 'Yes if either is.',
  formula: '`a || b`',
  perItem: 'pointwise',
  inputs: {
    a: input.boolean('A', false, 'One condition.'),
    b: input.boolean('B', false, 'The other.'),
  },
  outputs: { result: 'boolean' },
  build: ({ a, b }) => ({ result: a.or(b) }),
});

export const not = defineNode({
  type: 'not',
  title: 'Not',
  icon: 'Ban',
  category: 'maths',
  synonyms: ['invert', 'logic'],
  summary: 'Turns yes into no, and no into yes.',
  formula: '`!value`',
  perItem: 'pointwise',
  inputs: {
    value: input.boolean('Value', false, 'The condition.'),
  },
  outputs: { result: 'boolean' },
  build: ({ value }) => ({ result: value.not() }),
});

export const switchNode = defineNode({
  type: 'switch',
  title: 'Switch',
  icon: 'ToggleLeft',
  category: 'maths',
  synonyms: ['if else', 'select', 'branch', 'state'],
  summary: 'Passes on one of two numbers, vectors or forces. The nodes behind both go on thinking.',
  formula: '`condition ? yes : no`',
  perItem: 'pointwise',
  inputs: {
    condition: input.boolean('If', false, 'Which to take.'),
    yes: input.value('Then', 0, 'The result for yes.'),
    no: input.value('Else', 0, 'The result for no.'),
  },
  outputs: { result: 'value' },
  build: ({ condition, yes, no }) => ({ result: choose(condition, yes, no) }),
  gains: ({ condition }) => ({ yes: condition.pick(1, 0), no: condition.pick(0, 1) }),
});
