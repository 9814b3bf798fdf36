import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import {
  agentsAfter,
  at,
  between,
  degreesBetween,
  distanceToChain,
  expectNear,
  history,
  least,
  lengthOf,
  most,
  node,
  projectOf,
  STEP_RATES,
  times,
  trackOf,
} from '../support.ts';
import { chain, journey, rubble, wall } from '../travelling.ts';

const RADIUS = 60;
const START = [400, 270];
const car = (body = {}) => ({ turnRadius: RADIUS, agents: [at(START)], ...body });
const along = ({ velocity, facing }) => velocity[0] * facing[0] + velocity[1] * facing[1];

/** The radius of the tightest turn between two steps. */
function tightestTurn(track, stepsPerSecond = 60) {
  const radiusAt = (now, index) => {
    const radians = (degreesBetween(now.facing, track[index].facing) * Math.PI) / 180;
    return radians < 1e-9 ? Infinity : lengthOf(now.velocity) / stepsPerSecond / radians;
  };
  return least(track.slice(1).map(radiusAt));
}

/** Places all round it: beside it, inside its circles, just behind, and far off. */
const GOALS = [15, 45, 100, 135, 300].flatMap((distance) =>
  times(8, (eighth) => [Math.cos, Math.sin].map((of, axis) => START[axis] + distance * of((eighth * Math.PI) / 4))),
);

test.each(STEP_RATES)('at %i steps a second, a hard turn is a circle of its radius', (stepsPerSecond) => {
  const track = trackOf(
    3,
    projectOf([node('seek', { target: [400, 1e6] })], car({ maxForce: 1e4 }), { stepsPerSecond }),
  );
  expect(tightestTurn(track, stepsPerSecond)).toBeCloseTo(RADIUS, 3);
  // It never slides sideways.
  for (const agent of track) expect(Math.abs(along(agent))).toBeCloseTo(lengthOf(agent.velocity), 9);
});

test('for a place right behind it, it reverses at up to 40% of its max speed, and turns round', () => {
  const track = trackOf(12, projectOf([node('seek', { target: [-1e6, 270] })], car()));
  expect(track[10].facing).toEqual([1, 0]);
  expect(least(track.map(along))).toBeCloseTo(-48, 9);
  expectNear(track.at(-1).velocity, [-120, 0], 2);
});

test('plain Seek brings it round to a place on any side', () => {
  for (const target of GOALS.slice(-8)) {
    const track = trackOf(15, projectOf([node('seek', { target })], car()));
    expect(least(track.map(({ position }) => between(position, target)))).toBeLessThan(RADIUS);
  }
});

test('a teleport does not turn its nose', () => {
  const simulation = createSimulation(projectOf([], car({ agents: [{ ...at(START, [0, -9]), facing: 90 }] })));
  simulation.teleport(simulation.handles('us')[0], START, [50, 0]);
  expect(simulation.agents('us')[0].heading).toEqual([0, 1]);
});

const BODIES = [
  ['usual', {}],
  ['already moving', { agents: [at(START, [120, 0])] }],
  ['heavy', { mass: 8 }],
  ['light', { mass: 0.05 }],
  ['slow to turn', { maxTurnRate: 45 }],
  ['slow to think', { thinkEvery: 10 }],
  ['stepped 10 times a second', { stepsPerSecond: 10 }],
];
const ERRANDS = {
  'Go to': (goal, body, scene) => journey(body, goal, scene),
  'Advanced arrive': (target, body, scene) => projectOf([node('advanced-arrive', { target })], body, scene),
  'Follow path': (goal, body, scene) =>
    projectOf([node('follow-path', { path: 'way' })], body, {
      ...scene,
      paths: [{ id: 'way', points: [START, goal] }],
    }),
};

test.each(Object.keys(ERRANDS).flatMap((errand) => BODIES.map((body) => [errand, ...body])))(
  'by %s, a car that is %s stops at a goal on any side, and turns no tighter than it can',
  (errand, _, { stepsPerSecond = 30, ...body }) => {
    for (const goal of GOALS) {
      const track = trackOf(25, ERRANDS[errand](goal, car(body), { stepsPerSecond, size: [960, 640] }));
      expectNear(track.at(-1).position, goal, 10);
      expect(lengthOf(track.at(-1).velocity)).toBeLessThan(0.5);
      expect(tightestTurn(track, stepsPerSecond)).toBeGreaterThan(RADIUS * 0.999);
    }
  },
);

test('it turns round in a street that is narrower than its circle, and touches neither side', () => {
  const street = { walls: [wall(-500, 235, 900, 235), wall(-500, 305, 900, 305)] };
  const end = trackOf(20, journey(car(), [100, 270], street)).at(-1);
  expect([end.signals.arrived, end.contacts]).toEqual([true, 0]);
  expect(end.facing[0]).toBeLessThan(-0.9);
});

test.each([15, 30, 60])('with a turn radius of %i, it finds its way through rubble', (turnRadius) => {
  const { level, freePlace } = rubble(3, 14, 10);
  const agents = times(24, () => ({ ...at(freePlace()), targets: { goal: freePlace() } }));
  const ends = agentsAfter(90 * 60, journey({ turnRadius, agents }, [0, 0], level));
  expect(ends.filter(({ signals }) => signals.reachable && !signals.arrived).map(({ position }) => position)).toEqual(
    [],
  );
});

test('it laps a closed path without reversing, and keeps near it', () => {
  const path = {
    id: 'lap',
    closed: true,
    points: chain(200, 100, 700, 100, 800, 200, 800, 350, 700, 450, 200, 450, 100, 350, 100, 200),
  };
  const laps = history(
    40,
    projectOf([node('follow-path', { path: 'lap' })], car({ agents: [at([300, 100])] }), { paths: [path] }),
  ).flat();
  expect(least(laps.map(along))).toBeGreaterThan(0);
  expect(most(laps.map(({ position }) => distanceToChain(position, path)))).toBeLessThan(RADIUS / 4);
  expect(most(laps.map(({ position }) => position[1]))).toBeGreaterThan(440);
});
