import { expect, test } from 'vitest';
import { planOf } from '../../src/compiler/plan-project.ts';
import { createSimulation, serializeProject } from '../../src/index.ts';
import { directionAt } from '../../src/math/direction.ts';
import {
  agentsAfter,
  at,
  degreesOf,
  expectNear,
  facing,
  from,
  named,
  node,
  projectOf,
  STEP_RATES,
  times,
  trackOf,
  worldOf,
} from '../support.ts';

const FAR_BELOW = [100, 1e9];
const standing = (body = {}) => ({ agents: [at([100, 100])], ...body });

test('a direction is exact at right angles, and true between them', () => {
  expect([0, 90, -180, 630].map(directionAt)).toEqual([
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]);
  for (const degrees of times(100, (index) => 7.3 * index - 365))
    expectNear(
      directionAt(degrees),
      [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180)),
      1e-14,
    );
});

test('one that stands starts with the heading that it faces, and one that moves with that of its velocity', () => {
  const agents = [{ ...at([0, 0]), facing: 90 }, { ...at([0, 0], [-5, 0]), facing: 90 }, at([0, 0], [0, -5])];
  const started = agentsAfter(0, projectOf([], { agents }));
  expect(started.map(({ heading, facing: looks }) => [heading, looks].map(degreesOf))).toEqual([
    [90, 90],
    [180, 90],
    [-90, -90],
  ]);
});

test('with nothing to face, one that walks faces its heading exactly', () => {
  const track = trackOf(5, projectOf([node('wander')], { agents: [at([100, 100], [100, 0])] }));
  expect(track.map((agent) => agent.facing)).toEqual(track.map(({ heading }) => heading));
});

test('one that only shuffles keeps its facing, though its heading flips', () => {
  const simulation = createSimulation(projectOf([], standing()));
  const [agent] = simulation.handles('us');
  for (const way of [-1, 1, -1]) {
    simulation.teleport(agent, [100, 100], [0, 2 * way]);
    simulation.step();
    expect(simulation.agent(agent)).toMatchObject({ heading: [0, way], facing: [1, 0] });
  }
});

test.each(STEP_RATES)('at %i steps a second, a standing agent turns to look at its turn rate', (stepsPerSecond) => {
  const project = facing(FAR_BELOW, projectOf([], standing({ maxTurnRate: 60, thinkEvery: 4 }), { stepsPerSecond }));
  const after = (seconds) => agentsAfter(seconds * stepsPerSecond, project)[0];
  expect(degreesOf(after(0.5).facing)).toBeCloseTo(30, 6);
  expect(after(2)).toMatchObject({ position: [100, 100], heading: [1, 0], facing: [0, 1] });
});

test('looking elsewhere does not change how it moves', () => {
  const roaming = () => projectOf([node('wander')], standing({ maxTurnRate: 200 }));
  const [plain, looking] = [roaming(), facing([0, 0], roaming())].map((project) => agentsAfter(200, project)[0]);
  expect({ ...looking, facing: plain.facing }).toEqual(plain);
  expect(looking.facing).not.toEqual(plain.facing);
});

test('a view cone follows the facing, so that a guard sees what it has turned to', () => {
  const nodes = [
    node('nearest', { group: 'them', angle: 60 }),
    named('parts', 'target-parts', { target: from('nearest.target') }),
    named('sees', 'signal', { value: from('parts.exists') }),
    node('sum'),
  ];
  const guard = () => projectOf(nodes, standing({ maxTurnRate: 60 }), {}, [{ id: 'them', agents: [at([100, 150])] }]);
  const sees = (steps, project) => agentsAfter(steps, project)[0].signals.sees;
  // The edge of the cone is there after 60 degrees.
  expect([58, 63].map((steps) => sees(steps, facing(FAR_BELOW, guard())))).toEqual([false, true]);
  expect(sees(120, guard())).toBe(false);
});

test('with no target to face, it looks where it goes', () => {
  const nodes = [node('nearest'), node('seek', { target: FAR_BELOW })];
  const [end] = agentsAfter(60, facing(from('nearest.target'), projectOf(nodes, standing())));
  expectNear(end.facing, [0, 1]);
});

test('it turns when the game does the moving, and the arrays show it', () => {
  const simulation = createSimulation(facing(FAR_BELOW, projectOf([], standing({ maxTurnRate: 90 }))));
  const { facingX, facingY } = simulation.arrays('us');
  simulation.steer(0.5);
  expect(degreesOf([facingX[0], facingY[0]])).toBeCloseTo(45, 6);
});

test('once its wire is gone, it faces its way again', () => {
  const walking = () => projectOf([], { agents: [at([100, 100], [100, 0])] });
  const world = worldOf(facing(FAR_BELOW, walking()));
  world.step();
  world.setPlan(planOf(walking()));
  world.step();
  expect(world.tables.agents.facingX[0]).toBe(1);
});

test('a file that says where to look is of version 2', () => {
  const versionOf = (project) => JSON.parse(serializeProject({ ...project, version: 1 })).version;
  const projects = [
    projectOf([], standing()),
    facing(FAR_BELOW, projectOf([], standing())),
    projectOf([], { agents: [{ position: [0, 0], facing: 0 }] }),
  ];
  expect(projects.map(versionOf)).toEqual([1, 2, 2]);
});
