import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { readKernels } from '../../../scripts/kernels/read-kernels.ts';
import { planOf } from '../../../src/compiler/plan-project.ts';
import { blueprintOf } from '../../../src/export/blueprint.ts';
import { Engine } from '../../../src/export/engine/engine.ts';
import { KERNELS } from '../../../src/export/engine/kernels.generated.ts';
import { LANGUAGES } from '../../../src/export/export-brain.ts';
import { Subject } from '../../../src/export/subject.ts';
import { projectOf } from '../../support.ts';
import { numbersPutBy, PLAYERS } from '../players.ts';
import { spellingOf } from '../spellings.ts';
import { describeWith, workshop } from '../tools.ts';

const constructs = await import('./constructs.ts');
const tree = readKernels({ 'constructs.ts': readFileSync(new URL('constructs.ts', import.meta.url), 'utf8') });
const tried = tree.functions.filter(({ name }) => name in constructs);
const INPUTS = { first: -7.5, second: 2, numbers: [7, 2] };
const TYPES = { first: 'number', second: 'number', numbers: 'ArrayLike' };

/** An export with a public method `tryN` for each construct, which passes on the inputs that it takes. */
function exportWithConstructs(language) {
  const { dialect, print } = LANGUAGES[language];
  const subject = new Subject(planOf(projectOf([], {})), { brain: 'main' }, 'Tried', dialect);
  const { coder } = subject;
  const both = Object.keys(tree).map((part) => [part, [...KERNELS[part], ...tree[part]]]);
  coder.engine = new Engine(dialect, Object.fromEntries(both));
  const necklace = coder.addMember(['necklace'], { struct: 'Necklace' });
  const parameters = Object.entries(TYPES).map(([name, type]) => ({ name, type }));
  const methods = tried.map((kernel, index) =>
    coder.method({ name: `try${index}`, access: 'public', parameters, result: 'number' }, () => {
      const args = kernel.parameters.map(({ name }) => (name === 'necklace' ? necklace : name));
      return coder.give(
        coder.call(kernel.name, ...args.map((arg) => (TYPES[arg] === 'number' ? coder.as('widen', arg) : arg))),
      );
    }),
  );
  const blueprint = blueprintOf(subject);
  return print({ ...blueprint, publicMethods: [blueprint.publicMethods, methods] }, 'tried');
}

const inputs = { ...INPUTS, necklace: new constructs.Necklace() };
const expected = tried.map(({ name, parameters }) => constructs[name](...parameters.map((one) => inputs[one.name])));

for (const [language, { needs, play }] of Object.entries(PLAYERS)) {
  describeWith(needs, `in ${language}, as in the source`, () => {
    const shop = workshop();
    const spell = spellingOf(language);
    beforeAll(() => {
      const lines = tried.map((_, index) => spell.put(spell.call(`try${index}`, ...Object.values(INPUTS))));
      return play(shop, [{ text: exportWithConstructs(language), className: 'Tried', lines }]);
    });

    test.each(tried.map(({ name }, index) => [name, index]))('%s', (_, index) => {
      expect(numbersPutBy(shop, 0)[index]).toBe(expected[index]);
    });
  });
}

test('the kernels use no construct that is not tried here', () => {
  const kindsIn = (kernels) => new Set(JSON.stringify(kernels).match(/"(kind|operator|type|list|isExact)":[^,{}]+/g));
  const known = kindsIn(tree);
  expect(known.size).toBeGreaterThan(40);
  expect([...kindsIn(KERNELS)].filter((kind) => !known.has(kind))).toEqual([]);
});
