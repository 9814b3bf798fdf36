// The benchmark's hand-written loops must do the graph's work, or their times mean nothing.
import { expect, test } from 'vitest';
import { flockByHand, rodentsByHand } from '../../bench/by-hand.js';
import { flock, rodents } from '../../bench/workloads.js';
import { hash } from '../../src/kernels/subset.ts';
import { hashText } from '../../src/math/hash.ts';
import { most, worldOf } from '../support.ts';

test.each([
  ['flock', flock(1500), flockByHand],
  ['rodent', rodents(1500, 40), rodentsByHand],
])('the %s by hand gives the same forces and moves as the graph', (_, project, byHand) => {
  const world = worldOf(project);
  const { agents } = world.tables;
  const { state, step } = byHand(world, { hash, hashText });
  for (let steps = 0; steps < 20; steps++) {
    step();
    world.step();
    const worst = (name, isCounted = () => true) =>
      most(Array.from(state[name], (value, row) => (isCounted(row) ? Math.abs(value - agents[name][row]) : 0)));
    expect(Math.max(worst('steeringX'), worst('steeringY'))).toBeLessThan(1e-5);
    // The two stop at an obstacle in different ways.
    expect(worst('x', (row) => !agents.contacts[row])).toBeLessThan(1e-6);
    for (const [name, column] of Object.entries(state)) column.set(agents[name]);
  }
  expect(most(agents.steeringX)).toBeGreaterThan(100);
});
