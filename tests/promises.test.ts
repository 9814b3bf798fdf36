// What was released must keep working. The samples in frozen/ are never edited or regenerated: add new ones beside them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../src/index.ts';

const frozen = (file) => readFileSync(new URL(`frozen/${file}`, import.meta.url), 'utf8');
const samples = readdirSync('tests/frozen').filter((file) => file.endsWith('.json') && !file.endsWith('.end.json'));

test('the library exports these, and no more', () => {
  expect(Object.keys(library).sort()).toEqual([
    'createSimulation',
    'defineNode',
    'expr',
    'input',
    'parseProject',
    'registerNodes',
    'serializeProject',
  ]);
});

test.each(samples)('%s opens whole, and runs to the same bits', (file) => {
  const { project, problems } = library.parseProject(frozen(file));
  expect(problems).toEqual([]);
  expect(JSON.parse(library.serializeProject(project))).toEqual(JSON.parse(frozen(file)));

  const end = JSON.parse(frozen(file.replace('.json', '.end.json')));
  const simulation = library.createSimulation(project);
  while (simulation.time < end.time) simulation.step();
  // A later release may say more of an agent than a sample recorded.
  const asRecorded = (agent, recorded = {}) =>
    Object.fromEntries(Object.keys(recorded).map((key) => [key, agent[key]]));
  for (const [id, agents] of Object.entries(end.groups))
    expect(simulation.agents(id).map((agent, index) => asRecorded(agent, agents[index]))).toEqual(agents);
});
