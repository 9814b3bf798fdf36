import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { example } from '../support.ts';

/** Over two seeds: what became of the rats. */
function raid(options) {
  const counts = { left: 0, caught: 0, secondHelpings: 0, emptyHanded: 0 };
  for (const seed of [1, 2]) {
    const project = example('raid');
    project.scene.seed = seed;
    const simulation = createSimulation(project, options);
    const laden = new Set();
    simulation.onEvent(({ type, group, agent, other }) => {
      const isTaken = group === 'food' && type === 'caught';
      if (isTaken && laden.has(other)) counts.secondHelpings++;
      if (isTaken) laden.add(other);
      if (group === 'rats' && type in counts) counts[type]++;
      if (type === 'left' && !laden.has(agent)) counts.emptyHanded++;
    });
    simulation.step(55 * 60);
  }
  return counts;
}

const usual = raid();

test('some rats get home and some are caught, and each carries one piece of food', () => {
  expect(usual).toMatchObject({ secondHelpings: 0, emptyHanded: 0 });
  expect(Math.min(usual.left, usual.caught)).toBeGreaterThan(15);
});

test('with a lazy cat most get home', () => {
  expect(raid({ preset: 'easy' }).left).toBeGreaterThan(Math.max(32, usual.left));
});

test('traps in the doorways stop more of them', () => {
  const place = [
    [370, 73],
    [370, 87],
    [370, 250],
    [370, 270],
    [370, 290],
  ].map((position) => ({ group: 'traps', position }));
  expect(raid({ replay: [{ step: 0, place }] }).left).toBeLessThan(0.7 * usual.left);
});
