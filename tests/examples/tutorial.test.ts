// The outcomes that docs/tutorial.md promises, for the brain that it builds.
import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { newProject } from '../../src/graph/model/new-project.ts';
import { describeOutcome, trailPlan } from '../../src/replay/trail-plan.ts';
import { recordTrail } from '../../src/replay/trail-recorder.ts';
import { agentsAfter, at, between, brainOf, from, lengthOf, mix, node, projectOf, worldOf } from '../support.ts';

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
  return recordTrail(worldOf(project), trailPlan(project, 0)).outcome;
}

test('each step of the tutorial does what it says', () => {
  expect(outcomeWith({ seek: 1 }).contacts).toBeGreaterThan(1);
  expect(outcomeWith({ seek: 1, avoid: 1 }).contacts).toBeGreaterThan(0);
  expect(outcomeWith({ seek: 1, avoid: 6 }).contacts).toBe(0);
  expect(describeOutcome(outcomeWith({ seek: 1, avoid: 6, wander: 0.3 }))).toBe('Reached in 10.4 s, 0 contacts');
  expect(outcomeWith({ seek: 1, avoid: 6, wander: 0.3 }, 3).contacts).toBeGreaterThan(0);
});

test('the archer of the second tutorial stops 120 from its target, and then circles it', () => {
  const parts = [
    node('distance', { target: [500, 0] }),
    node('remap', { value: from('distance.distance'), fromStart: 40, fromEnd: 200, toStart: -120, toEnd: 120 }),
    node('direction', { vector: from('distance.offset'), length: from('remap.result') }),
    node('formula', {
      formula: 'a + rotate(way, 90) * 60',
      a: from('direction.vector'),
      way: from('distance.direction'),
    }),
  ];
  const after = (desired) =>
    agentsAfter(
      900,
      projectOf([...parts, node('match-velocity', { desired: from(desired) })], { agents: [at([0, 0])] }),
    )[0];
  const [waiting, circling] = ['direction.vector', 'formula.result'].map(after);
  expect([between(waiting.position, [500, 0]), lengthOf(waiting.velocity)]).toEqual(
    [120, 0].map((value) => expect.closeTo(value, 1)),
  );
  expect([between(circling.position, [500, 0]), lengthOf(circling.velocity)]).toEqual(
    [120, 60].map((value) => expect.closeTo(value, 0)),
  );
});
