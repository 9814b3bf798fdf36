import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  agentsAfter,
  at,
  expectNear,
  history,
  lengthOf,
  most,
  node,
  projectOf,
  STEP_RATES,
  seeded,
  trackOf,
} from '../support.ts';

const upright = [
  {
    points: [
      [100, -50],
      [100, 50],
    ],
  },
];
const thrown = (velocity, more = {}, position = [0, 0]) => ({
  maxSpeed: 1e9,
  agents: [at(position, velocity)],
  ...more,
});

test.each([120, 1e4, 1e8])('a wall stops an agent at a speed of %i, solid or not', (speed) => {
  for (const solid of [false, true]) {
    const [agent] = agentsAfter(90, projectOf([], thrown([speed, 0], { solid }), { walls: upright }));
    expectNear(agent.position, [94, 0]);
    expectNear(agent.velocity, [0, 0]);
    expect(agent.contacts).toBe(1);
  }
});

test("a wall's end is round, and an agent that clears it is left alone", () => {
  for (const solid of [false, true]) {
    // It touches 4.8 short of the end and 3.6 beside it, where the normal is (-0.8, 0.6).
    expectNear(
      agentsAfter(90, projectOf([], thrown([100, 0], { solid }, [0, 53.6]), { walls: upright }))[0].velocity,
      [36, 48],
    );
    expect(
      agentsAfter(3, projectOf([], thrown([5000, 0], { solid }, [0, 56.5]), { walls: upright }))[0].velocity,
    ).toEqual([5000, 0]);
  }
});

test.each(STEP_RATES)('bounce gives back its share of the speed at %i steps a second', (stepsPerSecond) => {
  for (const solid of [false, true]) {
    const project = projectOf([], thrown([100, 20], { bounce: 0.5, solid }), { walls: upright, stepsPerSecond });
    expectNear(agentsAfter(2 * stepsPerSecond, project)[0].velocity, [-50, 20]);
  }
});

test('a bouncy agent that leans on a wall comes to rest', () => {
  for (const solid of [false, true]) {
    const track = trackOf(
      15,
      projectOf([node('weight', { force: [300, 0] })], thrown([0, 0], { bounce: 0.6, solid }), { walls: upright }),
    );
    for (const { position } of track.slice(-60)) expectNear(position, [94, 0], 0.01);
  }
});

test('an agent slides over the joins of a straight wall without losing speed, as one contact', () => {
  const walls = [{ points: [0, 1, 2, 3, 4, 5, 6, 7, 8].map((step) => [step * 30, step * 40]) }];
  const [agent] = agentsAfter(
    120,
    projectOf([node('weight', { force: [-80, 60] })], thrown([60, 80], {}, [4.8, -3.6]), { walls }),
  );
  expectNear(agent.velocity, [60, 80], 1e-3);
  expect(agent.contacts).toBe(1);
});

test('an agent pushed into a corner rests there', () => {
  for (const corner of [
    [
      [0, 100],
      [200, 0],
      [0, -100],
    ],
    [
      [150, 100],
      [200, 0],
      [150, -100],
    ],
  ]) {
    const track = trackOf(
      8,
      projectOf([node('seek', { target: [900, 20] })], { agents: [at([0, 30])] }, { walls: [{ points: corner }] }),
    );
    expect(track.at(-1).position[0]).toBeGreaterThan(180);
    for (const { position } of track.slice(-60)) expectNear(position, track.at(-1).position, 1e-3);
  }
});

test('a long wall stops an agent across a wrapping edge', () => {
  const scene = {
    size: [200, 200],
    edges: 'wrap',
    walls: [
      {
        points: [
          [2, 0],
          [2, 200],
        ],
      },
    ],
  };
  expectNear(agentsAfter(120, projectOf([], thrown([100, 0], {}, [50, 190]), scene))[0].position, [196, 190]);
});

test('solid edges bring in an agent that starts outside', () => {
  expectNear(agentsAfter(1, projectOf([], thrown([0, 0], {}, [-50, 900]), { edges: 'solid' }))[0].position, [6, 534]);
});

test('nothing gets out of a closed wall, at any speed, bounce or step rate', () => {
  const wall = {
    points: [
      [0, 0],
      [300, 0],
      [0, 200],
    ],
    closed: true,
  };
  const body = fc.record({ solid: fc.boolean(), bounce: fc.constantFrom(0, 0.5, 1), mass: fc.constantFrom(0.01, 1) });
  const property = fc.property(
    body,
    fc.constantFrom(100, 5000, 1e6),
    fc.constantFrom(10, 60),
    fc.nat(),
    (us, speed, stepsPerSecond, seed) => {
      const crowd = { ...us, maxSpeed: speed, maxForce: 1e5, scatter: { count: 25, area: [10, 10, 80, 80], speed } };
      const positions = history(1, projectOf([node('wander')], crowd, { walls: [wall], stepsPerSecond, seed }))
        .flat()
        .map(({ position }) => position);
      expect(most(positions.map(([x, y]) => Math.max(-x, -y, (2 * x + 3 * y - 600) / lengthOf([2, 3]))))).toBeLessThan(
        -5.99,
      );
    },
  );
  fc.assert(property, seeded(60));
});

test('the smallest body that is allowed stays inside its walls, and a smaller one is refused', () => {
  const room = {
    closed: true,
    points: [
      [100, 50],
      [1000, 130],
      [800, 500],
      [130, 450],
    ],
  };
  const specks = (radius) =>
    projectOf([node('wander')], { radius, scatter: { count: 50, area: [300, 200, 100, 100] } }, { walls: [room] });
  const isInside = ({ position: [x, y] }) =>
    room.points.every(([startX, startY], corner) => {
      const [endX, endY] = room.points[(corner + 1) % 4];
      return (endX - startX) * (y - startY) > (endY - startY) * (x - startX);
    });
  expect(agentsAfter(2000, specks(1e-5)).filter(isInside)).toHaveLength(50);
  expect(() => agentsAfter(1, specks(1e-9))).toThrow(
    'radius: With walls as far out as 1000, it must be at least 0.00001',
  );
});
