import { expect, test } from 'vitest';
import { readNumber, tidyNumber } from '../../src/ui/fields/number-text.ts';

test.each([
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['.5', 0.5],
  [' 12 px ', 12],
  ['−3', -3],
  ['1e3', 1000],
  ['1,234.5', 1234.5],
  ['1 200', 1200],
])('%s is %d', (typed, value) => expect(readNumber(typed, 'px', {})).toEqual({ value }));

test.each([
  ['', {}, /Type a number/],
  ['0x10', {}, /Type a number/],
  ['1e999', {}, /Type a number/],
  ['1,500', {}, /1500 or 1.500/],
  ['2.5', { whole: true }, /whole number/],
  ['0', { min: 1e-30 }, /more than 0/],
  ['361', { max: 360 }, /most is 360/],
])('%j is refused', (typed, range, fault) => expect(readNumber(typed, '', range).fault).toMatch(fault));

test('a comma in a count parts thousands', () =>
  expect(readNumber('1,500', '', { whole: true })).toEqual({ value: 1500 }));
test('tidy drops binary noise, and keeps long whole numbers', () =>
  expect([0.1 + 0.2, 123456789012345].map(tidyNumber)).toEqual([0.3, 123456789012345]));
