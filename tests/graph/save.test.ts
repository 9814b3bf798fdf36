import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { versionNeededBy } from '../../src/graph/file/version.ts';
import { parseProject, serializeProject } from '../../src/index.ts';
import { randomProject } from '../random-project.ts';
import { example, seeded } from '../support.ts';

test('opening what was saved gives the same project, and saving that gives the same bytes', () => {
  const property = fc.property(randomProject, (project) => {
    const text = serializeProject(project);
    const opened = parseProject(text);
    expect(opened).toEqual({ project: { ...project, version: versionNeededBy(project) }, problems: [] });
    expect(serializeProject(opened.project)).toBe(text);
  });
  fc.assert(property, seeded(200));
});

test('unknown fields and nodes are kept, whatever they hold', () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
    const project = example('rodent');
    Object.assign(project.scene.groups[0], { extra: value });
    project.brains[0].nodes.push({ id: 'nose', type: 'sniff', inputs: { keenness: value }, extra: value });
    const reopened = parseProject(serializeProject({ ...project, extra: value })).project;
    expect(reopened).toEqual(JSON.parse(JSON.stringify({ ...project, extra: value })));
  });
  fc.assert(property, seeded(100));
});

test.each([
  ['rodent.avoidWeight.weight', 0.1234567890123456],
  ['rodent.wander.jitter', 45],
  ['scene.targets.cheese.position.x', 1],
])('changing %s changes one line', (address, value) => {
  const before = serializeProject(example('rodent')).split('\n');
  const after = serializeProject(withAddress(example('rodent'), address, value)).split('\n');
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, index) => line !== before[index])).toHaveLength(1);
});

test('a project that spacing would push past the size limit is saved without it', () => {
  const project = { ...example('rodent'), description: '' };
  project.description = 'x'.repeat(16 * 2 ** 20 - JSON.stringify(project).length);
  expect(parseProject(serializeProject(project)).project.description).toHaveLength(project.description.length);
});
