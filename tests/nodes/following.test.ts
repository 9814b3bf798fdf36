import { describe, expect, test } from 'vitest';
import {
  about,
  at,
  average,
  between,
  distanceToChain,
  expectNear,
  firstSteering,
  history,
  least,
  lengthOf,
  most,
  node,
  projectOf,
  STEP_RATES,
  times,
  trackOf,
} from '../support.ts';
import { chain, wall } from '../travelling.ts';

const RATES = [10, ...STEP_RATES];
/** At rest, any velocity that it wants asks for the strongest tracking force: twice the max speed. */
const still = { maxSpeed: 10, agents: [at([0, 0])] };

/** The corners, in the order in which the track first comes near each. */
function visits(track, corners, within) {
  const near = track
    .map(({ position }) => corners.findIndex((corner) => between(position, corner) < within))
    .filter((index) => index >= 0);
  return near.filter((index, at) => index !== near[at - 1]);
}

describe('follow path', () => {
  const follow = (path, us, scene) =>
    projectOf([node('follow-path', { path: 'way' })], us, {
      paths: [
        {
          id: 'other',
          points: [
            [1, 1],
            [2, 2],
            [3, 1],
          ],
        },
        { id: 'way', ...path },
      ],
      ...scene,
    });

  test('makes for the start of an open path, and gives zero with no path', () => {
    expectNear(
      trackOf(
        0.01,
        follow(
          {
            points: [
              [300, 400],
              [0, 10],
            ],
          },
          still,
        ),
      )[0].steering,
      [12, 16],
    );
    expectNear(firstSteering([node('follow-path')], still), [0, 0]);
  });

  test('joins a closed path where it is nearest', () => {
    expectNear(
      trackOf(
        0.01,
        follow(
          {
            points: [
              [900, 900],
              [-500, 100],
              [500, 100],
            ],
            closed: true,
          },
          still,
        ),
      )[0].steering,
      [0, 20],
    );
  });

  test.each(RATES)(
    'keeps its order where it crosses itself, and stops at the end, at %i steps a second',
    (stepsPerSecond) => {
      const path = {
        points: [
          [0, 0],
          [400, 300],
          [400, 300],
          [400, 0],
          [0, 300],
          [200, 320],
        ],
      };
      const track = trackOf(25, follow(path, { agents: [at([0, 0])] }, { stepsPerSecond }));
      expect(visits(track, path.points, 35)).toEqual([0, 1, 3, 4, 5]);
      expect(most(track.map(({ position }) => distanceToChain(position, path)))).toBeLessThan(20);
      expectNear(track.at(-1).position, [200, 320], 4.001);
      expectNear(track.at(-1).velocity, [0, 0]);
    },
  );

  test('does not pass the end, however heavy, and comes back along a path that doubles back', () => {
    const heavy = trackOf(
      40,
      follow(
        {
          points: [
            [0, 0],
            [600, 0],
          ],
        },
        { mass: 10, agents: [at([0, 0])] },
      ),
    );
    expect(most(heavy.map(({ position }) => position[0]))).toBeLessThanOrEqual(600);
    expectNear(heavy.at(-1).position, [600, 0], 4.001);
    const thereAndBack = trackOf(
      15,
      follow(
        {
          points: [
            [0, 0],
            [300, 0],
            [0, 0],
          ],
        },
        { agents: [at([0, 0])] },
      ),
    );
    expect(most(thereAndBack.map(({ position }) => position[0]))).toBeGreaterThan(270);
    expectNear(thereAndBack.at(-1).position, [0, 0], 4.001);
  });

  test('laps a closed path of many points at full speed', () => {
    const points = times(500, (index) => [
      200 * Math.cos((index * Math.PI) / 250),
      200 * Math.sin((index * Math.PI) / 250),
    ]);
    const track = trackOf(30, follow({ points, closed: true }, { agents: [at([0, 200])] })).slice(300);
    expect(most(track.map(({ position }) => Math.abs(lengthOf(position) - 200)))).toBeLessThan(5);
    expect(average(track.map(({ velocity }) => lengthOf(velocity)))).toBeGreaterThan(110);
  });
});

describe('patrol', () => {
  const points = [
    [300, 400],
    [500, 400],
    [500, 200],
  ];
  const patrol = (closed, us, stepsPerSecond) =>
    projectOf([node('patrol', { path: 'way' })], us, { paths: [{ id: 'way', points, closed }], stepsPerSecond });

  test('makes for the first point', () => expectNear(trackOf(0.01, patrol(true, still))[0].steering, [12, 16]));

  test.each(RATES)('goes round, or to and fro, waiting at each point, at %i steps a second', (stepsPerSecond) => {
    const [round, toAndFro] = [true, false].map((closed) =>
      trackOf(30, patrol(closed, { agents: [at([300, 400])] }, stepsPerSecond)),
    );
    expect(visits(round, points, 15).slice(0, 5)).toEqual([0, 1, 2, 0, 1]);
    expect(visits(toAndFro, points, 15).slice(0, 5)).toEqual([0, 1, 2, 1, 0]);
    expect(round.findIndex(({ position }) => between(position, points[0]) > 0) / stepsPerSecond).toBeCloseTo(2, 0);
  });
});

describe('offset pursuit', () => {
  test("makes for the slot in the leader's own axes", () => {
    // The leader faces down the screen, so its right is -x: the slot is at (340 - 40, 440 - 40).
    const [x, y] = firstSteering(about('offset-pursuit'), still, {}, [
      { id: 'them', agents: [at([340, 440], [0, 0.011])] },
    ]);
    expectNear([x, y], [12, 16], 0.01);
  });

  test.each(RATES)('holds the slot beside a moving leader at %i steps a second', (stepsPerSecond) => {
    const project = projectOf(about('offset-pursuit'), { agents: [at([0, 0])] }, { stepsPerSecond }, [
      { id: 'them', agents: [at([100, 0], [0, 70])] },
    ]);
    expectNear(trackOf(10, project).at(-1).position, [60, 660], 1);
  });
});

describe('follow leader', () => {
  const leader = (position, velocity) => [{ id: 'them', agents: [at(position, velocity)] }];

  test('makes for the place behind, and steps sideways out of the lane ahead', () => {
    expectNear(firstSteering(about('follow-leader'), still, {}, leader([360, 400])), [12, 16]);
    expectNear(firstSteering(about('follow-leader'), still, {}, leader([-100, 5])), [0, -20]);
  });

  test.each(RATES)('lets the leader pass and falls in behind at %i steps a second', (stepsPerSecond) => {
    const project = projectOf(
      about('follow-leader'),
      { agents: [at([200, 0])] },
      { stepsPerSecond },
      leader([0, 0], [60, 0]),
    );
    const [ours, leaders] = [trackOf(10, project), trackOf(10, project, 'them')];
    expect(least(ours.map(({ position }, step) => between(position, leaders[step].position)))).toBeGreaterThan(18);
    expectNear(ours.at(-1).position, [540, 0], 25);
  });
});

describe('follow wall', () => {
  test('runs along a wall at the wanted distance, and gives zero with none in range', () => {
    const wall = (y) => ({
      walls: [
        {
          points: [
            [-500, y],
            [500, y],
          ],
        },
      ],
    });
    expectNear(firstSteering([node('follow-wall')], still, wall(26)), [20, 0]);
    expectNear(firstSteering([node('follow-wall')], still, wall(400)), [0, 0]);
  });

  test('slows enough for the corners of a plain box, however fast it could go', () => {
    const project = projectOf([node('follow-wall')], { maxSpeed: 600, agents: [at([100, 30])] }, { edges: 'solid' });
    expect(trackOf(40, project).at(-1).contacts).toBe(0);
  });

  const room = {
    points: [
      [0, 0],
      [500, 0],
      [500, 200],
      [250, 200],
      [250, 400],
      [0, 400],
    ],
    closed: true,
  };
  test.each(RATES)(
    'laps an L-shaped room, inside and outside, without touching it at %i steps a second',
    (stepsPerSecond) => {
      for (const start of [
        [100, 60],
        [100, -60],
      ]) {
        const track = trackOf(
          45,
          projectOf([node('follow-wall')], { agents: [at(start)] }, { walls: [room], stepsPerSecond }),
        );
        expect(visits(track, room.points, 70).slice(0, 7)).toEqual([1, 2, 3, 4, 5, 0, 1]);
        expect(track.at(-1).contacts).toBe(0);
        expect(
          most(track.slice(3 * stepsPerSecond).map(({ position }) => distanceToChain(position, room))),
        ).toBeLessThan(60);
      }
    },
  );
});

test('an empty group, and one that senses an empty group, run', () => {
  const project = projectOf(about('follow-leader'), { agents: [at([0, 0])] }, {}, [
    { id: 'them', solid: true, nodes: [node('cohesion')] },
  ]);
  expect(history(1, project, 'them').at(-1)).toEqual([]);
  expect(trackOf(1, project).at(-1).position).toEqual([0, 0]);
});

describe('following does not get stuck', () => {
  const endOf = (points, level = {}, body = {}) =>
    trackOf(
      30,
      projectOf(
        [node('follow-path', { path: 'way' })],
        { ...body, agents: [at(points[0])] },
        { ...level, paths: [{ id: 'way', points }] },
      ),
    ).at(-1);

  test.each([30, 70, 120])('a slow turner comes to rest at the end of a last leg of %i', (leg) => {
    const end = endOf(chain(100, 100, 400, 100, 400, 100 + leg), {}, { maxTurnRate: 70 });
    expectNear(end.position, [400, 100 + leg], 15);
    expect(lengthOf(end.velocity)).toBeLessThan(1);
  });

  test('so does one under Advanced arrive, whose goal is inside its turning circle', () => {
    const us = { maxTurnRate: 45, agents: [at([100, 100], [120, 0])] };
    const end = trackOf(30, projectOf([node('advanced-arrive', { target: [130, 160] })], us)).at(-1);
    expectNear(end.position, [130, 160], 15);
    expect(lengthOf(end.velocity)).toBeLessThan(1);
  });

  test.each([8, 14])('a path that passes the end of a thin wall by %i is walked', (room) => {
    const points = chain(150, 100, 400 + room, 150 - room, 400 + room, 150 + room, 150, 200);
    expectNear(endOf(points, { walls: [wall(0, 150, 400, 150)] }).position, points[3], 15);
  });

  test('so is one that runs through a rock', () => {
    const obstacles = [{ position: [300, 100], radius: 60 }];
    expectNear(endOf(chain(100, 100, 600, 100), { obstacles }).position, [600, 100], 15);
  });
});
