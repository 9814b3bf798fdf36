import { expect, test } from 'vitest';
import { withoutStaleAddresses } from '../../src/graph/address/preset-edits.ts';
import { checkProject } from '../../src/graph/check/check-project.ts';
import { fragmentOf, pasteFragment } from '../../src/graph/clipboard/fragment.ts';
import { removeNodes } from '../../src/graph/edit/brain-edits.ts';
import { renameNode } from '../../src/graph/edit/rename.ts';
import { newProject } from '../../src/graph/model/new-project.ts';
import { agentsAfter, example, named, projectOf, times } from '../support.ts';

const pasteInto = (project, fragment) => pasteFragment(project, project.brains[0], fragment, [0, 0]);

test('a whole brain pasted into a new project feeds its Mover, and runs as it did', () => {
  const rodent = example('rodent');
  const { project } = pasteInto(newProject('px'), rodent);
  expect(checkProject(project)).toEqual([]);
  expect(agentsAfter(300, project, 'mice')).toEqual(agentsAfter(300, rodent, 'mice'));
});

test.each(['follow-path', 'leader-flock', 'interpose', 'kitchen'])(
  'the brain of %s brings what it needs into a project in metres',
  (name) => {
    expect(checkProject(pasteInto(newProject('m'), example(name)).project)).toEqual([]);
  },
);

test('a copy beside its original has its own id and its own random numbers', () => {
  const rodent = renameNode(example('rodent'), 'rodent', 'wander', 'mood');
  const { project, keys } = pasteInto(rodent, fragmentOf(rodent, rodent.brains[0], new Set(['mood', 'note:note'])));
  expect(keys).toEqual(['mood2', 'note:note2']);
  expect(project.brains[0].nodes.at(-1)).toEqual({ id: 'mood2', type: 'wander', position: [72, 82] });
});

test('a paste past the limit is refused by name', () => {
  const large = projectOf(times(3000, (index) => named(`n${index}`, 'weight')));
  expect(() => pasteInto(large, large)).toThrow('5,000 nodes');
});

test("a cut and paste keeps the nodes' values in the presets", () => {
  const rodent = example('rodent');
  const ids = new Set(['wander', 'avoidWeight']);
  const cut = withoutStaleAddresses(rodent, { ...rodent, brains: [removeNodes(rodent.brains[0], ids)] });
  expect(cut.presets).not.toEqual(rodent.presets);
  expect(pasteInto(cut, fragmentOf(rodent, rodent.brains[0], ids)).project.presets).toEqual(rodent.presets);
});
