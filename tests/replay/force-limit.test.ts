import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { ForceLimitCount } from '../../src/replay/force-limit.ts';
import { at, node, projectOf, worldOf } from '../support.ts';

function seeker(maxForce) {
  const project = projectOf([node('seek', { target: [100_000, 0] })], { agents: [at([0, 0])] });
  return worldOf(withAddress(project, `scene.groups.${project.scene.groups[0].id}.maxForce`, maxForce));
}

function countOver(steps, world, count = new ForceLimitCount()) {
  for (let step = 0; step < steps; step++) {
    world.step();
    count.note(world);
  }
  return count;
}

// Seek from rest asks for 120, less the agent's speed. A force of 60 adds 1 to that at each step, so 61 steps reach it.
test.each([
  [60, 0.61],
  [121, 0],
])('a max force of %d is reached at %d of the first 100 steps', (maxForce, share) => {
  const world = seeker(maxForce);
  expect(countOver(100, world).shares(world)).toEqual([share]);
});

test('two counts are weighed by their steps', () => {
  const world = seeker(60);
  const earlier = countOver(50, world);
  expect(countOver(150, world).shares(world, earlier)).toEqual([61 / 200]);
});

test('what was counted under another max force says nothing of this one', () => {
  const [count, stronger] = [countOver(50, seeker(60)), seeker(121)];
  expect(count.shares(stronger)).toEqual([undefined]);
  expect(countOver(10, stronger).shares(stronger, count)).toEqual([0]);
  expect(countOver(10, stronger, count).shares(stronger)).toEqual([0]);
});
