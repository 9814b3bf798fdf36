import { expect, test } from 'vitest';
import { withAddress } from '../src/graph/address.ts';
import { describeOutcome, trailPlan } from '../src/lab/trail-plan.ts';
import { recordTrail } from '../src/lab/trail-recorder.ts';
import { World } from '../src/runtime/world.ts';
import { agentsAfter, average, between, example, order, times } from './support.ts';

const trailOf = (project) => recordTrail(new World(project), trailPlan(project, 0));
const pointsOf = ({ poses, frames }) => times(frames, (frame) => poses.slice(4 * frame, 4 * frame + 2));

test('the rodent is clean as shipped, and with Avoid at zero it hits things on a plainly different trail', () => {
  const shipped = trailOf(example('rodent'));
  const blind = trailOf(withAddress(example('rodent'), 'rodent.avoidWeight.weight', 0));
  expect(describeOutcome(shipped.outcome)).toBe('Reached in 10.4 s, 0 contacts');
  expect(blind.outcome.contacts).toBeGreaterThanOrEqual(2);
  const shippedPoints = pointsOf(shipped);
  const strays = pointsOf(blind).map((point) => Math.min(...shippedPoints.map((other) => between(point, other))));
  expect(Math.max(...strays)).toBeGreaterThan(50);
});

test('the rodent reaches the cheese untouched on at least 98 of 100 seeds', () => {
  const project = { ...example('rodent'), preview: { seconds: 30 } };
  const outcomes = times(100, (index) => trailOf(withAddress(project, 'scene.seed', index + 1)).outcome);
  expect(outcomes.filter(({ reached, contacts }) => reached === 1 && contacts === 0).length).toBeGreaterThanOrEqual(98);
});

test('the flock of 300 flies together, and falls apart without Alignment', () => {
  const localOrder = (project) => {
    const birds = agentsAfter(1200, project, 'birds');
    expect(birds).toHaveLength(300);
    return average(birds.map((bird) => order(birds.filter((other) => between(bird.position, other.position) < 50))));
  };
  expect(localOrder(example('flock'))).toBeGreaterThan(0.9);
  expect(localOrder(withAddress(example('flock'), 'bird.alignmentWeight.weight', 0))).toBeLessThan(0.7);
});
