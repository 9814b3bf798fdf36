import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { withPreset } from '../../src/graph/address/presets.ts';
import { studies } from '../../src/replay/studies/catalogue.ts';
import { describeSeeds } from '../../src/replay/studies/many-seeds.ts';
import { trailPlan } from '../../src/replay/trail-plan.ts';
import { recordTrail } from '../../src/replay/trail-recorder.ts';
import { about, at, example, exampleFiles, finish, from, mix, node, projectOf, worldOf } from '../support.ts';

const hintsOf = (project) => finish(studies.hints({ ...project, preview: { seconds: 5 } }, 0));
const pointing = (project) => hintsOf(project).map(({ kind, node: id }) => `${kind} ${id}`);
const lone = { agents: [at([0, 0], [100, 0])] };
const healthy = exampleFiles.filter((file) => !file.startsWith('lesson'));

test.each(healthy)('no hint fires on %s', (file) => {
  expect(finish(studies.hints(example(file.replace('.json', '')), 0))).toEqual([]);
});

test.each(example('rodent').presets.map(({ id }) => id))('nor on the rodent under its preset %s', (id) => {
  expect(finish(studies.hints(withPreset(example('rodent'), id), 0))).toEqual([]);
});

test('a loose chain gets one hint, at its end', () => {
  const nodes = [node('wander'), node('weight', { force: from('wander') }), node('cruise')];
  expect(pointing(projectOf(nodes, lone))).toEqual(['unconnected weight']);
});

test('a behaviour that never counts is told why, unless it was turned off', () => {
  const flee = node('flee', { target: [0, 9000] });
  const textsOf = (...args) => hintsOf(projectOf(...args)).map(({ node: id, text }) => `${id}: ${text}`);
  expect(textsOf([flee], lone)).toEqual([expect.stringMatching(/^flee: Its force is zero/)]);
  expect(textsOf(about('seek'), lone, {}, [{ id: 'them' }])).toEqual([
    expect.stringMatching(/^seek: It never has a target/),
  ]);
  const starved = [node('wander'), node('cruise'), node('priority', { forces: [from('wander'), from('cruise')] })];
  expect(textsOf(starved, lone)).toEqual([expect.stringMatching(/^cruise: Its force never reaches/)]);
  expect(textsOf([flee, ...mix({ flee: 0 })], lone)).toEqual([]);
});

test('two behaviours that cancel', () => {
  const nodes = [node('seek', { target: [90, 0] }), node('flee', { target: [90, 0] }), ...mix({ seek: 1, flee: 1 })];
  expect(hintsOf(projectOf(nodes, { agents: [at([0, 0])] }))).toMatchObject([
    { node: 'flee', text: expect.stringMatching(/^It and "Seek" cancel each other 100%/) },
  ]);
});

test('a force that is clipped nearly all the time', () => {
  expect(pointing(projectOf([node('wander'), ...mix({ wander: 4 })], lone))).toEqual(['clipped mover']);
  expect(pointing(projectOf([node('wander'), ...mix({ wander: 3 })], lone))).toEqual([]);
});

test('a range that is shorter than the stopping distance', () => {
  // At 120 a second, a force of 400 stops a mass of 10 in 180.
  const scene = { obstacles: [{ position: [580, 20], radius: 10 }] };
  const hints = (mass) => hintsOf(projectOf([node('avoid')], { mass, agents: [at([0, 0], [120, 0])] }, scene));
  expect(hints(10)).toMatchObject([{ node: 'avoid', text: expect.stringMatching(/sees 90 px ahead.*needs 180 px/) }]);
  expect(hints(4)).toEqual([]);
});

test('a separation distance beyond its Neighbours radius', () => {
  const hints = hintsOf(withAddress(example('flock'), 'bird.separation.distance', 80));
  expect(hints).toMatchObject([{ node: 'separation', text: expect.stringMatching(/is 80 px.*within 50 px/) }]);
});

test('a leader whom nobody senses, whether unticked or out of reach', () => {
  const flock = (group, position) =>
    projectOf(
      [node('neighbours', { group }), node('cohesion', { neighbours: from('neighbours.neighbours') })],
      { scatter: { count: 100, area: [0, 0, 200, 200] }, maxSpeed: 1 },
      {},
      [{ id: 'chief', influence: 20, agents: [at(position)] }],
    );
  expect(pointing(flock('us', [100, 100]))).toEqual(['leader neighbours']);
  expect(pointing(flock('*', [900, 100]))).toEqual(['leader neighbours']);
  expect(pointing(flock('*', [235, 100]))).toEqual([]);
});

test('the fan has 50 different trails among the same obstacles, and the first is the one on show', () => {
  const rodent = example('rodent');
  const plan = trailPlan(rodent, 0);
  const seeds = finish(studies.seeds(rodent, 0));
  expect(new Set(seeds.fan.map(({ poses }) => poses.join())).size).toBe(50);
  expect(seeds.outcomes[0]).toEqual(recordTrail(worldOf(rodent), plan).outcome);
  expect(describeSeeds(seeds)).toBe('50 seeds: 50 reached, 0 with a contact');
  const fixed = projectOf([node('cruise')], lone);
  expect(describeSeeds(finish(studies.seeds({ ...fixed, preview: { seconds: 1 } }, 0)))).toMatch(/run alike/);
});

test('a crowd gets a heat map, which counts every agent at every step', () => {
  const project = projectOf([], { scatter: { count: 13, area: [0, 0, 7, 7] } });
  const { heat, fan } = finish(studies.seeds({ ...project, preview: { seconds: 1 } }, 0));
  expect(fan).toEqual([]);
  expect([heat.visits[0], heat.visits[1]]).toEqual([13 * 60 * 50, 0]);
});

test('trajectories follow the edits of the run, and too many are refused at once', () => {
  const project = projectOf([], { agents: [at([0, 0], [100, 0])] }, { stepsPerSecond: 1 });
  const edits = [{ step: 1, project: withAddress(project, 'scene.groups.us.maxSpeed', 10) }];
  expect(finish(studies.csv({ script: { project, edits }, lastStep: 2 })).join('')).toBe(
    'time,group,agent,x,y,vx,vy,contacts\n0,us,0,0,0,100,0,0\n1,us,0,100,0,100,0,0\n2,us,0,110,0,10,0,0\n',
  );
  expect(() => studies.csv({ script: { project }, lastStep: 2e6 }).next()).toThrow(/2,000,001 rows/);
});

test('a state that is never entered, one that is never left, and two that flicker', () => {
  const textsOf = (inputs, more = []) =>
    hintsOf(projectOf([...more, node('states', { states: ['a', 'b'], ...inputs })], lone)).map(({ text }) => text);
  const [there, back] = [
    { id: 'ab', from: 'a', to: 'b' },
    { id: 'ba', from: 'b', to: 'a' },
  ];
  expect(textsOf({ transitions: [there, back] })).toEqual([
    expect.stringMatching(/^No agent ever enters "B". Check/),
    expect.stringMatching(/^No agent ever leaves "A". Check/),
  ]);
  expect(textsOf({ transitions: [there], 'ab/when': true })).toEqual([
    'No agent ever leaves "B". No transition leads out of it.',
  ]);
  const restless = { transitions: [there, back], 'ab/when': true, 'ba/when': true };
  expect(textsOf(restless)).toEqual([expect.stringMatching(/^"A" and "B" flicker/)]);
  expect(textsOf({ ...restless, 'ab/after': 0.5, 'ba/after': 0.5 })).toEqual([]);
  // Only a game can tell whether that ever fires.
  expect(textsOf({ transitions: [there, back], 'ab/when': from('trigger.fired') }, [node('trigger')])).toEqual([]);
});
