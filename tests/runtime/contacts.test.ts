import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agentsAfter, at, between, expectNear, history, node, projectOf, STEP_RATES, seeded } from '../support.ts';

const rock = { position: [100, 0], radius: 14 };

test.each([120, 1e4, 1e7])('an obstacle stops an agent at a speed of %i', (speed) => {
  const [agent] = agentsAfter(
    120,
    projectOf([], { maxSpeed: speed, agents: [at([0, 0], [speed, 0])] }, { obstacles: [rock] }),
  );
  expectNear(agent.position, [80, 0]);
  expectNear(agent.velocity, [0, 0]);
  expect(agent.contacts).toBe(1);
});

test('a glancing agent keeps the part of its velocity along the surface', () => {
  // It touches at (84, 12), where the normal is (-0.8, 0.6).
  const [agent] = agentsAfter(60, projectOf([], { agents: [at([0, 12], [100, 0])] }, { obstacles: [rock] }));
  expectNear(agent.velocity, [36, 48]);
});

test.each(STEP_RATES)('sliding round an obstacle is one contact at %i steps a second', (stepsPerSecond) => {
  const project = projectOf(
    [node('seek', { target: [2000, 0] })],
    { agents: [at([0, 3])] },
    { obstacles: [{ position: [150, 0], radius: 60 }], stepsPerSecond },
  );
  const [agent] = agentsAfter(10 * stepsPerSecond, project);
  expect(agent.position[0]).toBeGreaterThan(300);
  expect(agent.contacts).toBe(1);
});

test('an obstacle stops an agent across a wrapping edge, at any speed', () => {
  for (const speed of [100, 1e5]) {
    const scene = { size: [200, 200], edges: 'wrap', obstacles: [{ position: [5, 50], radius: 14 }] };
    expectNear(
      agentsAfter(90, projectOf([], { maxSpeed: speed, agents: [at([60, 50], [speed, 0])] }, scene))[0].position,
      [185, 50],
    );
  }
});

test('an agent pushed into a gap too narrow for it comes to rest', () => {
  const obstacles = [
    { position: [100, 22], radius: 20 },
    { position: [100, -22], radius: 20 },
  ];
  const last = history(
    5,
    projectOf([node('seek', { target: [300, 9] })], { agents: [at([0, 0])] }, { obstacles }),
  ).slice(-30);
  for (const [{ position }] of last) expectNear(position, [100 - Math.sqrt(26 ** 2 - 22 ** 2), 0], 0.01);
});

test('no agent ends a step inside an obstacle, even one that starts in a heap of them', () => {
  const point = fc.tuple(fc.nat(120), fc.nat(120));
  const heap = fc.array(fc.record({ position: point, radius: fc.integer({ min: 2, max: 40 }) }), {
    minLength: 1,
    maxLength: 12,
  });
  const property = fc.property(heap, point, fc.constantFrom(120, 5000), (obstacles, target, maxSpeed) => {
    const us = { maxSpeed, maxForce: 1e5, agents: [at(obstacles[0].position), at([-60, 60])] };
    const depths = history(1, projectOf([node('seek', { target })], us, { obstacles }))
      .flat()
      .flatMap((agent) => obstacles.map(({ position, radius }) => radius + 6 - between(position, agent.position)));
    expect(Math.max(...depths)).toBeLessThan(1e-4);
  });
  fc.assert(property, seeded(150));
});
