import { describe, expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { agentsAfter, at, average, expectNear, from, history, lengthOf, node, projectOf, times } from '../support.ts';

describe('maxTurnRate', () => {
  const turned = (force) =>
    agentsAfter(
      1,
      projectOf([node('weight', { force })], { maxTurnRate: 30, agents: [at([0, 0], [10, 0])] }, { stepsPerSecond: 1 }),
    )[0].velocity;

  test('turns a velocity back to the limit, keeping its length', () =>
    expectNear(turned([-10, -8]), [8 * Math.cos(Math.PI / 6), -4]));
  test('leaves a gentler turn alone', () => expectNear(turned([0, 5]), [10, 5]));
  test('turns an exact reversal right', () => expectNear(turned([-18, 0]), [8 * Math.cos(Math.PI / 6), 4]));
});

describe('thinkEvery', () => {
  test('all think on the first step, and then take turns', () => {
    const us = { thinkEvery: 3, agents: times(3, () => at([0, 0], [50, 0])) };
    const states = history(7, projectOf([node('wander')], us, { stepsPerSecond: 1 }));
    const thinkers = states
      .slice(1)
      .map((agents, step) =>
        agents.flatMap(({ steering }, index) =>
          String(steering) === String(states[step][index].steering) ? [] : [index],
        ),
      );
    expect(states[0].every(({ steering }) => lengthOf(steering) > 0)).toBe(true);
    expect(thinkers).toEqual([[1], [2], [0], [1], [2], [0]]);
  });

  test('a brain sees the time since it last thought, so wander drifts as fast', () => {
    const us = { thinkEvery: 10, maxForce: 0, agents: times(1000, () => at([0, 0], [1, 0])) };
    const agents = agentsAfter(240, projectOf([node('wander', { distance: 0, jitter: 10 })], us));
    const deviation = Math.sqrt(
      average(agents.map(({ steering: [x, y] }) => ((Math.atan2(y, x) * 180) / Math.PI) ** 2)),
    );
    expect(Math.abs(deviation - 20)).toBeLessThan(1.5);
  });
});

describe('input', () => {
  const targets = ['clicks', 'pointer', undefined].map((follows, index) => ({
    id: `t${index}`,
    position: [1, 1],
    follows,
  }));
  const watching = (name) =>
    projectOf(
      [node('target', { name }), node('weight', { force: from('target.target') })],
      { agents: [at([0, 0])] },
      { targets },
    );

  test('moves the targets that follow it, and they stay through other edits', () => {
    const seen = targets.map(({ id }) => {
      const simulation = createSimulation(watching(id));
      simulation.input({ click: [2, 3] });
      simulation.input({ pointer: [4, 5] });
      simulation.step();
      simulation.set('scene.groups.us.mass', 2);
      simulation.step();
      return simulation.agents('us')[0].steering;
    });
    expect(seen).toEqual([
      [2, 3],
      [4, 5],
      [1, 1],
    ]);
  });

  test('is recorded by step, and its replay repeats the run exactly', () => {
    const project = projectOf([node('keys')], { agents: [at([0, 0])] });
    const played = createSimulation(project);
    for (const keys of [
      [1, 0],
      [0, 1],
      [-1, -1],
    ]) {
      played.input({ keys });
      played.step(17);
    }
    expect(played.recording().map(({ step }) => step)).toEqual([0, 17, 34]);
    const replayed = createSimulation(project, { replay: played.recording() });
    replayed.step(51);
    expect(replayed.agents('us')).toEqual(played.agents('us'));
  });

  test('takes over from a replay, and is refused when it is not numbers', () => {
    const simulation = createSimulation(watching('t0'), {
      replay: [
        { step: 1, click: [7, 7] },
        { step: 9, click: [8, 8] },
      ],
    });
    simulation.step(3);
    simulation.input({ keys: [1, 0] });
    expect(() => simulation.input({ click: [Number.NaN, 0] })).toThrow(/finite numbers/);
    expect(() => simulation.input({ clik: [0, 0] })).toThrow(/keys, click or pointer/);
    expect(simulation.recording()).toEqual([
      { step: 1, click: [7, 7] },
      { step: 3, keys: [1, 0] },
    ]);
  });
});
