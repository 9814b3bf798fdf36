// An exported file, as a programmer reads it.
import { describe, expect, test } from 'vitest';
import { classNameOf, exportCode, LANGUAGES, WHOLE } from '../../src/export/export-brain.ts';
import { at, example, node, projectOf, times } from '../support.ts';
import { awkwardProject } from './stories/projects.ts';

/** The brain follows the first of its fields. Each has 384 by 216 cells, and a stroke that starts at an x of its own. */
function withFields(count) {
  const fields = times(count, (index) => ({
    id: `flow${index}`,
    cell: 2.5,
    target: 'goal',
    strokes: [
      {
        radius: 30,
        points: [
          [701 + index, 0],
          [0, 300],
        ],
      },
    ],
  }));
  const scene = { targets: [{ id: 'goal', position: [9, 9] }], fields };
  return projectOf([node('follow-field', { field: 'flow0' })], { agents: [at([50, 50])] }, scene);
}

describe.each(Object.keys(LANGUAGES))('the %s export', (language) => {
  const textOf = (project, more) => exportCode(project, { brain: project.brains[0].id, ...more }, language).text;

  test.each([[{ brain: 'class' }], [WHOLE]])("of %j has users' text only in comments", (contents) => {
    const { text } = exportCode(awkwardProject, contents, language);
    const lines = text.split(/[\n\r\u0085\u2028\u2029]/).filter((line) => /escaped|мышь|backslash|trigraph/.test(line));
    expect(lines.join()).toContain('мышь ネズミ');
    expect(lines.filter((line) => !/^\s*(\/\/|#) /.test(line) || /(\\|\?\?\/)\s*$|\u202e/.test(line))).toEqual([]);
  });

  test('holds a search, random numbers, fields and contacts only if they are needed', () => {
    const parts = [/build_?Grid/i, /scramble/i, /fill_?Flow/i, /resolve_?Contacts/i];
    const partsIn = (text) => parts.map((part) => Number(part.test(text))).join('');
    const texts = [textOf(example('seek')), textOf(example('rodent')), textOf(withFields(1))];
    expect(texts.map(partsIn)).toEqual(['0000', '1100', '0010']);
    expect(partsIn(textOf(example('rodent'), { hasContacts: true }))).toBe('1101');
  });

  test('holds what the field that it reads is made from, and nothing of the others', () => {
    const text = textOf(withFields(4));
    expect(text).toBe(textOf(withFields(1)));
    expect(text).toContain('701');
    expect(text.length).toBeLessThan(384 * 216);
  });

  test("has the settings first, then the brain, and the scene's numbers last", () => {
    const text = textOf(example('flock'));
    const headings = [
      'The numbers on the nodes',
      'All think on the first step',
      "Scurry's engine",
      "The project's scene",
    ];
    const places = headings.map((heading) => text.indexOf(heading));
    expect(places).toEqual(places.filter((place) => place > 0).sort((a, b) => a - b));
    expect(text.search(/^\s*\(?\d.*,$/m)).toBeGreaterThan(places.at(-1));
  });
});

test.each([
  ['The kitchen', 'TheKitchenScene'],
  ["Léa's 2 rats, and a very long name", 'Leas2RatsAndScene'],
  ['3 mice', 'N3MiceScene'],
  ['Night scene', 'NightScene'],
  ['ネズミ', 'ScurryScene'],
  ['load', 'ScurryScene'],
])('the class of a scene called %s is %s', (name, className) => {
  expect(classNameOf({ name }, WHOLE)).toBe(className);
});
