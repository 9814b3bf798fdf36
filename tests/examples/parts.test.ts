import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { createSimulation } from '../../src/index.ts';
import { definitionOf } from '../../src/nodes/catalogue.ts';
import { average, between, example, least, lengthOf, most, order, times } from '../support.ts';
import { nodeOf, placesOf, play } from './play.ts';

test.each(['moth', 'vicsek', 'couzin'])('%s uses no ready-made behaviour but Match velocity', (id) => {
  const types = example(id).brains.flatMap(({ nodes }) => nodes.map(({ type }) => type));
  expect(types.filter((type) => definitionOf({ type })?.outputs.force && type !== 'match-velocity')).toEqual([]);
});

test('the moth spirals in, and then goes round the lamp', () => {
  const places = placesOf(play('moth', 14), 'moths').map(([x, y]) => [x - 320, y - 180]);
  const late = places.slice(60);
  expect(most(late.map(lengthOf))).toBeLessThan(lengthOf(places[0]) / 2);
  expect(least(late.map(lengthOf))).toBeGreaterThan(20);
  const turns = late
    .slice(1)
    .map(([x, y], index) =>
      Math.atan2(late[index][0] * y - late[index][1] * x, late[index][0] * x + late[index][1] * y),
    );
  expect(Math.abs(average(turns) * turns.length)).toBeGreaterThan(2 * Math.PI);
});

test.each([50, 100])(
  'a moth with no flutter orbits about where its curve is at half height, %i from the lamp',
  (radius) => {
    const edit = (project) => {
      nodeOf(project, 'bend').inputs.points[1] = [radius / nodeOf(project, 'far').inputs.fromEnd, 0.5];
    };
    const late = placesOf(play('moth', 20, { edit, set: { 'moth.flutter.value': 0 } }), 'moths').slice(150);
    for (const place of late) expect(Math.abs(between(place, [320, 180]) - radius)).toBeLessThan(6);
  },
);

test('the cat of the foragers walks round and round one circle', () => {
  const places = placesOf(play('forager', 26), 'cat');
  const centre = [0, 1].map((axis) => average(places.map((place) => place[axis])));
  for (const place of places) expect(Math.abs(between(place, centre) - 112)).toBeLessThan(5);
});

test("Couzin's fish have the noise and the turn limit that the note gives", () => {
  const project = example('couzin');
  expect((nodeOf(project, 'noise').inputs.spread * Math.PI) / 180).toBeCloseTo(0.05, 4);
  expect(project.scene.groups[0].maxTurnRate).toBe(40);
});

/** The mean of a measure over a run, once it has settled. */
function settled(project, group, steps, measure) {
  const simulation = createSimulation(project);
  simulation.step(steps);
  const samples = times(60, () => {
    simulation.step(10);
    return measure(simulation.agents(group));
  });
  return samples[0].map((_, index) => average(samples.map((sample) => sample[index])));
}

test.each([
  [0.5, 0.97, 1],
  [2, 0.75, 0.85],
  [3, 0.54, 0.66],
  [5, 0, 0.2],
])("Vicsek's order at eta %f is from %f to %f, at 0.03 a step", (eta, low, high) => {
  const measure = (agents) => [
    order(agents),
    most(agents.map(({ velocity }) => Math.abs(lengthOf(velocity) / 60 - 0.03))),
  ];
  const [ordered, speedError] = settled(withAddress(example('vicsek'), 'particle.eta', eta), 'particles', 300, measure);
  expect(ordered).toBeGreaterThan(low);
  expect(ordered).toBeLessThan(high);
  expect(speedError).toBeLessThan(1e-12);
});

/** 1 when all go one way round their centre. */
function milling(agents) {
  const centre = [0, 1].map((axis) => average(agents.map(({ position }) => position[axis])));
  const round = ({ position, heading }) =>
    ((position[0] - centre[0]) * heading[1] - (position[1] - centre[1]) * heading[0]) / between(position, centre);
  return Math.abs(average(agents.map(round)));
}

test.each([
  [0, 'swarm'],
  [5, 'mill'],
  [12, 'school'],
])("Couzin's orientation zone of %i gives a %s", (width, state) => {
  const [ordered, round] = settled(withAddress(example('couzin'), 'fish.orientation', width), 'fish', 900, (agents) => [
    order(agents),
    milling(agents),
  ]);
  const states = { school: ordered > 0.9, mill: ordered < 0.35 && round > 0.6, swarm: ordered < 0.35 && round < 0.35 };
  expect(Object.keys(states).filter((name) => states[name])).toEqual([state]);
});
