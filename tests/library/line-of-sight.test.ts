import { expect, test, vi } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { at, from, named, node, projectOf } from '../support.ts';

/** A wall hides the thief from the first guard, and not from the second. The third is too far off to have a target. */
function guards() {
  const nodes = [
    node('nearest', { group: 'thief', radius: 300 }),
    node('line-of-sight', { target: from('nearest.target') }),
    named('sees', 'signal', { value: from('line-of-sight.visible') }),
    node('weight', { force: [0, 0] }),
  ];
  const scene = {
    walls: [
      {
        points: [
          [150, 50],
          [150, 150],
        ],
      },
    ],
  };
  const us = { agents: [at([100, 100]), at([200, 200]), at([900, 500])] };
  return createSimulation(projectOf(nodes, us, scene, [{ id: 'thief', agents: [at([200, 100])] }]));
}

const seeing = (simulation) => simulation.agents('us').map(({ signals }) => signals.sees);

test("a game's ray cast answers in place of the walls, for those with a target, until it is taken away", () => {
  const simulation = guards();
  const [first, second] = simulation.handles('us');
  const canSee = vi.fn((agent) => agent === first);
  simulation.setLineOfSight(canSee);
  simulation.step();
  expect(seeing(simulation)).toEqual([true, false, false]);
  expect(canSee.mock.calls).toEqual([
    [first, [100, 100], [200, 100]],
    [second, [200, 200], [200, 100]],
  ]);
  simulation.setLineOfSight(null);
  simulation.step();
  expect(seeing(simulation)).toEqual([false, true, false]);
});

test.each(['step', 'steer'])('one that throws, or steps, spoils no %s', (method) => {
  const simulation = guards();
  simulation.setLineOfSight(() => simulation.step());
  expect(() => simulation[method]()).toThrow('in the middle of a step');
  expect([simulation.time, seeing(simulation)]).toEqual([1 / 60, [false, false, false]]);
  simulation.setLineOfSight(() => true);
  simulation[method]();
  expect(seeing(simulation)).toEqual([true, true, false]);
});

test.each([
  ['teleport', (simulation, agent) => simulation.teleport(agent, [0, 0])],
  ['remove', (simulation, agent) => simulation.remove(agent)],
  ['setObstacles', (simulation) => simulation.setObstacles([])],
])('it may not call %s', (_, change) => {
  const simulation = guards();
  simulation.setLineOfSight((agent) => change(simulation, agent));
  expect(() => simulation.step()).toThrow('in the middle of a step');
  simulation.setLineOfSight(null);
  expect(() => simulation.step()).not.toThrow();
});

test('in a scene that wraps, it is asked about the short way round', () => {
  const nodes = [
    node('line-of-sight', { target: [390, 50] }),
    named('sees', 'signal', { value: from('line-of-sight.visible') }),
    node('weight', { force: [0, 0] }),
  ];
  const simulation = createSimulation(
    projectOf(nodes, { agents: [at([10, 50])] }, { size: [400, 400], edges: 'wrap' }),
  );
  const canSee = vi.fn();
  simulation.setLineOfSight(canSee);
  simulation.step();
  expect(canSee.mock.calls[0].slice(1)).toEqual([
    [10, 50],
    [-10, 50],
  ]);
});
