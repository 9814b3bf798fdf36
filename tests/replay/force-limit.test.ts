import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { ForceLimitCount } from '../../src/replay/force-limit.ts';
import { at, node, projectOf, worldOf } from '../support.ts';

/** Seek from rest asks for the max speed, 120, less the speed that the agent has. */
function countOver(steps, maxForce) {
  const project = projectOf([node('seek', { target: [100_000, 0] })], { agents: [at([0, 0])] });
  const [{ id }] = project.scene.groups;
  const world = worldOf(withAddress(project, `scene.groups.${id}.maxForce`, maxForce));
  const count = new ForceLimitCount();
  for (let step = 0; step < steps; step++) {
    world.step();
    count.note(world);
  }
  return count;
}

test('the share is of the steps at which the brain asks for the max force or more', () => {
  // A force of 60 adds 1 to the speed at each step, so the steps from a speed of 0 to 60 ask for 60 or more.
  expect(countOver(100, 60).shares()).toEqual([0.61]);
  expect(countOver(100, 121).shares()).toEqual([0]);
});

test('two counts are weighed by their steps', () => {
  expect(countOver(10, 60).shares(countOver(30, 121))).toEqual([0.25]);
});
