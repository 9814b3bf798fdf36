import { expect, test } from 'vitest';
import { withAddress } from '../../src/graph/address/address.ts';
import { withPreset } from '../../src/graph/address/presets.ts';
import { createSimulation } from '../../src/index.ts';
import { describeOutcome, trailPlan } from '../../src/replay/trail-plan.ts';
import { recordTrail } from '../../src/replay/trail-recorder.ts';
import { between, example, lengthOf, times, trackOf, worldOf } from '../support.ts';

const trailOf = (project) => recordTrail(worldOf(project), trailPlan(project, 0));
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

test('the presets show what each behaviour adds, among few and many obstacles', () => {
  const outcomes = Object.fromEntries(
    example('rodent').presets.map(({ id }) => [
      id,
      trailOf(withPreset({ ...example('rodent'), preview: { seconds: 40 } }, id)).outcome,
    ]),
  );
  expect(outcomes['seek-many'].contacts).toBeGreaterThan(Math.max(2, outcomes['seek-few'].contacts));
  expect(outcomes['wander-many'].contacts).toBeGreaterThan(2);
  for (const id of ['avoid-few', 'avoid-many']) expect(outcomes[id]).toMatchObject({ reached: 1, contacts: 0 });
  const bend = (id) =>
    Math.max(
      ...trackOf(6, withAddress(withPreset(example('rodent'), id), 'scene.obstacleScatter.count', 0), 'mice').map(
        ({ position }) => Math.abs(position[1] - 270),
      ),
    );
  expect(bend('seek-few')).toBe(0);
  expect(bend('wander-few')).toBeGreaterThan(5);
});

test('the darting rat turns round in under half a second, where the plain rodent takes longer', () => {
  const speedBackAfterHalfASecond = (preset) => {
    const simulation = createSimulation(withAddress(example('rodent'), 'scene.obstacleScatter.count', 0), { preset });
    simulation.step(120);
    simulation.set('scene.targets.cheese.position', [-5000, 270]);
    simulation.step(29);
    const [{ velocity }] = simulation.agents('mice');
    return { isBack: velocity[0] < 0, speed: lengthOf(velocity) };
  };
  expect(speedBackAfterHalfASecond('darting').isBack).toBe(true);
  expect(speedBackAfterHalfASecond('darting').speed).toBeGreaterThan(100);
  expect(speedBackAfterHalfASecond(undefined).isBack).toBe(false);
});
