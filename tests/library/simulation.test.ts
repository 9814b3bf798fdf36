import { describe, expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import {
  agentsAfter,
  at,
  between,
  example,
  expectNear,
  from,
  history,
  mix,
  node,
  projectOf,
  STEP_RATES,
} from '../support.ts';

const push = (force) => [node('weight', { force })];

describe('the mover', () => {
  test('limits the force, divides by the mass, limits the speed, then moves', () => {
    const step = (group) =>
      agentsAfter(1, projectOf(push([30, 40]), { agents: [at([1, 1])], ...group }, { stepsPerSecond: 4 }))[0];
    const heavy = step({ maxForce: 20, mass: 0.5 });
    expect(heavy).toMatchObject({
      position: [2.5, 3],
      velocity: [6, 8],
      heading: [0.6, 0.8],
      steering: [30, 40],
      contacts: 0,
    });
    expectNear(step({ maxSpeed: 5 }).velocity, [3, 4]);
  });

  test.each(STEP_RATES)('gains the same speed in a second at %i steps a second', (stepsPerSecond) => {
    expectNear(
      agentsAfter(stepsPerSecond, projectOf(push([0, 7]), { agents: [at([0, 0])] }, { stepsPerSecond }))[0].velocity,
      [0, 7],
    );
  });

  test('keeps its heading at rest', () => {
    const [stopped] = agentsAfter(1, projectOf(push([0, -60]), { agents: [at([0, 0], [0, 1])] }));
    expectNear(stopped.velocity, [0, 0]);
    expect(stopped.heading).toEqual([0, 1]);
  });

  test('wraps round the edges, or leaves through open ones', () => {
    const end = (edges) =>
      agentsAfter(1, projectOf([], { agents: [at([99, 1], [3, -4])] }, { size: [100, 50], edges, stepsPerSecond: 1 }));
    expect(end('wrap')[0].position).toEqual([2, 47]);
    expect(end('open')[0].position).toEqual([102, -3]);
  });
});

describe('a run', () => {
  test('is the same to the bit however the grid is divided', () => {
    const flock = example('flock');
    const withScout = structuredClone(flock);
    // An earlier group with a shorter reach decides the cell size of the search that the two share.
    withScout.brains.push(
      projectOf([
        node('neighbours', { group: 'birds', radius: 23 }),
        node('cohesion', { neighbours: from('neighbours.neighbours') }),
      ]).brains[0],
    );
    withScout.scene.groups.unshift({ id: 'scout', brain: 'main', agents: [at([0, 0])] });
    expect(agentsAfter(200, withScout, 'birds')).toEqual(agentsAfter(200, flock, 'birds'));
  });

  test('repeats for a seed, and differs for another', () => {
    const end = (seed) =>
      agentsAfter(200, { ...example('rodent'), scene: { ...example('rodent').scene, seed } }, 'mice');
    expect(end(3)).toEqual(end(3));
    expect(end(3)).not.toEqual(end(4));
    expect(end(3)).not.toEqual(end(3 + 2 ** 32));
  });

  test('in metres is the run in pixels, scaled', () => {
    const nodes = [node('wander'), node('avoid'), node('cohesion'), ...mix({ wander: 1, avoid: 6, cohesion: 1 })];
    const end = (scale) =>
      agentsAfter(120, projectOf(nodes, { scatter: { count: 30 } }, { scale, obstacleScatter: { count: 20 } }));
    const inPixels = end(1);
    for (const [index, { position }] of end(0.02).entries())
      expectNear(
        position.map((part) => part * 50),
        inPixels[index].position,
        0.01,
      );
  });
});

describe('scatters', () => {
  const obstaclesOf = (count, listed = []) =>
    createSimulation(
      projectOf(
        [],
        {},
        { obstacles: listed, obstacleScatter: { count, area: [100, 50, 300, 200], radius: [5, 20], gap: 8 } },
      ),
    ).obstacles();

  test('keep obstacles in their area and apart, and place as many as fit', () => {
    const [rock, ...scattered] = obstaclesOf(5000, [{ position: [250, 150], radius: 60 }]);
    expect(scattered.length).toBeGreaterThan(30);
    expect(scattered.length).toBeLessThan(200);
    for (const [index, { position, radius }] of scattered.entries()) {
      expect(position[0] >= 100 && position[0] <= 400 && position[1] >= 50 && position[1] <= 250).toBe(true);
      expect(radius >= 5 && radius <= 20).toBe(true);
      for (const other of [rock, ...scattered.slice(0, index)])
        expect(between(position, other.position) - radius - other.radius).toBeGreaterThanOrEqual(8);
    }
  });

  test('add obstacles without moving the others', () => expect(obstaclesOf(20).slice(0, 10)).toEqual(obstaclesOf(10)));

  test('put agents after the listed ones, at their speed, outside obstacles', () => {
    const us = { agents: [at([-5, -5])], scatter: { count: 50, speed: 9, area: [0, 0, 100, 100] } };
    const [listed, ...scattered] = agentsAfter(
      0,
      projectOf([], us, { obstacles: [{ position: [50, 50], radius: 25 }] }),
    );
    expect(listed.position).toEqual([-5, -5]);
    expect(scattered).toHaveLength(50);
    for (const { position, velocity } of scattered) {
      expect(between(position, [50, 50])).toBeGreaterThanOrEqual(31);
      expect(Math.hypot(...velocity)).toBeCloseTo(9);
    }
  });
});

describe('set', () => {
  const running = () => {
    const simulation = createSimulation(example('rodent'));
    simulation.step(30);
    return simulation;
  };

  test("changes a weight, a default, a group's limit and a target from the next step", () => {
    const simulation = running();
    simulation.set('rodent.wanderWeight.weight', 0);
    simulation.set('rodent.avoid.distance', 0);
    simulation.set('scene.groups.mice.maxSpeed', 10);
    const [{ position, velocity }] = simulation.agents('mice');
    simulation.set('scene.targets.cheese.position', [position[0], 0]);
    simulation.step();
    expectNear(simulation.agents('mice')[0].steering, [-velocity[0], -10 - velocity[1]]);
    expect(simulation.time).toBe(31 / 60);
  });

  test("keeps a node's memory, and leaves the caller's project alone", () => {
    const project = projectOf([node('wander'), ...mix({ wander: 1 })], { agents: [at([0, 0])] });
    const simulation = createSimulation(project);
    simulation.step(30);
    simulation.set('main.wander.radius', 30);
    simulation.step(30);
    expect(simulation.agents('us')).toEqual(history(1, project).at(-1));
    expect(project.brains[0].nodes[0].inputs).toEqual({});
  });

  test.each([
    ['rodent.seekWeight.force', [1, 1], /wired from "seek"/],
    ['rodent.sum.forces.0.x', 1, /wired from "seekWeight"/],
    ['scene.targets.cheese.position', { x: 1, y: 2 }, /plain array such as \[x, y\]/],
    ['scene.targets.cheese.position', null, /"position" is missing/],
    [undefined, 1, /An address is text/],
    ['scene.seed', 5, /seed needs a restart/],
    ['scene.size', [100, 100], /needs a restart/],
    ['scene.groups.mice.scatter.count', 3, /needs a restart/],
    ['scene.groups.mice.mass', 0, /more than 0/],
    ['scene.groups.mice.brain', 'cat', /no brain "cat"/],
    ['scene.groups.mise.mass', 2, /Did you mean "mice"/],
    ['rodent.avoidWeight.wieght', 2, /Did you mean "weight"/],
    ['rodent.avoidWeight.weight', Number.NaN, /must be a number, not NaN/],
    ['scene.__proto__.polluted', 1, /no field "__proto__"/],
  ])('refuses %s = %s, and changes nothing', (address, value, message) => {
    const [simulation, untouched] = [running(), running()];
    expect(() => simulation.set(address, value)).toThrow(message);
    simulation.step(10);
    untouched.step(10);
    expect(simulation.agents('mice')).toEqual(untouched.agents('mice'));
  });

  test('other wrong calls say what is wrong', () => {
    expect(() => running().agents('mouse')).toThrow(/no group "mouse".*"mice"/);
    expect(() => createSimulation({ project: example('rodent'), problems: [] })).toThrow(/const \{ project \}/);
    expect(() => running().step(0.016)).toThrow(/whole number of steps/);
  });
});
