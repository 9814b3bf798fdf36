// `npm run generate` rewrites the files that these tests compare.

import { Ajv } from 'ajv';
import fc from 'fast-check';
import * as lucide from 'lucide-react';
import { expect, test } from 'vitest';
import { gallerySketches } from '../scripts/gallery-sketches.ts';
import { nodeReference } from '../scripts/node-reference.ts';
import { projectJsonSchema } from '../src/graph/file/json-schema.ts';
import { parseProject, serializeProject } from '../src/index.ts';
import { catalogue } from '../src/nodes/catalogue.ts';
import { randomProject } from './random-project.ts';
import { exampleFiles, exampleText, seeded } from './support.ts';

const isValid = new Ajv({ strictTuples: false }).compile(projectJsonSchema());
const exampleNames = exampleFiles.map((file) => file.replace('.json', ''));

test('the JSON Schema is current', async () => {
  await expect(`${JSON.stringify(projectJsonSchema(), null, 2)}\n`).toMatchFileSnapshot('../scurry.schema.json');
});

test('the node reference is current', async () => {
  await expect(nodeReference()).toMatchFileSnapshot('../docs/nodes.md');
});

test("the gallery's thumbnails are of the examples as they run now", { timeout: 120_000 }, async () => {
  await expect(gallerySketches()).toMatchFileSnapshot('../src/app/gallery/sketches.json');
});

test("the editor's icons are those that the nodes declare", async () => {
  const names = [...new Set(catalogue.map(({ icon }) => icon))].sort();
  expect(names.filter((name) => !(name in lucide))).toEqual([]);
  const heading = '// Made by `npm run generate`, so that only the icons that nodes declare are bundled.';
  await expect(
    `${heading}\nexport {\n${names.map((name) => `  ${name},\n`).join('')}} from 'lucide-react';\n`,
  ).toMatchFileSnapshot('../src/editor/cards/declared-icons.ts');
});

test.each([...exampleNames, 'games/piper'])(
  'the example %s fits the schema, has no problems, and is as Scurry saves it',
  (name) => {
    const { project, problems } = parseProject(exampleText(name));
    expect(problems).toEqual([]);
    expect(isValid(project)).toBe(true);
    expect(serializeProject(project)).toBe(exampleText(name));
  },
);

test('the schema accepts every valid project', () => {
  fc.assert(
    fc.property(randomProject, (project) => isValid(project)),
    seeded(100),
  );
});

test.each([
  ['"weight": 6', '"wieght": 6'],
  ['"type": "wander"', '"type": "wandr"'],
  ['"angle": 180', '"angle": 400'],
  ['[920, 270]', '[920]'],
])('the schema refuses %s as %s', (before, after) => {
  expect(isValid(JSON.parse(exampleText('rodent').replace(before, after)))).toBe(false);
});
