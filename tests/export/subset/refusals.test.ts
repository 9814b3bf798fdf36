import { expect, test } from 'vitest';
import { readKernels } from '../../../scripts/kernels/read-kernels.ts';

const PRELUDE = `class Box { size = 0; rows: Int32Array = new Int32Array(0); }
function bump(box: Box): number { box.size++; return 1; }
`;

/** `«` marks the place that must be blamed. */
function expectRefusal(marked, cause) {
  const lines = `${PRELUDE}${marked}`.split('«')[0].split('\n');
  const read = () => readKernels({ 'bad.ts': PRELUDE + marked.replace('«', '') });
  expect(read).toThrow(`bad.ts:${lines.length}:${lines.at(-1).length + 1}: `);
  expect(read).toThrow(cause);
}

test.each([
  ['const text = «"a";', 'only numbers and booleans'],
  ['const pair = «[1, 2];', 'array expression is outside the subset'],
  ['const later = «() => 1;', 'arrow function expression is outside the subset'],
  ['«switch (x) {}', 'switch statement is outside the subset'],
  ['«for (const row of box.rows) {}', 'for of statement is outside the subset'],
  ['«var y = 1;', 'variable declaration is outside the subset'],
  ['const y = «Math.sin(x);', 'not Math.sin'],
  ['const y = «x % 2;', 'cannot use %'],
  ['const y = «x == 2;', 'cannot use =='],
  ['const y = «missing;', '"missing" is not a local'],
  ['const y = «box.colour;', 'Box has no "colour"'],
  ['const y = box.rows[«x]!;', 'Write `| 0` after it'],
  ['if («x) return;', 'where boolean is needed'],
  ['const y = 1 + «bump(box);', 'call it on a line of its own'],
  ['const «range = 1;', 'a word of one of the languages'],
  ['if (x > 0) { const «x = 1; }', 'hides another'],
  ['«x = 1;', 'cannot change this'],
  ['let «other = box;', 'held with const'],
  ['«box.rows = new Int32Array(3);', 'cannot be replaced'],
  ['«for (let row = 3; row > 0; row--) {}', 'Write a loop as'],
  ['for (let row = 0; row < «box.rows.length; row++) {}', 'reads the end of a loop only once'],
  ['«return 1;', 'gives nothing'],
])('a kernel is refused for %s', (statement, cause) => {
  expectRefusal(`function kernel(box: Box, x: number): void {\n  ${statement}\n}`, cause);
});

test.each([
  ['«let shared = 0;', 'outside the subset'],
  ['function named(name: «string): void {}', 'cannot use the type string'],
  ['«function untyped() {}', 'needs a type'],
  ['«function boxed(box: Box): Box { return box; }', 'gives a number, a boolean or nothing'],
  ['class Busy { «work(): void {} }', 'only fields'],
  ['«class Larger extends Box {}', 'extends nothing'],
  ['«function again(): void { again(); }', 'itself'],
  ['«import { z } from "zod";', 'import'],
])('a file of kernels is refused for %s', expectRefusal);
