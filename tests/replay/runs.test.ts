import { expect, test } from 'vitest';
import { fullTrial } from '../../src/graph/model/trials.ts';
import { LiveRun } from '../../src/replay/live-run.ts';
import { Timeline } from '../../src/replay/time/timeline.ts';
import { tracePath } from '../../src/replay/trail.ts';
import { describeOutcome, trailPlan } from '../../src/replay/trail-plan.ts';
import { recordTrail } from '../../src/replay/trail-recorder.ts';
import { runJob } from '../../src/trials/job.ts';
import { at, node, projectOf, worldOf } from '../support.ts';

const coasting = (agents, scene) => worldOf(projectOf([], { maxSpeed: 1e5, agents }, scene));
const outcomeOf = (world, position, within) =>
  describeOutcome(recordTrail(world, { seconds: 5, groups: [0], goal: position && { position, within } }).outcome);

test('a trail stops within 15 of its goal, even for an agent that would jump it', () => {
  expect(outcomeOf(coasting([at([0, 0], [100, 0])]), [214, 0])).toBe('Reached in 2.0 s, 0 contacts');
  expect(outcomeOf(coasting([at([0, 0], [6000, 0])]), [3050, 0])).toBe('Reached in 0.5 s, 0 contacts');
});

const wall = (...points) => ({ walls: [{ points }] });

test.each([
  ['behind a wall', wall([200, -50], [200, 50]), 'Not reached'],
  ['behind the very corner of two walls', wall([230, -30], [200, 0], [230, 30]), 'Not reached'],
  ['behind a rock', { obstacles: [{ position: [200, 0], radius: 4 }] }, 'Not reached'],
  ['beside a wall', wall([150, 8], [250, 8]), 'Reached'],
  ['on a wall', wall([208, -50], [208, 50]), 'Reached'],
  ['inside a rock', { obstacles: [{ position: [210, 0], radius: 9 }] }, 'Reached'],
])('a goal %s', (_, scene, outcome) => {
  const standing = coasting([at([190, 0])], scene);
  expect(outcomeOf(standing, [208, 0], 20)).toMatch(new RegExp(`^${outcome}`));
});

test('a previewed trial draws what it measured: its groups, its length and its radius', () => {
  const scene = { targets: [{ id: 'goal', position: [400, 0] }] };
  const others = [{ id: 'them', solid: true, agents: [at([0, 0], [100, 0]), at([0, 30], [50, 0])], radius: 14 }];
  const bare = projectOf([], { agents: [at([400, 0])] }, scene, others);
  for (const [within, reached] of [
    [undefined, 2],
    [5, 1],
  ]) {
    const trial = { id: 'reach', group: 'them', seconds: 9, goal: { target: 'goal', within } };
    const project = { ...bare, trials: [trial], preview: { trial: 'reach', seconds: 1, stopAt: null } };
    const [{ values }] = runJob({ project, trial: fullTrial(trial), seeds: [1], metrics: ['reached'] });
    expect(values.reached).toBe(reached / 2);
    expect(recordTrail(worldOf(project), trailPlan(project, 0)).outcome).toMatchObject({ agents: 2, reached });
  }
});

test('the preview does not follow a trial that has a mistake in it', () => {
  const project = { ...projectOf([], { agents: [at([0, 0])] }), preview: { trial: 'reach', seconds: 1 } };
  const secondsWith = (group) => trailPlan({ ...project, trials: [{ id: 'reach', group, seconds: 9 }] }, 0).seconds;
  expect([secondsWith('us'), secondsWith('nobody')]).toEqual([9, 1]);
});

test('the outcome counts those who reached the goal, and contacts', () => {
  const pair = () =>
    coasting([at([0, 0], [100, 0]), at([0, 90], [100, 0])], { obstacles: [{ position: [50, 90], radius: 4 }] });
  expect(outcomeOf(pair(), [214, 0])).toBe('1 of 2 reached in 5.0 s, 1 contact');
  expect(outcomeOf(pair(), [0, 500])).toBe('Not reached in 5.0 s, 1 contact');
  expect(outcomeOf(pair(), undefined)).toBe('1 contact in 5.0 s');
  expect(recordTrail(pair(), { seconds: 5, groups: [0] }).contacts).toEqual([
    { step: 24, agent: { group: 0, serial: 1 }, x: expect.closeTo(40), y: 90 },
  ]);
});

test('a trail breaks at a wrapping edge', () => {
  const world = coasting([at([70, 5], [10, 0])], { size: [100, 100], edges: 'wrap', stepsPerSecond: 1 });
  const strokes = [];
  tracePath(recordTrail(world, { seconds: 4, groups: [0] }), 0, {
    moveTo: (x) => strokes.push([x]),
    lineTo: (x) => strokes.at(-1).push(x),
  });
  expect(strokes).toEqual([
    [70, 80, 90],
    [0, 10],
  ]);
});

test('a large crowd is recorded in bounded memory', () => {
  const trail = recordTrail(worldOf(projectOf([], { scatter: { count: 3000 } })), { seconds: 30, groups: [0] });
  expect(trail.agents).toBe(500);
  expect(trail.poses.length).toBeLessThan(700_000);
  expect((trail.frames - 1) * trail.secondsPerFrame).toBeCloseTo(30);
});

test.each([7, 60, 144])('a live run keeps real time at %i frames a second', (frameRate) => {
  const run = new LiveRun(new Timeline({ project: coasting([at([0, 0], [100, 0])]).plan.project }));
  for (let frame = 1; frame <= frameRate; frame++) {
    run.advance(1 / frameRate, () => true);
    expect(run.frame().poses[0]).toBeCloseTo((100 * frame) / frameRate, 3);
  }
});

test('a live run that is out of time drops the steps that are due', () => {
  const run = new LiveRun(new Timeline({ project: coasting([at([0, 0], [100, 0])]).plan.project }));
  run.advance(1, () => false);
  run.advance(0, () => true);
  expect(run.world.steps).toBe(1);
});

test('guides show what a node works with, and change no bit of the run', () => {
  const project = projectOf([node('advanced-arrive', { target: [300, 40] }, { guides: true })], {
    agents: [at([0, 0])],
  });
  const [plain, guided] = [worldOf(project), worldOf(project)];
  const { guides } = recordTrail(guided, { seconds: 1, groups: [0] });
  while (plain.steps < 60) plain.step();
  expect(guided.tables.agents).toEqual(plain.tables.agents);
  expect(guides.at(-1)).toEqual(
    [100, 10].map((radius) => ({ group: 0, guide: { kind: 'ring', centre: [300, 40], radius, isShown: true } })),
  );
});
