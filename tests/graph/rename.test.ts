import { expect, test } from 'vitest';
import { planOf } from '../../src/compiler/plan-project.ts';
import { withPreset } from '../../src/graph/address/presets.ts';
import { checkProject } from '../../src/graph/check/check-project.ts';
import { renameBrain, renameNode } from '../../src/graph/edit/rename.ts';
import { serializeProject } from '../../src/graph/file/save.ts';
import { freshId } from '../../src/graph/model/ids.ts';
import { agentsAfter, example, exampleFiles, exampleText, worldOf } from '../support.ts';

function renamedThroughout(project) {
  let renamed = project;
  for (const brain of project.brains) {
    for (const { id } of brain.nodes) renamed = renameNode(renamed, brain.id, id, `new-${id}`);
    renamed = renameBrain(renamed, brain.id, `new-${brain.id}`);
  }
  return renamed;
}

test.each(exampleFiles)('%s runs the same, in every preset, with every id changed', (file) => {
  const project = example(file.replace('.json', ''));
  const renamed = renamedThroughout(project);
  expect(checkProject(renamed)).toEqual([]);
  for (const preset of [undefined, ...(project.presets ?? [])]) {
    for (const { id } of project.scene.groups) {
      const run = (version) =>
        agentsAfter(20, preset ? withPreset(version, preset.id) : version, id).map(
          ({ signals = {}, vectorSignals = {}, ...agent }) => [agent, Object.values({ ...signals, ...vectorSignals })],
        );
      expect(run(renamed)).toEqual(run(project));
    }
  }
});

test('a run that is under way goes on the same through a change of id', () => {
  const rodent = example('rodent');
  const [plain, edited] = [worldOf(rodent), worldOf(rodent)];
  for (let step = 0; step < 200; step++) {
    if (step === 100) edited.setPlan(planOf(renameNode(rodent, 'rodent', 'wander', 'mood')));
    for (const world of [plain, edited]) world.step();
  }
  expect(edited.tables.agents.x).toEqual(plain.tables.agents.x);
});

test('changing an id back gives the first bytes, and a new node keeps off the stream meanwhile', () => {
  const renamed = renameNode(example('rodent'), 'rodent', 'wander', 'mood');
  expect(freshId('wander', renamed.brains[0].nodes)).toBe('wander2');
  expect(serializeProject(renameNode(renamed, 'rodent', 'mood', 'wander'))).toBe(exampleText('rodent'));
});
