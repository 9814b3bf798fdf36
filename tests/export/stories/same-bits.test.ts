import { beforeAll, expect, test, vi } from 'vitest';
import { classNameOf, exportCode } from '../../../src/export/export-brain.ts';
import { createSimulation } from '../../../src/index.ts';
import { RunningContacts } from '../../../src/runtime/running-contacts.ts';
import { numbersPutBy, PLAYERS } from '../players.ts';
import { spellingOf } from '../spellings.ts';
import { describeWith, workshop } from '../tools.ts';
import { isThorough } from './projects.ts';
import { storiesFor } from './stories.ts';

function toldByLibrary({ project, contents, moves }) {
  const simulation = createSimulation(project);
  const ids = project.scene.groups.map(({ id }) => id);
  const numbers = [];
  const stage = {
    simulation,
    put: (...values) => numbers.push(...values),
    everyone: () => ids.flatMap((id) => simulation.agents(id)),
    handles: () => ids.flatMap((id) => simulation.handles(id)),
    handle: ({ group, index }) => simulation.handles(ids[group])[index],
  };
  if (!contents.hasContacts) vi.spyOn(RunningContacts.prototype, 'resolve').mockImplementation(() => {});
  for (const move of moves) move.inLibrary(stage);
  vi.restoreAllMocks();
  return Float64Array.from(numbers);
}

const told = (stories) => stories.map((story) => ({ ...story, expected: toldByLibrary(story) }));
const inFull = told(storiesFor(false));

function compare(title, language, stories, flags) {
  const { needs, play } = PLAYERS[language];
  const spell = spellingOf(language);
  describeWith(needs, title, () => {
    const shop = workshop();
    beforeAll(() => {
      const exports = stories.map(({ project, contents, moves }) => ({
        text: exportCode(project, contents, language).text,
        className: classNameOf(project, contents),
        lines: [spell.run('loadScene'), ...moves.flatMap((move) => move.inExport(spell))],
      }));
      return play(shop, exports, flags);
    }, 3_000_000);

    test.each(stories.map(({ name, expected }, index) => [name, expected, index]))('%s', (_, expected, index) => {
      const got = numbersPutBy(shop, index);
      const wrong = expected.findIndex((value, at) => !Object.is(value, got[at]));
      expect(got[wrong], `number ${wrong} of ${expected.length}`).toBe(expected[wrong]);
      expect(got.length).toBe(expected.length);
    });
  });
}

for (const language of Object.keys(PLAYERS)) {
  const stories = language === 'gdscript' && !isThorough ? told(storiesFor(true)) : inFull;
  compare(`the ${language} export does as the library does`, language, stories);
}

compare(
  'C++ does so when optimised for this processor too, and keeps within its memory',
  'cpp',
  inFull.filter(({ name }) => /^(flock|kitchen|agents come and go in a crowd)$/.test(name)),
  ['-O3', '-march=native', '-D_GLIBCXX_ASSERTIONS'],
);
