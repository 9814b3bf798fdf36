import { expect, test } from 'vitest';
import {
  agentsAfter,
  at,
  average,
  between,
  expectNear,
  firstSteering,
  from,
  lengthOf,
  node,
  order,
  projectOf,
  STEP_RATES,
  times,
} from '../support.ts';

const three = { maxSpeed: 20, agents: [at([0, 0], [2, 0]), at([3, 4], [0, 6]), at([-15, 0], [4, 0])] };
const rule = (type, sense, more) => [
  node('neighbours', sense, more),
  node(type, { neighbours: from('neighbours.neighbours') }),
];
const count = (sense, more) => [
  node('neighbours', sense, more),
  node('weight', { force: [1, 0], weight: from('neighbours.count') }),
];

// 20 * (-(0.6, 0.8) * 0.8 + (1, 0) * 0.4)
test('separation pushes harder from the nearer', () =>
  expectNear(firstSteering([node('separation')], three), [-1.6, -12.8]));
test('alignment is the mean velocity less its own', () =>
  expectNear(firstSteering([node('alignment')], three), [0, 3]));
test('cohesion is the mean offset over the radius', () => {
  expectNear(firstSteering([node('cohesion')], three), [-2.4, 0.8]);
  expectNear(firstSteering(rule('cohesion', { radius: 20 }), three), [-6, 2]);
});

test.each(['separation', 'alignment', 'cohesion'])('%s is zero when alone, or when Neighbours is muted', (type) => {
  expectNear(firstSteering([node(type)], { agents: [at([0, 0], [5, 5])] }), [0, 0]);
  expectNear(firstSteering(rule(type, {}, { muted: true }), three), [0, 0]);
});

test('Neighbours counts by radius and cone, with their edges included', () => {
  const seen = (...args) => firstSteering(count(...args), three)[0];
  expect([4.99, 5, 15].map((radius) => seen({ radius }))).toEqual([0, 1, 2]);
  expect([100, 110, 359, 360].map((angle) => seen({ angle }))).toEqual([0, 1, 1, 2]);
  expect(firstSteering(count({ angle: 90 }), { agents: [at([0, 0]), at([7, 7])] })[0]).toBe(1);
  expect(seen({}, { muted: true })).toBe(0);
});

test('Neighbours sees the groups that it names, each by its influence', () => {
  const leader = [{ id: 'leader', influence: 2, agents: [at([0, -8], [0, 3])] }];
  const seen = (group) => firstSteering(count({ group }), three, {}, leader)[0];
  expect([undefined, 'leader', ['us', 'leader', 'us'], '*', []].map((group) => seen(group))).toEqual([2, 1, 3, 3, 0]);
  expectNear(firstSteering(rule('alignment', { group: '*' }), three, {}, leader), [-1, 3]);
});

test('neighbours are seen across a wrapping corner', () => {
  const pair = { maxSpeed: 50, agents: [at([1, 1]), at([298, 196])] };
  expectNear(firstSteering([node('cohesion')], pair, { size: [300, 200], edges: 'wrap' }), [-3, -5]);
});

test('agents on one spot get equal and opposite pushes, and fan out', () => {
  const heap = (size) => projectOf([node('separation')], { agents: times(size, () => at([9, 9])) });
  const [first, second] = agentsAfter(1, heap(2));
  expect(lengthOf(first.steering)).toBeCloseTo(120);
  expectNear(
    first.steering,
    second.steering.map((part) => -part),
    0,
  );
  expect(order(agentsAfter(30, heap(20)))).toBeLessThan(0.3);
  expect(new Set(agentsAfter(30, heap(20)).map(({ position }) => String(position))).size).toBe(20);
});

test.each(STEP_RATES)('each rule does its job at %i steps a second', (stepsPerSecond) => {
  const after = (type, seconds, speed, side) => {
    const project = projectOf(
      rule(type, { radius: 400 }),
      { scatter: { count: 12, speed, area: [0, 0, side, side] } },
      { stepsPerSecond },
    );
    return agentsAfter(seconds * stepsPerSecond, project);
  };
  const spacing = (agents) => average(agents.flatMap((a) => agents.map((b) => between(a.position, b.position))));
  expect(spacing(after('separation', 1, 0, 10))).toBeGreaterThan(40);
  expect(order(after('alignment', 8, 20, 100))).toBeGreaterThan(0.99);
  expect(spacing(after('cohesion', 2, 0, 200))).toBeLessThan(spacing(after('cohesion', 0, 0, 200)) / 2);
});
