// Whole crowds that keep clear, in scenes of many shapes, so that nothing is tuned to a few.
import { expect, test } from 'vitest';
import { corridor, crossroads, doorway, judge, projectFor, ring } from '../../bench/crossings.js';
import { createSimulation } from '../../src/index.ts';
import { hashText } from '../../src/math/hash.ts';
import { average } from '../support.ts';

function cross(crossing, limit, settings = {}) {
  const simulation = createSimulation(projectFor(crossing, settings));
  const advance = () => {
    simulation.step();
    return simulation.arrays('all');
  };
  return { ...judge(crossing, advance, { ...settings, limit }), ends: simulation.arrays('all') };
}

test.each([
  ['the ring', ring(), 90, [1]],
  ['the crossroads', crossroads(), 75, [1, 2, 3, 4]],
  ['the corridor', corridor(), 40, [1, 2, 3, 4]],
  ['the doorway', doorway(), 65, [1, 2, 3, 4, 5, 6, 7, 8]],
])('all cross %s in time, smoothly, and hardly touch', (_, crossing, limit, seeds) => {
  for (const seed of seeds) {
    const { late, overlap, acceleration } = cross(crossing, limit, { seed });
    expect(late).toBe(0);
    expect(overlap).toBeLessThan(0.02);
    expect(acceleration).toBeLessThan(0.8);
  }
});

const SHAPES = [
  ['a ring of 4', ring({ count: 4, radius: 5 }), 30],
  ['a tight ring of 40', ring({ count: 40, radius: 7 }), 50],
  ['narrow streets', crossroads({ street: 2, squad: 3 }), 90],
  ['a corridor for three', corridor({ abreast: 3, deep: 6, spacing: 1.1 }), 70],
  ['a corridor for eight', corridor({ abreast: 8, deep: 4 }), 50],
  ['a narrow doorway', doorway({ gap: 1.7, deep: 2 }), 110],
  ['a wide doorway', doorway({ gap: 3, deep: 4 }), 80],
  ['an exit for one', doorway({ gap: 1, deep: 3, isOneWay: true }), 80],
];
const BODIES = [
  ['people', {}],
  ['people, 10 steps a second', { stepsPerSecond: 10 }],
  ['people, 120 steps a second', { stepsPerSecond: 120 }],
  ['children', { radius: 0.18 }],
  ['giants', { radius: 0.38 }],
  ['runners', { maxSpeed: 4, maxForce: 20 }],
  ['the heavy', { mass: 3 }],
  ['slow thinkers', { thinkEvery: 4 }],
  ['slow turners', { maxTurnRate: 270 }],
  ['the solid', { solid: true }],
];

test.each(SHAPES.flatMap((shape) => BODIES.map((body) => [shape[0], body[0], ...shape.slice(1), body[1]])))(
  '%s: all of %s get through',
  (shape, kind, crossing, limit, body) => {
    const { late, overlap } = cross(crossing, limit, { ...body, seed: hashText(shape + kind) % 1000 });
    expect(late).toBe(0);
    expect(overlap).toBeLessThan(0.08);
  },
);

test('one that is pressed to the wall on its right gets through those who have arrived', () => {
  expect(cross(corridor({ abreast: 3, deep: 6, spacing: 1.1 }), 70, { radius: 0.38 }).late).toBe(0);
});

test('streams that meet in a corridor each keep to their right', () => {
  const crossing = corridor();
  const { ends } = cross(crossing, 12);
  const [eastward, westward] = [1, -1].map((way) =>
    average(crossing.trips.flatMap(({ start, goal }, index) => ((goal[0] - start[0]) * way > 0 ? ends.y[index] : []))),
  );
  // Every walker starts with a twin that comes straight at it.
  expect(eastward - westward).toBeGreaterThan(0.3);
});
