import { describe, expect, test } from 'vitest';
import {
  agentsAfter,
  at,
  average,
  between,
  distanceToLine,
  expectNear,
  firstSteering,
  from,
  history,
  least,
  mix,
  most,
  node,
  projectOf,
  STEP_RATES,
  trackOf,
} from '../support.ts';

const RATES = [10, ...STEP_RATES];
/** A wall down the middle of the scene, with a door three bodies wide. */
const doorway = [
  {
    points: [
      [480, -500],
      [480, 252],
    ],
  },
  {
    points: [
      [480, 288],
      [480, 1040],
    ],
  },
];

describe('avoid walls', () => {
  const runner = (position, velocity = [120, 0]) => ({ agents: [at(position, velocity)] });

  test('brakes and turns by how soon the wall comes', () => {
    // The lane's nose is 9 ahead, which leaves 45 of its 90.
    const walls = [
      {
        points: [
          [354, 0],
          [354, 540],
        ],
      },
    ];
    expectNear(firstSteering([node('contain')], runner([300, 270]), { walls }), [
      -60 * Math.SQRT1_2,
      60 * Math.SQRT1_2,
    ]);
    expectNear(firstSteering([node('contain')], runner([906, 270])), [-60 * Math.SQRT1_2, 60 * Math.SQRT1_2]);
  });

  test('ignores a wall alongside, a door ahead and a wrapping edge', () => {
    expectNear(firstSteering([node('contain')], runner([300, 15])), [0, 0]);
    expectNear(firstSteering([node('contain')], runner([440, 270]), { walls: doorway }), [0, 0]);
    expectNear(firstSteering([node('contain')], runner([940, 270]), { edges: 'wrap' }), [0, 0]);
  });

  test.each(RATES)(
    'keeps wanderers off the walls, corners included, and moving, at %i steps a second',
    (stepsPerSecond) => {
      const us = {
        agents: [at([250, 250], [85, 85]), at([200, 30], [0, -60])],
        scatter: { count: 20, area: [60, 60, 280, 280], speed: 60 },
      };
      const project = projectOf([node('wander'), node('contain'), ...mix({ wander: 1, contain: 4 })], us, {
        size: [400, 400],
        edges: 'solid',
        stepsPerSecond,
      });
      const states = history(40, project);
      expect(most(states.at(-1).map(({ contacts }) => contacts))).toBe(0);
      const roamed = (index) =>
        most(
          states
            .slice(-10 * stepsPerSecond)
            .map((agents) => between(agents[index].position, states.at(-1)[index].position)),
        );
      expect(least(states[0].map((_, index) => roamed(index)))).toBeGreaterThan(100);
    },
  );

  test('brings back an agent that is outside an open scene', () => {
    const [x, y] = trackOf(10, projectOf([node('contain')], runner([-200, -50], [0, 0]))).at(-1).position;
    expect(x > 0 && x < 960 && y > 0 && y < 540).toBe(true);
  });

  test.each(RATES)('passes a door three bodies wide at %i steps a second', (stepsPerSecond) => {
    for (const y of [270, 200, 330]) {
      const nodes = [
        node('seek', { target: [700, 270 + ((270 - y) * 220) / 380] }),
        node('contain'),
        ...mix({ seek: 1, contain: 4 }),
      ];
      const end = trackOf(6, projectOf(nodes, runner([100, y], [0, 0]), { walls: doorway, stepsPerSecond })).at(-1);
      expect(end.position[0]).toBeGreaterThan(520);
      expect(end.contacts).toBe(0);
    }
  });

  test.each([
    ['seek', [954, 270]],
    ['arrive', [954, 270]],
    ['arrive', [954, 534]],
    ['advanced-arrive', [954, 270]],
    ['advanced-arrive', [954, 534]],
  ])('lets %s reach a goal hard against the wall at %j', (type, target) => {
    const nodes = [node(type, { target }), node('contain'), ...mix({ [type]: 1, contain: 4 })];
    const track = trackOf(30, projectOf(nodes, runner([600, 200], [0, 0]), { edges: 'solid' }));
    expect(least(track.map(({ position }) => between(position, target)))).toBeLessThan(12);
  });
});

describe('avoid agents', () => {
  const dodging = [
    node('neighbours', { radius: 200 }),
    node('avoid-agents', { neighbours: from('neighbours.neighbours') }),
  ];
  const facing = (other) => firstSteering(dodging, { agents: [at([0, 0], [50, 0]), other] });

  test('sidesteps by how soon and how squarely they would meet', () => {
    // They would meet in 1 s of its 2. A miss of 18 leaves half of the margin of 12 beyond the two radii.
    expectNear(facing(at([100, 0], [-50, 0])), [0, 60]);
    expectNear(facing(at([100, 18], [-50, 0])), [0, -30]);
  });

  test('fades out for one that only creeps at it', () => {
    // Each would meet it in 1 s, and 8% of its max speed is 9.6.
    const creptAt = (speed) => firstSteering(dodging, { agents: [at([0, 0]), at([speed, 0], [-speed, 0])] });
    for (const [speed, force] of [
      [19.2, 60],
      [14.4, 30],
      [9.6, 0],
    ])
      expectNear(creptAt(speed), [0, force]);
  });

  test('ignores those that will pass, or that draw away', () => {
    for (const other of [at([100, 24], [-50, 0]), at([100, 0], [60, 0]), at([100, 0], [50, 0])])
      expectNear(facing(other), [0, 0]);
  });

  test.each(RATES)('gets two past each other, head-on or crossing, at %i steps a second', (stepsPerSecond) => {
    for (const other of [at([400, 0], [-120, 0]), at([200, -200], [0, 120])]) {
      const project = projectOf(
        [node('cruise'), ...dodging, ...mix({ cruise: 1, 'avoid-agents': 3 })],
        { solid: true, agents: [at([0, 0], [120, 0]), other] },
        { stepsPerSecond },
      );
      const [ours] = agentsAfter(4 * stepsPerSecond, project);
      expect(ours.contacts).toBe(0);
      expect(ours.position[0]).toBeGreaterThan(350);
    }
  });
});

describe('hide', () => {
  test('makes for the spot behind the obstacle, and flees where there is none', () => {
    const still = { maxSpeed: 10, agents: [at([441, 400])] };
    expectNear(
      firstSteering([node('hide', { target: [0, 400] })], still, { obstacles: [{ position: [200, 400], radius: 20 }] }),
      [-20, 0],
    );
    expectNear(firstSteering([node('hide', { target: [0, 400] })], still), [10, 0]);
  });

  test.each(RATES)(
    'ends out of sight and at rest, even from right in front, at %i steps a second',
    (stepsPerSecond) => {
      const obstacles = [
        { position: [300, 0], radius: 40 },
        { position: [-350, 200], radius: 30 },
      ];
      const project = projectOf(
        [node('hide', { target: [0, 0] })],
        { agents: [at([150, 0]), at([250, 200]), at([-200, 100])] },
        { obstacles, stepsPerSecond },
      );
      for (const { position, velocity, contacts } of agentsAfter(15 * stepsPerSecond, project)) {
        expect(obstacles.some((rock) => distanceToLine(rock.position, [0, 0], position) < rock.radius - 6)).toBe(true);
        expectNear(velocity, [0, 0], 0.01);
        expect(contacts).toBe(0);
      }
    },
  );
});

describe('queue', () => {
  test('brakes behind someone slower, and for nobody else', () => {
    const behind = (other) => firstSteering([node('queue')], { agents: [at([0, 0], [50, 0]), other] });
    // The gap of 15 is half of its distance, and it is 30 faster.
    expectNear(behind(at([27, 0], [20, 0])), [-150, 0]);
    for (const other of [at([27, 0], [60, 0]), at([27, 13]), at([-27, 0]), at([45, 0])])
      expectNear(behind(other), [0, 0]);
  });

  test.each(STEP_RATES)('gets a crowd through a door, with less shoving, at %i steps a second', (stepsPerSecond) => {
    const leave = (weight) => {
      const nodes = [
        node('follow-path', { path: 'out' }),
        node('queue'),
        node('separation'),
        ...mix({ 'follow-path': 0.15, separation: 2, queue: weight }),
      ];
      const scene = {
        walls: doorway,
        paths: [
          {
            id: 'out',
            points: [
              [490, 270],
              [9000, 270],
            ],
          },
        ],
        stepsPerSecond,
      };
      const crowd = agentsAfter(
        30 * stepsPerSecond,
        projectOf(nodes, { solid: true, scatter: { count: 40, area: [100, 100, 250, 340] } }, scene),
      );
      return {
        out: crowd.filter(({ position }) => position[0] > 480).length,
        contacts: average(crowd.map(({ contacts }) => contacts)),
      };
    };
    const [polite, rude] = [leave(1), leave(0)];
    expect(polite.out).toBe(40);
    expect(polite.contacts).toBeLessThan(rude.contacts / 2);
  });
});
