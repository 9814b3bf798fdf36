// Whatever watches a run follows agents, and not rows.
import { expect, test } from 'vitest';
import { fullTrial, METRIC_NAMES } from '../../src/graph/model/trials.ts';
import { POSE_SIZE } from '../../src/replay/poses.ts';
import { plainRun, TrailRecorder } from '../../src/replay/trail-recorder.ts';
import { trajectories } from '../../src/replay/trajectories.ts';
import { measure } from '../../src/trials/job.ts';
import { at, node, projectOf, worldOf } from '../support.ts';

const scene = { obstacles: [{ position: [150, 0], radius: 20 }], targets: [{ id: 'goal', position: [240, 40] }] };
const project = projectOf([], { agents: [at([900, 900], [60, 0])] }, scene, [
  {
    id: 'them',
    nodes: [node('wander', {}, { guides: true })],
    agents: [at([100, 0], [100, 0]), at([100, 40], [100, 0])],
  },
]);

/** A world in which `meddle` is called with the population before each step. */
function worldWith(meddle) {
  const world = worldOf(project);
  const step = world.step.bind(world);
  world.step = () => {
    meddle(world.population, world.steps);
    step();
  };
  return world;
}

/** Every row of "them" moves, down and then up. */
const shifting = () =>
  worldWith((population, step) => {
    if (step === 5) population.remove(population.handleAt(0));
    if (step % 10 === 9) population.add(0, at([900, 900]));
  });

test('a trail, its contacts and its plots are the same when rows move', () => {
  const [still, shifted] = [worldOf(project), shifting()].map((world) => {
    const viewing = { agent: { group: 1, serial: 1 }, colouring: 'behaviour' };
    const plan = { seconds: 2, groups: [1], goal: { position: [240, 40], within: 60 } };
    const recorder = new TrailRecorder(plainRun(world), plan, viewing);
    while (!recorder.finished) recorder.step();
    const { poses, agents, contacts, outcome, guides } = recorder.trail();
    const theirs = poses.filter((_, at) => Math.floor(at / POSE_SIZE) % agents > 0);
    return { theirs, contacts, outcome, guides, series: recorder.observers.journal.series(world) };
  });
  expect(still.contacts[0].agent).toEqual({ group: 1, serial: 0 });
  expect(still.outcome.reached).toBeGreaterThan(0);
  expect(shifted).toEqual(still);
});

const job = {
  trial: fullTrial({ id: 'test', group: 'them', seconds: 3, goal: { target: 'goal', within: 60 }, leader: 'them' }),
  metrics: METRIC_NAMES,
};

test('every metric is the same when rows move', () => {
  expect(measure(shifting(), job)).toEqual(measure(worldOf(project), job));
});

test('an agent that leaves counts with what it did until then', () => {
  const world = worldWith((population, step) => step === 30 && population.remove(population.handleAt(0)));
  const trial = fullTrial({ id: 'test', group: 'us', seconds: 3 });
  expect(measure(world, { trial, metrics: ['pathLength'] }).pathLength).toBeCloseTo(30);
});

test('a table of trajectories numbers agents by serial', () => {
  const world = worldWith((population, step) => step === 0 && population.remove(population.handleAt(1)));
  const lastLine = [...trajectories(plainRun(world), 1)].join('').trim().split('\n').at(-1);
  expect(lastLine.split(',').slice(1, 3)).toEqual(['them', '1']);
});
