import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import {
  about,
  agentsAfter,
  at,
  between,
  expectNear,
  firstSteering,
  from,
  history,
  least,
  lengthOf,
  mix,
  most,
  named,
  node,
  projectOf,
  STEP_RATES,
  seeded,
  trackOf,
} from '../support.ts';

const walker = { maxSpeed: 10, agents: [at([0, 0], [2, 0])] };
const them = (...agents) => [{ id: 'them', agents }];
const starter = { agents: [at([0, 0])] };

describe('nearest', () => {
  const found = (inputs, ...others) =>
    firstSteering([node('nearest', inputs), node('weight', { force: from('nearest.target') })], walker, {}, others);
  const [near, far] = [at([-3, 4]), at([5e5, 0])];

  test('finds the nearest at any distance, within its radius and cone', () => {
    expect(found({ group: 'them' }, ...them(far, near))).toEqual([-3, 4]);
    expect(found({ group: 'them', angle: 90 }, ...them(far, near))).toEqual([5e5, 0]);
    expect(found({ group: 'them', radius: 4.9 }, ...them(far, near))).toEqual([0, 0]);
    expect(found({})).toEqual([0, 0]);
  });

  test('gives a tie to the earlier group, then the earlier agent', () => {
    expect(
      found({ group: '*' }, { id: 'z', agents: [at([0, 9]), at([9, 0])] }, { id: 'a', agents: [at([0, -9])] }),
    ).toEqual([0, 9]);
  });

  test('agrees with brute force', () => {
    const points = fc.array(fc.tuple(fc.integer({ min: 1, max: 3000 }), fc.nat(300)), {
      minLength: 2,
      maxLength: 80,
      size: 'max',
    });
    const property = fc.property(points, (places) => {
      const nodes = [node('nearest'), node('weight', { force: from('nearest.target') })];
      const expected = places.map((own, row) =>
        places
          .filter((_, other) => other !== row)
          .reduce((best, place) => (between(place, own) < between(best, own) - 1e-9 ? place : best)),
      );
      expect(
        agentsAfter(1, projectOf(nodes, { agents: places.map((place) => at(place)) })).map(({ steering }) => steering),
      ).toEqual(expected);
    });
    fc.assert(property, seeded(60));
  });
});

describe('arrive', () => {
  test('wants less speed inside the slow radius', () => {
    expectNear(firstSteering([node('arrive', { target: [30, 40] })], walker), [1, 4]);
    expectNear(firstSteering([node('arrive', { target: [300, 400] })], walker), [4, 8]);
  });

  test.each(STEP_RATES)('overshoots, and then settles, at %i steps a second', (stepsPerSecond) => {
    const track = trackOf(25, projectOf([node('arrive', { target: [400, 0] })], starter, { stepsPerSecond }));
    expect(most(track.map(({ position }) => position[0]))).toBeGreaterThan(430);
    expectNear(track.at(-1).position, [400, 0], 0.1);
  });
});

describe('advanced arrive', () => {
  test('asks for the force that gives the wanted velocity in one step', () => {
    // Half of the slow radius gives half of the max speed: (3, 4) less (2, 0), times a mass of 2, times 60.
    expectNear(firstSteering([node('advanced-arrive', { target: [30, 40] })], { ...walker, mass: 2 }), [120, 480]);
    expectNear(firstSteering([node('advanced-arrive', { target: [6, 8] })], walker), [-120, 0]);
  });

  test('says whether it has arrived', () => {
    const arrived = (target) =>
      firstSteering(
        [
          node('advanced-arrive', { target }),
          node('weight', { force: [1, 0], weight: from('advanced-arrive.arrived') }),
        ],
        walker,
      )[0];
    expect([arrived([6, 8]), arrived([6, 9])]).toEqual([1, 0]);
  });

  const bodies = [
    {},
    { mass: 20 },
    { maxForce: 15 },
    { mass: 0.01, maxForce: 1e6 },
    { thinkEvery: 6 },
    { maxSpeed: 3000, maxForce: 1e5, thinkEvery: 3 },
  ];
  test.each([10, ...STEP_RATES])(
    'stops short, and stays still, with any body at %i steps a second',
    (stepsPerSecond) => {
      for (const body of bodies) {
        for (const slowRadius of [0, 100]) {
          const track = trackOf(
            25,
            projectOf(
              [node('advanced-arrive', { target: [400, 0], slowRadius })],
              { ...starter, ...body },
              { stepsPerSecond },
            ),
          );
          expect(most(track.map(({ position }) => position[0])), JSON.stringify(body)).toBeLessThanOrEqual(400);
          expectNear(track.at(-1).position, [400, 0], 10);
          expectNear(track.at(-stepsPerSecond).position, track.at(-1).position, 1e-9);
          expect(track.at(-1).heading).toEqual([1, 0]);
        }
      }
    },
  );
});

describe('pursue and evade', () => {
  // 30 away at speeds of 10 and 20 they could meet in 1 s, by when the other is at (30, 20).
  const crossing = them(at([30, 0], [0, 20]));

  test('steer by the predicted point', () => {
    const way = [30 / Math.hypot(30, 20), 20 / Math.hypot(30, 20)];
    expectNear(firstSteering(about('pursue'), walker, {}, crossing), [10 * way[0] - 2, 10 * way[1]]);
    expectNear(firstSteering(about('evade'), walker, {}, crossing), [-10 * way[0] - 2, -10 * way[1]]);
    expectNear(firstSteering(about('pursue', { maxPrediction: 0 }), walker, {}, crossing), [8, 0]);
  });

  test('give zero with nobody there, or out of range', () => {
    for (const type of ['pursue', 'evade']) expectNear(firstSteering(about(type), walker, {}, them()), [0, 0]);
    expectNear(firstSteering(about('evade', { radius: 29 }), walker, {}, crossing), [0, 0]);
  });

  const closest = (type, other, stepsPerSecond, seconds) => {
    const project = projectOf(about(type), starter, { stepsPerSecond }, them(other));
    const others = trackOf(seconds, project, 'them');
    return least(trackOf(seconds, project).map(({ position }, step) => between(position, others[step].position)));
  };

  test.each(STEP_RATES)('close in sooner than Seek, and get out of the way, at %i steps a second', (stepsPerSecond) => {
    const passer = at([400, -200], [0, 70]);
    expect(closest('pursue', passer, stepsPerSecond, 5)).toBeLessThan(closest('seek', passer, stepsPerSecond, 5) / 2);
    expect(closest('evade', at([-300, 5], [70, 0]), stepsPerSecond, 10)).toBeGreaterThan(100);
  });
});

describe('flee', () => {
  test('runs from a near target, straight ahead from one underfoot, and not from a far one', () => {
    expectNear(firstSteering([node('flee', { target: [30, 40] })], walker), [-8, -8]);
    expectNear(firstSteering([node('flee', { target: [0, 0] })], walker), [8, 0]);
    expectNear(firstSteering([node('flee', { target: [30, 40], radius: 49 })], walker), [0, 0]);
  });

  test.each(STEP_RATES)('gets clear at %i steps a second', (stepsPerSecond) => {
    expect(
      trackOf(3, projectOf([node('flee', { target: [10, 0] })], starter, { stepsPerSecond })).at(-1).position[0],
    ).toBeLessThan(-190);
  });
});

describe('interpose', () => {
  test('takes up a velocity towards the point between, with no more force than twice the max speed', () => {
    expectNear(
      firstSteering([node('interpose', { first: [0, 800], second: [1200, 800], share: 0.5 })], {
        maxSpeed: 10,
        agents: [at([0, 0])],
      }),
      [12, 16],
    );
    expectNear(firstSteering([node('interpose', { first: [0, 800] })], walker), [0, 0]);
  });

  test.each(STEP_RATES)('keeps between a place and a mover at %i steps a second', (stepsPerSecond) => {
    const nodes = [
      node('nearest', { group: 'them' }),
      node('interpose', { first: [0, 200], second: from('nearest.target'), share: 0.25 }),
    ];
    const end = trackOf(8, projectOf(nodes, starter, { stepsPerSecond }, them(at([400, 0], [0, 50])))).at(-1);
    expectNear(end.position, [100, 250], 1);
  });
});

describe('keys', () => {
  test('gives the held direction, no faster on a diagonal', () => {
    const simulation = createSimulation(projectOf([node('keys')], walker));
    simulation.input({ keys: [3, -4] });
    simulation.step();
    expectNear(simulation.agents('us')[0].steering, [4, -8]);
  });

  test.each(STEP_RATES)('drives a player, who stops when they are let go, at %i steps a second', (stepsPerSecond) => {
    const replay = [
      { step: 0, keys: [0, 1] },
      { step: 2 * stepsPerSecond, keys: [0, 0] },
    ];
    const simulation = createSimulation(projectOf([node('keys'), ...mix({ keys: 6 })], starter, { stepsPerSecond }), {
      replay,
    });
    simulation.step(5 * stepsPerSecond);
    expectNear(simulation.agents('us')[0].position, [0, 240], 5);
    expectNear(simulation.agents('us')[0].velocity, [0, 0], 0.01);
  });
});

describe('wander targets', () => {
  test('seeks a point within its range, and keeps to it', () => {
    const project = projectOf([node('wander-targets', { acceptRadius: 0 })], {
      maxSpeed: 10,
      maxForce: 0,
      agents: [at([0, 0])],
    });
    const [first, ...later] = trackOf(1, project);
    expect(lengthOf(first.steering)).toBeCloseTo(10);
    for (const { steering } of later) expectNear(steering, first.steering);
  });

  test.each(STEP_RATES)(
    'paces about, and is not held by a point beyond a wall, at %i steps a second',
    (stepsPerSecond) => {
      const scene = { size: [120, 120], edges: 'solid', stepsPerSecond };
      const track = trackOf(60, projectOf([node('wander-targets')], { agents: [at([60, 60])] }, scene));
      const lastHalf = track.slice(track.length / 2).map(({ position }) => position);
      for (const axis of [0, 1])
        expect(
          most(lastHalf.map((place) => place[axis])) - least(lastHalf.map((place) => place[axis])),
        ).toBeGreaterThan(60);
    },
  );
});

describe('priority and budget', () => {
  test('priority takes the first force over its threshold', () => {
    const forces = [
      [0, 0],
      [0, 2],
      [5, 5],
    ];
    expectNear(firstSteering([node('priority', { forces })], walker), [0, 2]);
    expectNear(firstSteering([node('priority', { forces, threshold: 2 })], walker), [5, 5]);
    expectNear(firstSteering([node('priority', { forces, threshold: 9 })], walker), [0, 0]);
  });

  test('budget spends the max force in order', () => {
    expectNear(
      firstSteering(
        [
          node('budget', {
            forces: [
              [0, 7],
              [30, 40],
              [0, 0],
            ],
          }),
        ],
        { ...walker, maxForce: 12 },
      ),
      [3, 11],
    );
    expectNear(
      firstSteering(
        [
          node('budget', {
            forces: [
              [0, 70],
              [9, 0],
            ],
          }),
        ],
        { ...walker, maxForce: 12 },
      ),
      [0, 12],
    );
  });

  test('a node advances even while its branch is not chosen', () => {
    const run = (isHeld) => {
      const nodes = [
        named('first', 'weight', { force: [1, 0], weight: Number(isHeld) }),
        node('wander'),
        node('priority', { forces: [from('first'), from('wander')] }),
      ];
      const simulation = createSimulation(projectOf(nodes, { maxForce: 0, ...starter }));
      simulation.step(30);
      simulation.set('main.first.weight', 0);
      simulation.step();
      return simulation.agents('us')[0].steering;
    };
    expect(run(true)).toEqual(run(false));
  });

  test.each(STEP_RATES)(
    'keep it from a danger that a plain Sum lets it walk into, at %i steps a second',
    (stepsPerSecond) => {
      const nearestMiss = (type) => {
        const weights = mix({ flee: 4, seek: 20 }).slice(0, 2);
        const nodes = [
          node('flee', { target: [300, 10], radius: 100 }),
          node('seek', { target: [900, 0] }),
          ...weights,
          node(type, { forces: weights.map(({ id }) => from(id)) }),
        ];
        return least(
          history(6, projectOf(nodes, starter, { stepsPerSecond })).map(([{ position }]) =>
            between(position, [300, 10]),
          ),
        );
      };
      expect(nearestMiss('sum')).toBeLessThan(50);
      expect(nearestMiss('priority')).toBeGreaterThan(70);
      expect(nearestMiss('budget')).toBeGreaterThan(70);
    },
  );
});
