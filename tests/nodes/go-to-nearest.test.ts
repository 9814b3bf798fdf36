import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { at, between, from, named, node, projectOf, seeded, times } from '../support.ts';

const SCREEN = {
  points: [
    [120, -200],
    [120, 200],
  ],
};

function foraging(us, food, scene, inputs = {}) {
  const signals = ['distance', 'reachable', 'searching'].map((id) =>
    named(id, 'signal', { value: from(`go-to.${id}`) }),
  );
  const project = projectOf([...signals, node('go-to', { group: 'food', ...inputs })], us, scene);
  project.scene.groups.push({ id: 'food', agents: food.map((position) => at(position)) });
  return createSimulation(project);
}

function endOf(food, scene, inputs) {
  const simulation = foraging({ agents: [at([100, 0])] }, food, scene, inputs);
  simulation.step(420);
  return simulation.agents('us')[0];
}

test('it goes to the one with the shortest way, and not to the one behind the wall', () => {
  expect(
    between(
      endOf(
        [
          [140, 0],
          [-100, 0],
        ],
        { walls: [SCREEN] },
      ).position,
      [-100, 0],
    ),
  ).toBeLessThan(10);
  expect(
    between(
      endOf(
        [
          [140, 0],
          [-400, 0],
        ],
        { walls: [SCREEN] },
      ).position,
      [140, 0],
    ),
  ).toBeLessThan(10);
});

test('it passes over one that is walled in, unless there is no other', () => {
  const walls = [
    {
      points: [
        [120, -20],
        [160, -20],
        [160, 20],
        [120, 20],
      ],
      closed: true,
    },
  ];
  expect(
    between(
      endOf(
        [
          [140, 0],
          [-400, 0],
        ],
        { walls },
      ).position,
      [-400, 0],
    ),
  ).toBeLessThan(10);
  expect(
    endOf(
      [
        [140, 0],
        [145, 0],
      ],
      { walls },
    ).signals.reachable,
  ).toBe(false);
});

test('a target comes first, and with nobody to go to it is not searching', () => {
  expect(between(endOf([[140, 0]], {}, { target: [0, 0] }).position, [0, 0])).toBeLessThan(10);
  expect(endOf([], {})).toMatchObject({ position: [100, 0], signals: { searching: false } });
});

test('it chooses again when its choice has gone, and when another has come nearer', () => {
  const simulation = foraging(
    { agents: [at([0, 0])], maxSpeed: 0 },
    [
      [100, 0],
      [0, 300],
    ],
    {},
  );
  const distanceAfter = (steps) => {
    simulation.step(steps);
    return simulation.agents('us')[0].signals.distance;
  };
  expect(distanceAfter(3)).toBe(100);
  simulation.remove(simulation.handles('food')[0]);
  expect(distanceAfter(3)).toBe(300);
  simulation.add('food', [-50, 0]);
  expect(distanceAfter(35)).toBe(50);
});

const point = fc.tuple(fc.integer({ min: 0, max: 500 }), fc.integer({ min: 0, max: 500 }));
const walls = fc.array(fc.record({ points: fc.tuple(point, point) }), { minLength: 3, maxLength: 8 });

test('no other member has a shorter route', () => {
  fc.assert(
    fc.property(walls, point, fc.array(point, { minLength: 2, maxLength: 5 }), (walls, start, food) => {
      const wayTo = (some) => {
        const simulation = foraging({ agents: [at(start)], maxSpeed: 0, radius: 1 }, some, { walls });
        simulation.step(20);
        const { reachable, distance } = simulation.agents('us')[0].signals;
        return reachable ? distance : Infinity;
      };
      expect(wayTo(food)).toBeLessThanOrEqual(Math.min(...food.map((one) => wayTo([one]))) * 1.02 + 2);
    }),
    seeded(60),
  );
});

test('a crowd is all answered soon, and a snapshot in the middle of that runs the same', () => {
  const walls = times(20, (index) => ({
    points: [
      [45 * index + 20, index % 2 ? 60 : 0],
      [45 * index + 20, index % 2 ? 540 : 480],
    ],
  }));
  const food = times(12, (index) => [80 * index + 40, 270]);
  const simulation = foraging({ scatter: { count: 600 } }, food, { walls });
  const searching = () => simulation.agents('us').filter(({ signals }) => signals.searching).length;
  simulation.step(4);
  expect(searching()).toBeGreaterThan(100);
  const snapshot = simulation.snapshot();
  simulation.step(150);
  const first = simulation.agents('us');
  expect(searching()).toBeLessThan(6);
  simulation.restore(snapshot);
  simulation.step(150);
  expect(simulation.agents('us')).toEqual(first);
});
