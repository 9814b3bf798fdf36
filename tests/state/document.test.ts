import { beforeEach, expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { removeNodes } from '../../src/graph/edit/brain-edits.ts';
import { withNewGroup, withoutGroup } from '../../src/graph/edit/scene-edits.ts';
import { newProject } from '../../src/graph/model/new-project.ts';
import {
  beginGesture,
  choosePreset,
  currentProject,
  endGesture,
  isUnsaved,
  loadDocument,
  useDocument,
} from '../../src/state/document.ts';
import { redo, undo } from '../../src/state/history.ts';
import { useMessages } from '../../src/state/messages.ts';
import { runnableOf } from '../../src/state/runnable.ts';
import { editorAt } from '../../src/state/value-editor.ts';
import { withValueAt } from '../../src/values/json.ts';
import { about, agentsAfter, example, projectOf } from '../support.ts';

const rodent = example('rodent');
const seed = editorAt(['scene', 'seed']);
const steps = () => useDocument.temporal.getState().pastStates.length;
beforeEach(() => loadDocument(rodent, {}));

test('a whole drag is one undo, and undoing it leaves nothing unsaved', () => {
  for (const value of [1, 2, 3]) seed.onTentative(value);
  expect(currentProject().scene.seed).toBe(3);
  seed.onChange(3);
  expect([steps(), isUnsaved(useDocument.getState())]).toEqual([1, true]);
  undo();
  expect(currentProject()).toBe(rodent);
  expect(isUnsaved(useDocument.getState())).toBe(false);
  redo();
  expect(currentProject().scene.seed).toBe(3);
});

test('a drag that is cancelled, or ends where it began, leaves no step', () => {
  seed.onTentative(1);
  seed.onCancel();
  seed.onTentative(2);
  seed.onChange(rodent.scene.seed);
  expect(currentProject()).toBe(rodent);
  expect(steps()).toBe(0);
});

test.each([
  ['sum', /Nothing is wired into the Mover/],
  ['output', /It has no Mover/],
])('without its %s the preview keeps the last brain, in the edited scene, and says why', (id, why) => {
  const broken = withValueAt(
    { ...rodent, brains: [removeNodes(rodent.brains[0], new Set([id]))] },
    ['scene', 'seed'],
    9,
  );
  const { project, notice } = runnableOf(broken, 'rodent', rodent);
  expect(project).toEqual({ ...broken, brains: rodent.brains });
  expect(notice).toMatch(/last brain that worked/);
  expect(notice).toMatch(why);
});

test('a new project runs as it is, with a hint', () => {
  const project = newProject('px');
  expect(runnableOf(project, 'brain', undefined)).toEqual({
    project,
    notice: expect.stringContaining('Wire a behaviour'),
  });
});

test('a half-wired brain is remembered while another is on the canvas', () => {
  const two = example('pursue');
  const broken = withValueAt(two, ['brains', 0], removeNodes(two.brains[0], new Set(['pursueWeight'])));
  const whileAway = runnableOf(broken, 'player', two);
  expect(whileAway.notice).toMatch(/Mover of hunter/);
  expect(runnableOf(broken, 'hunter', whileAway.project).project.brains).toEqual(two.brains);
});

test('no earlier brain stands in for one that no group runs, or in the preview of a trial', () => {
  const rodent = example('rodent');
  const unwired = removeNodes(rodent.brains[0], new Set(['sum']));
  const spare = (brain) => ({ ...rodent, brains: [...rodent.brains, { ...brain, id: 'spare' }] });
  expect(runnableOf(spare(unwired), 'rodent', spare(rodent.brains[0]))).toEqual({ project: spare(unwired) });

  const asTrial = { ...rodent, brains: [unwired], preview: { trial: 'reach' } };
  expect(runnableOf(asTrial, 'rodent', rodent)).toEqual({
    project: asTrial,
    notice: expect.stringContaining('Wire a behaviour'),
  });
});

test('undo shows the preset that it changed', () => {
  choosePreset('darting');
  seed.onChange(5);
  choosePreset(undefined);
  expect(currentProject().scene.seed).toBe(rodent.scene.seed);
  undo();
  expect(useDocument.getState().presetId).toBe('darting');
});

test('undo goes back to Base to show a step that the preset hides', () => {
  editorAt(['scene', 'obstacleScatter', 'count']).onChange(3);
  choosePreset('seek-few');
  undo();
  expect(useDocument.getState().presetId).toBeUndefined();
});

test('an edit that would pass a limit is refused, so that every draft opens again', () => {
  editorAt(['scene', 'groups', 0, 'scatter']).onChange({ count: 1_000_000 });
  expect([currentProject(), useMessages.getState().remark.text]).toEqual([
    rodent,
    expect.stringContaining('limit of 1,000,000'),
  ]);
});

test('a gesture is one step, or none if it comes back to where it began', () => {
  for (const values of [
    [1, rodent.scene.seed],
    [1, 2, 3],
  ]) {
    beginGesture();
    for (const value of values) seed.onChange(value);
    endGesture();
  }
  expect([steps(), currentProject().scene.seed]).toEqual([1, 3]);
});

test('a gesture that is taken back, such as a cancelled rename, leaves Redo as it was', () => {
  seed.onChange(5);
  undo();
  beginGesture();
  for (const label of ['a', undefined]) editorAt(['brains', 0, 'nodes', 0, 'label']).onChange(label);
  endGesture();
  expect(steps()).toBe(0);
  redo();
  expect(currentProject().scene.seed).toBe(5);
});

test('level edits and new groups show while a brain is broken, even by a target that has gone', () => {
  const edited = withValueAt(withNewGroup(rodent), ['scene', 'targets'], []);
  const { project, notice } = runnableOf(edited, 'rodent', rodent);
  expect(project.scene).toEqual(edited.scene);
  expect(agentsAfter(60, project, 'mice')[0].velocity).not.toEqual([0, 0]);
  expect(notice).toMatch(/^Showing the last brain that worked.*no target "cheese"/);
});

test('a group can be deleted while the brain that sensed it is broken', () => {
  const before = projectOf(about('flee'), {}, {}, [{ id: 'them' }]);
  const edited = withValueAt(withoutGroup(before, 1), ['brains', 0, 'nodes', 1, 'type'], 'unknown');
  expect(runnableOf(edited, 'main', before).project.scene.groups).toHaveLength(1);
});

test('a brain that never worked stands idle, and the others run as they are', () => {
  const added = withValueAt(withNewGroup(rodent), ['brains', 1, 'nodes'], []);
  const edited = withAddress(added, 'rodent.avoidWeight.weight', 2);
  const { project, notice } = runnableOf(edited, 'rodent', rodent);
  expect([project.scene, project.brains[0]]).toEqual([edited.scene, edited.brains[0]]);
  expect(notice).toMatch(/^A brain cannot run/);
});
