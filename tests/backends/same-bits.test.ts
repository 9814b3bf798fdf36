import { expect, test } from 'vitest';
import { casesOf } from './cases.ts';
import { runSideBySide } from './side-by-side.js';

test.each(casesOf({ steps: 300, randomGraphs: 400 }))('$name has the same bits on both back ends', (one) => {
  expect(runSideBySide(one).difference).toBeUndefined();
});
