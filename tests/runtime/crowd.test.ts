import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import {
  agentsAfter,
  at,
  average,
  between,
  expectNear,
  history,
  least,
  lengthOf,
  most,
  node,
  projectOf,
  STEP_RATES,
  times,
} from '../support.ts';

const closest = (agents) =>
  least(agents.flatMap((a, index) => agents.slice(index + 1).map((b) => between(a.position, b.position))));

function collide(ours, theirs, steps = 90, scene = {}) {
  const body = { solid: true, maxSpeed: 1e9 };
  const simulation = createSimulation(projectOf([], { ...body, ...ours }, scene, [{ id: 'them', ...body, ...theirs }]));
  simulation.step(steps);
  return [...simulation.agents('us'), ...simulation.agents('them')];
}

test.each([
  [0, 25, 25],
  [0.5, -12.5, 37.5],
  [1, -50, 50],
])('with a bounce of %d, 100 against three times its mass leaves %d and %d', (bounce, ours, theirs) => {
  for (const stepsPerSecond of STEP_RATES) {
    const [light, heavy] = collide(
      { bounce, agents: [at([0, 0], [100, 0])] },
      { mass: 3, agents: [at([53, 0])] },
      stepsPerSecond,
      { stepsPerSecond },
    );
    expectNear(light.velocity, [ours, 0]);
    expectNear(heavy.velocity, [theirs, 0]);
    expect([light.contacts, heavy.contacts]).toEqual([1, 1]);
  }
});

test('a glancing hit sends equal, bouncy agents off at a right angle', () => {
  const [first, second] = collide({ bounce: 1, agents: [at([0, 0], [100, 0])] }, { agents: [at([50, 7.2])] });
  expectNear(first.velocity, [36, -48]);
  expectNear(second.velocity, [64, 48]);
});

test('only agents that are both solid collide', () => {
  expect(collide({ agents: [at([0, 0], [100, 0])] }, { solid: false, agents: [at([50, 0])] })[0].velocity).toEqual([
    100, 0,
  ]);
});

test.each([1e4, 1e7])('at a speed of %i, agents neither pass through one another nor hit what they miss', (speed) => {
  const row = collide({ agents: [at([0, 0], [speed, 0])] }, { agents: [at([50, 0]), at([90, 0]), at([120, 0])] }, 5);
  for (const [index, { position }] of row.slice(1).entries())
    expect(position[0] - row[index].position[0]).toBeGreaterThan(10);
  expect(collide({ agents: [at([0, 0], [speed, 0])] }, { agents: [at([50, 12.5])] }, 5)[0].velocity).toEqual([
    speed,
    0,
  ]);
});

test('a giant does not squeeze through a dwarf that it presses to a wall', () => {
  const walls = [
    {
      points: [
        [100, -99],
        [100, 99],
      ],
    },
  ];
  const [giant, dwarf] = collide({ mass: 1e4, agents: [at([0, 0], [900, 0])] }, { agents: [at([50, 0])] }, 60, {
    walls,
  });
  expect(dwarf.position[0]).toBeLessThanOrEqual(94.001);
  expect(dwarf.position[0] - giant.position[0]).toBeGreaterThan(9);
});

test('agents collide across a wrapping edge', () => {
  expectNear(
    collide({ agents: [at([180, 50], [40, 0])] }, { agents: [at([3, 50])] }, 60, { size: [200, 200], edges: 'wrap' })[1]
      .velocity,
    [20, 0],
  );
});

test('a heap on one spot spreads out, and gains no speed', () => {
  const agents = agentsAfter(180, projectOf([], { solid: true, agents: times(60, () => at([0, 0])) }));
  expect(closest(agents)).toBeGreaterThan(11.5);
  expect(most(agents.map(({ position }) => lengthOf(position)))).toBeLessThan(90);
  expect(most(agents.map(({ velocity }) => lengthOf(velocity)))).toBe(0);
});

test.each([10, ...STEP_RATES])('a packed crowd is firm and still at %i steps a second', (stepsPerSecond) => {
  for (const [target, edges] of [
    [[200, 200], 'open'],
    [[900, 900], 'solid'],
  ]) {
    const us = { solid: true, bounce: 0.5, scatter: { count: 120 } };
    const states = history(30, projectOf([node('seek', { target })], us, { size: [400, 400], edges, stepsPerSecond }));
    const lastSecond = states.slice(-stepsPerSecond - 1);
    const walked = lastSecond[0].map((_, agent) =>
      lastSecond
        .slice(1)
        .reduce((total, now, step) => total + between(now[agent].position, lastSecond[step][agent].position), 0),
    );
    expect(closest(states.at(-1)), edges).toBeGreaterThan(11);
    expect(average(walked), edges).toBeLessThan(0.5);
  }
});

test('a crowd is the same to the bit however its grid is divided', () => {
  const crowd = projectOf([node('seek', { target: [100, 100] })], {
    solid: true,
    scatter: { count: 60, area: [0, 0, 200, 200] },
  });
  // A far-off solid agent of another size changes the grid's extent and its cells, and touches nobody.
  const withStranger = structuredClone(crowd);
  withStranger.scene.groups.unshift({
    id: 'far',
    brain: 'main',
    solid: true,
    radius: 11,
    maxSpeed: 0,
    agents: [at([1e6, 0])],
  });
  expect(agentsAfter(300, withStranger)).toEqual(agentsAfter(300, crowd));
});

test.each([10, ...STEP_RATES])(
  'a box of fully bouncy agents keeps its energy at %i steps a second',
  (stepsPerSecond) => {
    const us = { solid: true, bounce: 1, maxSpeed: 1e4, scatter: { count: 40, speed: 200, area: [20, 20, 920, 500] } };
    const agents = agentsAfter(30 * stepsPerSecond, projectOf([], us, { edges: 'solid', stepsPerSecond }));
    const typicalSpeed = Math.sqrt(average(agents.map(({ velocity }) => lengthOf(velocity) ** 2)));
    expect(Math.abs(typicalSpeed - 200)).toBeLessThan(6);
  },
);

test.each([90, 180])('a packed crowd that turns at %i degrees a second comes to rest', (maxTurnRate) => {
  const us = { solid: true, maxTurnRate, scatter: { count: 80, area: [100, 100, 200, 200] } };
  const [before, after] = history(40, projectOf([node('seek', { target: [200, 200] })], us)).filter(
    (_, step) => step === 2300 || step === 2360,
  );
  expect(average(after.map(({ position }, agent) => between(position, before[agent].position)))).toBeLessThan(0.5);
  expect(average(after.map(({ heading }, agent) => between(heading, before[agent].heading)))).toBeLessThan(0.05);
});

test.each([1, 300])('30,000 solid agents in a square of %i are refused in the first step', (side) => {
  const scatter = { count: 30_000, speed: 120, area: [0, 0, side, side] };
  expect(() => agentsAfter(1, projectOf([], { solid: true, scatter }))).toThrow('heaped on one another');
});

test('a refused step moves nobody', () => {
  const scatter = { count: 6000, speed: 120, area: [0, 0, 1, 1] };
  const simulation = createSimulation(projectOf([], { solid: true, scatter }));
  const places = () => simulation.agents('us').map(({ position }) => position);
  const before = places();
  expect(() => simulation.step()).toThrow('heaped on one another');
  expect([simulation.time, places()]).toEqual([0, before]);
});
