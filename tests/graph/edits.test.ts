import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { checkProject } from '../../src/graph/check/check-project.ts';
import { addRefusal, connect, disconnect, removeNodes, wireRefusal } from '../../src/graph/edit/brain-edits.ts';
import {
  isBrainInUse,
  setGroupSize,
  withNewBrain,
  withNewGroup,
  withoutGroup,
} from '../../src/graph/edit/scene-edits.ts';
import { freshId } from '../../src/graph/model/ids.ts';
import { newProject } from '../../src/graph/model/new-project.ts';
import { createSimulation } from '../../src/index.ts';
import { between, example, from, node, projectOf } from '../support.ts';

const [rodent] = example('rodent').brains;
const inputsOf = (brain, id) => brain.nodes.find((candidate) => candidate.id === id).inputs;
const wire = (source, output, target, input, index) => ({
  from: { node: source, output },
  to: { node: target, input, index },
});

test('a wrong wire is refused with its reason', () => {
  expect(wireRefusal(rodent, wire('seek', 'force', 'avoid', 'angle'))).toMatch(/View takes a number/);
  expect(wireRefusal(rodent, wire('sum', 'force', 'seek', 'target'))).toBe(
    'That would make a cycle: Seek already feeds Sum. Only a Previous node may close a loop.',
  );
  expect(wireRefusal(rodent, wire('sum', 'force', 'sum', 'forces', 3))).toMatch(/cannot feed itself/);
  expect(wireRefusal(rodent, wire('wander', 'force', 'seek', 'target'))).toMatch(/takes a target/);
  expect(wireRefusal(rodent, wire('cheese', 'target', 'output', 'force'))).toMatch(/not a force/);
  expect(wireRefusal(rodent, wire('wander', 'force', 'output', 'force'))).toBeUndefined();
  expect(addRefusal(rodent, 'output')).toMatch(/has its Mover/);
});

test('a Sum grows at its end, takes a new wire in place, and closes up', () => {
  const grown = connect(rodent, wire('seek', 'force', 'sum', 'forces', 3));
  const replaced = connect(grown, wire('avoid', 'force', 'sum', 'forces', 1));
  expect(inputsOf(replaced, 'sum').forces).toEqual(['seekWeight', 'avoid', 'avoidWeight', 'seek'].map(from));
  const cut = disconnect(replaced, ({ to }) => to.index === 0 || to.index === 2);
  expect(inputsOf(cut, 'sum').forces).toEqual(['avoid', 'seek'].map(from));
});

test('removing nodes removes their wires, and shares what is untouched', () => {
  const brain = removeNodes(rodent, new Set(['seekWeight', 'avoid']));
  expect(inputsOf(brain, 'sum').forces).toEqual(['wanderWeight', 'avoidWeight'].map(from));
  expect(inputsOf(brain, 'avoidWeight')).toEqual({ weight: 6 });
  expect(brain.nodes[0]).toBe(rodent.nodes[0]);
});

test('new ids are readable', () => {
  expect(['cruise', 'seek', 'follow-path'].map((type) => freshId(type, rodent.nodes))).toEqual([
    'cruise',
    'seek2',
    'followPath',
  ]);
});

test('a larger group starts beside its first agent', () => {
  const mice = createSimulation(setGroupSize(example('rodent'), 0, 6)).agents('mice');
  expect(mice).toHaveLength(6);
  expect(mice[0].position).toEqual([40, 270]);
  for (const { position } of mice) expect(between(position, [40, 270])).toBeLessThan(50);
});

test('a smaller count never removes a listed agent', () => {
  const listed = projectOf([], { agents: [{ position: [0, 0] }, { position: [9, 9] }] });
  expect(setGroupSize(listed, 0, 1)).toBe(listed);
});

test('deleting a group unticks it wherever it was sensed', () => {
  const project = withoutGroup(example('pursue'), 1);
  expect(inputsOf(project.brains[0], 'nearest').group).toEqual([]);
  expect(checkProject(project)).toEqual([]);
});

test('a group that is added and deleted leaves nothing behind', () => {
  expect(withoutGroup(withNewGroup(example('rodent')), 1)).toEqual(example('rodent'));
});

test('a brain that only a preset chooses is in use', () => {
  const project = withNewBrain(example('rodent'));
  expect(isBrainInUse(project, 'brain')).toBe(false);
  expect(
    isBrainInUse({ ...project, presets: [{ id: 'other', set: { 'scene.groups.mice.brain': 'brain' } }] }, 'brain'),
  ).toBe(true);
});

test.each(['px', 'm'])('a new project in %s has no problems', (unit) => {
  expect(checkProject(newProject(unit))).toEqual([]);
});

test("an address reaches a list's item, a component, and a value left at its default", () => {
  const project = projectOf(
    [
      node('sum', {
        forces: [
          [1, 2],
          [3, 4],
        ],
      }),
    ],
    { agents: [{ position: [0, 0] }] },
  );
  expect(withAddress(project, 'main.sum.forces.1.y', 9).brains[0].nodes[0].inputs.forces).toEqual([
    [1, 2],
    [3, 9],
  ]);
  expect(withAddress(project, 'scene.size.y', 100).scene.size).toEqual([960, 100]);
  expect(withAddress(project, 'scene.groups.us.agents.0.velocity.x', 5).scene.groups[0].agents[0].velocity).toEqual([
    5, 0,
  ]);
  expect(() => withAddress(project, 'main.sum.forces.2', [0, 0])).toThrow(/no item 2/);
  expect(() => withAddress(project, 'scene.groups.us.scatter.count', 2e6)).toThrow(/limit of 1,000,000/);
});
