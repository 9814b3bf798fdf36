import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { classNameOf, exportCode } from '../../src/export/export-brain.ts';
import { cases } from './cases.ts';
import { PLAYERS } from './players.ts';
import { record, STEPS } from './recording.ts';
import { describeWith, workshop } from './tools.ts';

const recorded = cases.map((one) => ({ ...one, ...record(one.project, one.brain) }));

function compare(title, language, chosen, flags) {
  const { needs, play } = PLAYERS[language];
  describeWith(needs, title, () => {
    const shop = workshop();
    beforeAll(() => {
      for (const [index, { fed }] of chosen.entries()) shop.write(`${index}.fed`, fed);
      const exports = chosen.map(({ project, brain }) => ({
        ...exportCode(project, { brain }, language),
        className: classNameOf(project, { brain }),
      }));
      return play(shop, exports, flags);
    }, 3_000_000);

    test.each(chosen.map(({ name, expected }, index) => [name, expected, index]))('%s', (_, expected, index) => {
      const got = new Float64Array(new Uint8Array(readFileSync(shop.path(`${index}.got`))).buffer);
      expect(got.length).toBe(expected.length);
      const wrong = expected.findIndex((value, at) => !Object.is(value, got[at]));
      expect(got[wrong], `at step ${Math.floor((wrong / expected.length) * STEPS)}`).toBe(expected[wrong]);
    });
  });
}

for (const language of Object.keys(PLAYERS))
  compare(`the ${language} export moves as the library does`, language, recorded);

compare(
  'C++ does so when optimised for this processor too',
  'cpp',
  recorded.filter(({ name }) => /^(rodent|flock|squad)/.test(name)),
  ['-O3', '-march=native'],
);
