// The outcomes that docs/tutorial.md promises, for the brain that it builds.
import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address.ts';
import { newProject } from '../../src/graph/new-project.ts';
import { describeOutcome, trailPlan } from '../../src/lab/trail-plan.ts';
import { recordTrail } from '../../src/lab/trail-recorder.ts';
import { World } from '../../src/runtime/world.ts';
import { brainOf, from, mix, node } from '../support.ts';

function outcomeWith(weights, mass = 1) {
  const nodes = [
    node('target', { name: 'cheese' }),
    node('seek', { target: from('target.target') }),
    node('avoid'),
    node('wander'),
    ...mix(weights),
  ];
  const project = withAddress(
    { ...newProject('px'), brains: [brainOf('brain', nodes)] },
    'scene.groups.mice.mass',
    mass,
  );
  return recordTrail(new World(project), trailPlan(project, 0)).outcome;
}

test('each step of the tutorial does what it says', () => {
  expect(outcomeWith({ seek: 1 }).contacts).toBeGreaterThan(1);
  expect(outcomeWith({ seek: 1, avoid: 1 }).contacts).toBeGreaterThan(0);
  expect(outcomeWith({ seek: 1, avoid: 6 }).contacts).toBe(0);
  expect(describeOutcome(outcomeWith({ seek: 1, avoid: 6, wander: 0.3 }))).toBe('Reached in 10.4 s, 0 contacts');
  expect(outcomeWith({ seek: 1, avoid: 6, wander: 0.3 }, 3).contacts).toBeGreaterThan(0);
});
