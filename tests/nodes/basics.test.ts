import { describe, expect, test } from 'vitest';
import {
  agentsAfter,
  at,
  average,
  between,
  expectNear,
  firstSteering,
  from,
  history,
  lengthOf,
  mix,
  named,
  node,
  projectOf,
  STEP_RATES,
  times,
} from '../support.ts';

const walker = { maxSpeed: 13, agents: [at([1, 1], [2, 0])] };
const seek = node('seek', { target: [6, 13] });

describe('seek', () => {
  test('is the desired velocity less the velocity', () => expectNear(firstSteering([seek], walker), [3, 12]));
  test('brakes on the target', () => expectNear(firstSteering([node('seek', { target: [1, 1] })], walker), [-2, 0]));
  test('is zero with no target', () => expectNear(firstSteering([node('seek')], walker), [0, 0]));

  test("follows a scene's target, the short way round a wrapping edge", () => {
    const nodes = [node('target', { name: 'b' }), node('seek', { target: from('target.target') })];
    const targets = [
      { id: 'a', position: [0, 0] },
      { id: 'b', position: [96, 13] },
    ];
    expectNear(firstSteering(nodes, walker, { size: [100, 100], edges: 'wrap', targets }), [-7, 12]);
  });

  test.each(STEP_RATES)('gets there at %i steps a second', (stepsPerSecond) => {
    const states = history(
      5,
      projectOf([node('seek', { target: [300, 200] })], { agents: [at([0, 0])] }, { stepsPerSecond }),
    );
    expect(Math.min(...states.map(([{ position }]) => between(position, [300, 200])))).toBeLessThan(3);
  });
});

describe('cruise', () => {
  test('holds its speed along the heading', () =>
    expectNear(firstSteering([node('cruise', { speed: 5 })], walker), [3, 0]));
  test('asks for no more than the max speed', () => expectNear(firstSteering([node('cruise')], walker), [11, 0]));

  test.each(STEP_RATES)('settles on its speed at %i steps a second', (stepsPerSecond) => {
    const project = projectOf([node('cruise', { speed: 80 })], { agents: [at([0, 0], [0, 5])] }, { stepsPerSecond });
    expectNear(agentsAfter(10 * stepsPerSecond, project)[0].velocity, [0, 80], 0.01);
  });
});

describe('wander', () => {
  test('with no jitter pulls straight ahead at the max speed', () => {
    expectNear(firstSteering([node('wander', { jitter: 0 })], walker), [13, 0]);
  });

  test.each(STEP_RATES)('drifts by its jitter in a second at %i steps a second', (stepsPerSecond) => {
    const held = { maxForce: 0, agents: times(1000, () => at([0, 0], [1, 0])) };
    const project = projectOf([node('wander', { distance: 0, jitter: 20 })], held, { stepsPerSecond });
    const degrees = agentsAfter(stepsPerSecond, project).map(
      ({ steering: [x, y] }) => (Math.atan2(y, x) * 180) / Math.PI,
    );
    const deviation = Math.sqrt(average(degrees.map((angle) => angle ** 2)));
    expect(Math.abs(deviation - 20)).toBeLessThan(1.5);
  });

  test('keeps its numbers when other nodes or groups change, or its id does under the same stream', () => {
    const us = { agents: [at([0, 0])] };
    const alone = agentsAfter(90, projectOf([node('wander')], us));
    const crowded = projectOf([named('first', 'wander'), node('wander'), ...mix({ first: 0, wander: 1 })], us, {}, [
      { id: 'them', scatter: { count: 3 } },
    ]);
    crowded.scene.groups.reverse();
    expect(agentsAfter(90, crowded)).toEqual(alone);
    expect(agentsAfter(90, projectOf([named('roam', 'wander', {}, { stream: 'wander' })], us))).toEqual(alone);
    expect(agentsAfter(90, projectOf([named('roam', 'wander')], us))).not.toEqual(alone);
  });
});

describe('avoid', () => {
  const swerve = (obstacles, inputs = {}) =>
    firstSteering([node('avoid', inputs)], { maxSpeed: 100, radius: 5, agents: [at([0, 0], [9, 0])] }, { obstacles });
  // Its centre is 65 away, so the gap is 45: half of the default distance.
  const onTheRight = { position: [63, 16], radius: 15 };

  test('weighs an obstacle by the square of its nearness', () => expectNear(swerve([onTheRight]), [0, -25]));
  test('turns the other way for one on the left', () =>
    expectNear(swerve([{ position: [63, -16], radius: 15 }]), [0, 25]));
  // 25 to the side leaves 5 of the margin of 10 beyond the two radii.
  test('fades as there is room beside the path', () =>
    expectNear(swerve([{ position: [60, 25], radius: 15 }]), [0, -12.5]));
  test('picks a side when dead ahead', () =>
    expect(lengthOf(swerve([{ position: [65, 0], radius: 15 }]))).toBeCloseTo(25));

  test('ignores what is behind, far, or outside the cone', () => {
    expectNear(
      swerve([
        { position: [-30, 2], radius: 15 },
        { position: [111, 2], radius: 15 },
      ]),
      [0, 0],
    );
    expectNear(swerve([onTheRight], { angle: 20 }), [0, 0]);
  });

  test.each(STEP_RATES)('gets round a rock at %i steps a second', (stepsPerSecond) => {
    const nodes = [node('seek', { target: [600, 0] }), node('avoid'), ...mix({ seek: 1, avoid: 6 })];
    const scene = { stepsPerSecond, obstacles: [{ position: [300, 0], radius: 35 }] };
    const [mouse] = agentsAfter(5 * stepsPerSecond, projectOf(nodes, { agents: [at([0, 0])] }, scene));
    expect(mouse.contacts).toBe(0);
    expect(mouse.position[0]).toBeGreaterThan(400);
  });
});

describe('blending', () => {
  const cruise = node('cruise', { speed: 6 });
  const muted = (unmuted) => ({ ...unmuted, muted: true });

  test('weights scale, and a Sum adds', () => {
    expectNear(firstSteering([seek, cruise, ...mix({ seek: 0.5, cruise: -2 })], walker), [-6.5, 6]);
  });

  test('a target wired to a vector gives its position', () => {
    const nodes = [node('target', { name: 'goal' }), node('weight', { force: from('target.target') })];
    expectNear(firstSteering(nodes, walker, { targets: [{ id: 'goal', position: [4, 7] }] }), [4, 7]);
  });

  test('a muted behaviour or sense gives nothing', () => {
    expectNear(firstSteering([muted(seek)], walker), [0, 0]);
    const nodes = [muted(node('target', { name: 'goal' })), node('seek', { target: from('target.target') })];
    expectNear(firstSteering(nodes, walker, { targets: [{ id: 'goal', position: [4, 7] }] }), [0, 0]);
  });

  test('a muted Weight or Sum passes its first force on', () => {
    expectNear(firstSteering([muted(node('weight', { force: [1, 2], weight: 9 }))], walker), [1, 2]);
    expectNear(
      firstSteering(
        [
          muted(
            node('sum', {
              forces: [
                [3, 4],
                [5, 6],
              ],
            }),
          ),
        ],
        walker,
      ),
      [3, 4],
    );
  });

  test('a muted Mover does not steer', () => {
    const project = projectOf([seek], walker);
    project.brains[0].nodes.at(-1).muted = true;
    expectNear(agentsAfter(1, project)[0].steering, [0, 0]);
  });
});
