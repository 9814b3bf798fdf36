import { expect, test } from 'vitest';
import { renameGroup } from '../../src/graph/edit/group-ids.ts';
import { withNewGroup, withoutGroup } from '../../src/graph/edit/scene-edits.ts';
import { parseProject } from '../../src/graph/file/open.ts';
import { serializeProject } from '../../src/graph/file/save.ts';
import { newProject } from '../../src/graph/model/new-project.ts';
import { fullScene } from '../../src/scene/defaults.ts';
import { agentsAfter, node, projectOf } from '../support.ts';

const hunt = {
  ...projectOf(
    [node('neighbours', { group: ['us', 'them'] }), node('nearest', { group: 'us' }), node('wander')],
    {
      scatter: { count: 5 },
    },
    {},
    [{ id: 'them', scatter: { count: 2 } }],
  ),
  presets: [{ id: 'fast', set: { 'scene.groups.us.maxSpeed': 300, 'main.nearest.group': ['us', 'them'] } }],
  trials: [{ id: 'follow', group: ['them'], leader: 'us', vary: { 'scene.groups.us.mass': [1, 2] } }],
};

test('all that names a group follows it to its new id, and the run stays the same', () => {
  const renamed = renameGroup(hunt, 'us', 'mice');
  expect(parseProject(serializeProject(renamed)).problems).toEqual([]);
  expect(renamed.brains[0].nodes.slice(0, 2).map(({ inputs }) => inputs.group)).toEqual([['mice', 'them'], 'mice']);
  expect(renamed.presets[0].set).toEqual({ 'scene.groups.mice.maxSpeed': 300, 'main.nearest.group': ['mice', 'them'] });
  expect(renamed.trials).toEqual([
    { id: 'follow', group: ['them'], leader: 'mice', vary: { 'scene.groups.mice.mass': [1, 2] } },
  ]);
  expect(agentsAfter(60, renamed, 'mice')).toEqual(agentsAfter(60, hunt));
  expect(renameGroup(renamed, 'mice', 'us')).toEqual(hunt);
});

test("a new group that is given the old id does not draw the renamed one's numbers", () => {
  const project = withNewGroup(renameGroup(renameGroup(hunt, 'us', 'mice'), 'them', 'us'));
  expect(new Set(fullScene(project).groups.map(({ stream }) => stream)).size).toBe(3);
  const taken = renameGroup(withNewGroup(newProject('px')), 'group', 'cats');
  expect(withNewGroup(taken).scene.groups.map(({ id }) => id)).toEqual(['mice', 'cats', 'group2']);
});

test('a preset goes on sensing the other groups when one is deleted', () => {
  expect(withoutGroup(hunt, 1).presets[0].set['main.nearest.group']).toEqual(['us']);
});
