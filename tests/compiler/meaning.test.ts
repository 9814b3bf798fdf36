// A compiled think against the plain meaning of the terms that the nodes built, before any pass has touched them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildBrain } from '../../src/compiler/build-brain.ts';
import { constantsOf } from '../../src/compiler/compile-brain.ts';
import { thinkWrites } from '../../src/compiler/think-writes.ts';
import { BrainGraph } from '../../src/graph/model/brain-graph.ts';
import { brainOf } from '../../src/replay/project-world.ts';
import { restoreSnapshot, takeSnapshot } from '../../src/runtime/snapshot.ts';
import { randomProject } from '../random-project.ts';
import { example, exampleFiles, seeded, worldOf } from '../support.ts';
import { Evaluator } from './evaluate.ts';

const AGENTS_READ = 3;

/** Where each write of the coming think goes, and what it should be, for a group's first few agents. */
function expectedWrites(world, { id, first, end, memories }, graph, writes) {
  const rows = Array.from({ length: Math.min(AGENTS_READ, end - first) }, (_, index) => first + index);
  return rows
    .filter((row) => world.isToThink(row))
    .flatMap((row) => {
      const evaluator = new Evaluator({
        tables: world.tables,
        barriers: world.routes.atlas.barriers,
        avoider: world.avoider,
        searchOf: (source) => world.searches.of(source, id),
        groupIds: world.scene.groups.map(({ id }) => id),
        agent: row,
        constant: (address) => constantsOf({ constants: [address] }, graph, world.scene.scale)[0],
        // One that can make no difference, as in a Go to with no target, is not kept at all.
        overheard: (name) => world.overheard.get(name)?.values,
        memory: (name) => memories.get(name)?.[row - first] ?? 0,
      });
      // Of the writes to one place, the last that is made counts. A memory with none stays as it is.
      const made = writes.filter(({ when = [] }) => when.every((condition) => evaluator.value(condition)));
      const values = new Map(made.map(({ to, value }) => [to.field ?? to.memory, evaluator.value(value)]));
      const expected = writes.map(({ to }) => ({
        name: `${to.field ?? to.memory} of row ${row} at step ${world.steps}`,
        value: values.get(to.field ?? to.memory) ?? memories.get(to.memory)[row - first],
        read: () => (to.field ? world.tables.agents[to.field][row] : memories.get(to.memory)[row - first]),
      }));
      return evaluator.isExact ? expected : [];
    });
}

/** Compares a few thinks, `gap` steps apart. Gives how many values it compared. */
function compareThinks(project, gap) {
  const world = worldOf(project);
  const graphs = world.groups.map((group) => BrainGraph.of(brainOf(world, group)));
  const writes = graphs.map((graph) => thinkWrites(buildBrain(graph, world.scene)));
  let compared = 0;
  for (let round = 0; round < 4; round++) {
    world.prepare();
    const expected = world.groups.flatMap((group, index) => expectedWrites(world, group, graphs[index], writes[index]));
    // The rest of a step writes some memories too, and moves rows.
    const before = takeSnapshot(world);
    world.backends.javascript.think();
    // Adding zero makes -0 and 0 one, as every later sum does.
    for (const { name, value, read } of expected) expect(read() + 0, name).toBe(value + 0);
    compared += expected.length;
    restoreSnapshot(world, world.plan, before);
    for (let step = 0; step < gap; step++) world.step();
  }
  return compared;
}

test.each(exampleFiles)('the compiled brains of %s mean what their terms do', (file) => {
  expect(compareThinks(example(file.replace('.json', '')), 20)).toBeGreaterThan(0);
});

test('so do those of random graphs', () => {
  const counts = fc.sample(randomProject, seeded(150)).map((project) => compareThinks(project, 2));
  expect(counts.filter((count) => count > 0).length).toBeGreaterThan(100);
});
