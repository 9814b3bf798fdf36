// Each test does what a caption or a note tells the reader to try, or measures what a note claims.

import { describe, expect, test } from 'vitest';
import { buildBrain } from '../../src/compiler/build-brain.ts';
import { thinkWrites } from '../../src/compiler/think-writes.ts';
import { BrainGraph } from '../../src/graph/model/brain-graph.ts';
import { lower } from '../../src/plan/passes/lower.ts';
import { programOf } from '../../src/plan/program.ts';
import { fullScene } from '../../src/scene/defaults.ts';
import { at, average, between, distanceToChain, distanceToLine, example, least, lengthOf, most } from '../support.ts';
import {
  CORNERS_AND_NOOKS,
  dot,
  missOfSlot,
  muting,
  nodeOf,
  outcomeOf,
  placesOf,
  play,
  pressing,
  roomOf,
  speedsOf,
  spread,
  turning,
} from './play.ts';

const lastSpeed = (moments, group) => average(speedsOf(moments.at(-1)[group]));
const nearestTo = (point, places) => least(places.map((place) => between(place, point)));
const wall = (...points) => ({ points });
/** An edit that leaves only these agents in the first group, and changes the scene. */
const staging =
  (agents, scene = {}) =>
  (project) => {
    const { scatter: _, ...group } = project.scene.groups[0];
    Object.assign(project.scene, scene, { groups: [{ ...group, agents }] });
  };

test.each([0, 30, 200])('both cruisers settle at a Speed of %i, and never turn', (speed) => {
  const moments = play('cruise', 15, { set: { 'cruiser.cruise.speed': speed } });
  for (const reached of speedsOf(moments.at(-1).mice)) expect(reached).toBeCloseTo(speed, 0);
  for (const { heading } of moments.flatMap(({ mice }) => mice)) expect(heading).toEqual([1, 0]);
});

describe('following', () => {
  test('a longer Look ahead cuts the corners more, and still ends at the end', () => {
    const { points } = example('follow-path').scene.paths[0];
    const [short, long] = [30, 100].map((lookAhead) =>
      placesOf(play('follow-path', 17, { set: { 'courier.followPath.lookAhead': lookAhead } }), 'mice'),
    );
    const cut = (places) => average(points.slice(1, -1).map((corner) => nearestTo(corner, places)));
    expect(cut(long)).toBeGreaterThan(3 * cut(short));
    expect(between(long.at(-1), points.at(-1))).toBeLessThan(5);
  });

  test.each([
    ['follow-path', 'mice', [570, 290]],
    ['follow-wall', 'rats', [600, 320]],
  ])('%s slows for a corner', (id, group, corner) => {
    const agents = play(id, 24).flatMap((moment) => moment[group]);
    const atCorner = agents.filter(({ position }) => between(position, corner) < 50);
    expect(least(speedsOf(atCorner))).toBeLessThan(0.6 * most(speedsOf(agents)));
  });

  test.each([5, 30, 50])('the rat keeps a Distance of %i from the wall, untouched', (distance) => {
    const moments = play('follow-wall', 24, { set: { 'rat.followWall.distance': distance } });
    const [room] = example('follow-wall').scene.walls;
    const gaps = placesOf(moments, 'rats').map((place) => distanceToChain(place, room) - 6);
    const median = gaps.toSorted((a, b) => a - b)[gaps.length >> 1];
    expect(median / distance).toBeGreaterThan(0.9);
    expect(median / distance).toBeLessThan(1.1);
    expect(moments.at(-1).rats[0].contacts).toBe(0);
  });

  test('the rat explores the next room through a wide door, but passes a narrow one by', () => {
    const farthest = (width) => {
      const edit = ({ scene }) =>
        scene.walls.push(wall([320, 150], [320, 235 - width / 2]), wall([320, 235 + width / 2], [320, 320]));
      return most(placesOf(play('follow-wall', 30, { edit }), 'rats').map(([x]) => x));
    };
    expect(farthest(50)).toBeGreaterThan(570);
    expect(farthest(30)).toBeLessThan(320);
  });

  test('the rat of Follow field finds the cheese in corners, nooks and against walls', () => {
    for (const position of CORNERS_AND_NOOKS)
      expect(outcomeOf('follow-field', { set: { 'scene.targets.cheese.position': position } }).reached).toBe(1);
  });

  test('the guard patrols an open path to and fro', () => {
    const { points } = example('patrol').scene.paths[0];
    const edit = ({ scene }) => Object.assign(scene.paths[0], { closed: false });
    const visits = placesOf(play('patrol', 35, { edit }), 'guard')
      .map((place) => points.findIndex((point) => between(point, place) < 15))
      .filter((index) => index >= 0);
    expect(visits.filter((visit, index) => visit !== visits[index - 1]).slice(0, 7)).toEqual([0, 1, 2, 3, 2, 1, 0]);
  });

  test.each([
    [-70, 20],
    [0, 60],
    [40, 30],
  ])('a wingman takes the slot %i ahead and %i right, and the other keeps his', (ahead, right) => {
    const set = { 'rightWing.offsetPursuit.ahead': ahead, 'rightWing.offsetPursuit.right': right };
    for (const moment of play('offset-pursuit', 20, { set }).slice(60)) {
      expect(missOfSlot(moment.right[0], moment.leader[0], [ahead, right])).toBeLessThan(8);
      expect(missOfSlot(moment.left[0], moment.leader[0], [-35, -35])).toBeLessThan(8);
    }
  });

  test('Separation shares out the ring behind the leader', () => {
    const room = (changes) => average(roomOf(play('follow-leader', 10, changes).at(-1).followers));
    expect(room({})).toBeGreaterThan(2 * room(muting('follower.separation')));
  });
});

describe('Interpose', () => {
  const CHEESE = [520, 200];

  test.each([0.2, 0.8])('a Share of %f puts the guard that far from the cheese to the thief', (share) => {
    const { guard, player } = play('interpose', 8, { set: { 'guard.interpose.share': share } }).at(-1);
    expect(between(guard[0].position, CHEESE) / between(player[0].position, CHEESE)).toBeCloseTo(share, 2);
  });

  test('a slow guard keeps up at a small Share, and not at a large one', () => {
    const worstMiss = (share) => {
      const set = { 'guard.interpose.share': share, 'scene.groups.guard.maxSpeed': 50 };
      const moments = play('interpose', 12, { set, replay: pressing([10, [0, 1]]) }).slice(100);
      return most(moments.map(({ guard, player }) => distanceToLine(guard[0].position, player[0].position, CHEESE)));
    };
    expect(worstMiss(0.3)).toBeLessThan(10);
    expect(worstMiss(0.8)).toBeGreaterThan(50);
  });
});

describe('avoiding', () => {
  const firstPush = (id, edit, changes) => {
    const moments = play(id, 0.1, { ...changes, edit });
    return lengthOf(Object.values(moments[0])[0][0].steering);
  };

  test('Avoid obstacles supplies no forward drive, and ignores a rock beside its path', () => {
    expect(lastSpeed(play('avoid', 15, muting('runner.cruise')), 'mice')).toBeLessThan(21);
    const pushFrom = (position) => {
      const scene = { obstacles: [{ position, radius: 20 }], obstacleScatter: undefined };
      return firstPush('avoid', staging([at([100, 180], [100, 0])], scene), muting('runner.cruise'));
    };
    expect(pushFrom([160, 185])).toBeGreaterThan(0);
    expect(pushFrom([160, 230])).toBe(0);
  });

  test('Avoid walls gives no force for a wall beside the lane, or for the door', () => {
    const pushOn = (agent) => firstPush('contain', staging([agent]), muting('roamer.wander'));
    expect(pushOn(at([280, 100], [100, 0]))).toBeGreaterThan(0);
    expect(pushOn(at([280, 180], [100, 0]))).toBe(0);
    expect(pushOn(at([308, 120], [0, 100]))).toBe(0);
  });

  test('Avoid agents heeds only a neighbour that it would meet within two seconds', () => {
    const pushFrom = (other) =>
      firstPush('avoid-agents', staging([at([100, 180], [70, 0]), other]), muting('walker.cruise'));
    expect(pushFrom(at([200, 180], [10, 0]))).toBeGreaterThan(0);
    expect(pushFrom(at([200, 180], [30, 0]))).toBe(0);
    expect(pushFrom(at([200, 220], [-70, 0]))).toBe(0);
  });

  test('each mouse goes round its nearest rock to hide, untouched', () => {
    const { obstacles } = example('hide').scene;
    for (const [index, { position, contacts }] of play('hide', 10).at(-1).mice.entries()) {
      expect(between(position, obstacles[index].position)).toBeLessThan(obstacles[index].radius + 25);
      expect(contacts).toBe(0);
    }
  });
});

describe('flocking', () => {
  test('Alignment alone loses the speed that Cruise keeps up', () => {
    expect(lastSpeed(play('alignment', 10), 'birds')).toBeGreaterThan(70);
    expect(lastSpeed(play('alignment', 10, muting('joiner.cruise')), 'birds')).toBeLessThan(20);
  });

  test('Cohesion alone swings on, friction rests it, and solid bodies keep its clumps open', () => {
    const [solid, ghosts] = [true, false].map((isSolid) =>
      play('cohesion', 12, { set: { 'scene.groups.mice.solid': isSolid } }),
    );
    const alone = play('cohesion', 30, { set: { 'scene.groups.mice.solid': false, 'huddler.cruise.muted': true } });
    expect(lastSpeed(alone, 'mice')).toBeGreaterThan(40);
    expect(lastSpeed(solid, 'mice')).toBeLessThan(1);
    expect(average(roomOf(solid.at(-1).mice))).toBeGreaterThan(2 * average(roomOf(ghosts.at(-1).mice)));
  });

  test('the heap comes to rest only with friction', () => {
    expect(lastSpeed(play('separation', 20), 'mice')).toBeLessThan(1);
    expect(lastSpeed(play('separation', 20, muting('loner.cruise')), 'mice')).toBeGreaterThan(10);
  });

  test('Queue only brakes', () => {
    const edit = staging([at([100, 180], [40, 0]), at([116, 183])]);
    const [{ mice }] = play('queue', 0.1, { ...muting('leaver.followPath', 'leaver.separation'), edit });
    expect(dot(mice[0].steering, mice[0].heading)).toBeLessThan(0);
    expect(mice[0].steering[1]).toBeCloseTo(0);
  });

  test('the three rules of the flock of 300 share one search', () => {
    const project = example('flock');
    const { body } = lower(programOf(thinkWrites(buildBrain(BrainGraph.of(project.brains[0]), fullScene(project)))));
    expect(body.filter(({ kind }) => kind === 'loop')).toHaveLength(1);
  });

  test('Cruise keeps the speed of that flock up, and Wander bends the path of a lone bird', () => {
    expect(lastSpeed(play('flock', 3), 'birds')).toBeGreaterThan(
      1.5 * lastSpeed(play('flock', 3, muting('bird.cruise')), 'birds'),
    );
    const edit = staging([at([100, 100], [100, 0])]);
    expect(spread(play('flock', 20, { edit }).map(({ birds }) => birds[0].heading))).toBeGreaterThan(0.1);
    expect(turning(play('flock', 20, { ...muting('bird.wander'), edit }), 'birds')).toBe(0);
  });

  test('with too much alignment the flock keeps its shape', () => {
    const change = (preset) => {
      const moments = play('leader-flock', 20, { preset });
      const gapsOf = ({ boids }) => boids.map(({ position }) => between(position, boids[0].position));
      const [before, after] = [gapsOf(moments[100]), gapsOf(moments.at(-1))];
      return average(before.map((gap, index) => Math.abs(gap - after[index])));
    };
    expect(change('frozen')).toBeLessThan(change(undefined) / 3);
  });

  test('most of many followers are too far off to see the leader, and stay together when it has gone', () => {
    const moments = play('leader-flock', 8, { preset: 'crowded' });
    const seeing = ({ boids, leader }) =>
      boids.filter(({ position }) => between(position, leader[0].position) < 100).length / boids.length;
    expect(most(moments.map(seeing))).toBeLessThan(0.5);
    expect(seeing(moments.at(-1))).toBeLessThan(0.05);
    expect(average(roomOf(moments.at(-1).boids))).toBeLessThan(25);
  });
});

describe('blending', () => {
  const asSum = (id) => (project) => Object.assign(nodeOf(project, id), { type: 'sum' });

  test('in a Sum, Advanced arrive hardly lets the mouse move as the cat passes', () => {
    const flight = (edit) => spread(placesOf(play('priority', 30, { edit }), 'mice').slice(30));
    expect(flight(asSum('priority'))).toBeLessThan(flight(undefined) / 4);
  });

  test('the mice keep their room however heavy Seek is, which they would not in a Sum', () => {
    const room = (edit) => {
      const late = play('budget', 12, { set: { 'polite.seekWeight.weight': 100 }, edit }).slice(80);
      return average(late.flatMap(({ mice }) => roomOf(mice)));
    };
    expect(room(undefined)).toBeGreaterThan(20);
    expect(room(asSum('budget'))).toBeLessThan(10);
  });
});

describe('the rooms', () => {
  const CHEESE = [570, 70];
  const trackWith = (changes) => placesOf(play('go-to', 12, changes), 'rats');
  const usesHall = (places) => places.some(([, y]) => y > 240);

  test('the rat takes the door and the narrow gap, unless the door is shut or it is too wide', () => {
    const tracks = [
      trackWith({}),
      trackWith({ set: { 'scene.walls.door.open': false } }),
      trackWith({ set: { 'scene.groups.rats.radius': 12 } }),
    ];
    expect(tracks.map(usesHall)).toEqual([false, true, true]);
    for (const places of tracks) expect(between(places.at(-1), CHEESE)).toBeLessThan(10);
  });

  test('it follows the cheese to where it is clicked', () => {
    expect(between(trackWith({ replay: [{ step: 60, click: [400, 310] }] }).at(-1), [400, 310])).toBeLessThan(10);
  });

  test.each([{}, { northDoor: false }, { southDoor: false }])(
    'each guard walks its own round, with doors %j',
    (doors) => {
      const { paths, groups } = example('guards').scene;
      const moments = play('guards', 40, { replay: [{ step: 1, doors }] });
      for (const [index, agent] of groups[0].agents.entries()) {
        const places = moments.slice(100).map(({ guards }) => guards[index].position);
        for (const point of agent.paths?.round ?? paths[0].points) expect(nearestTo(point, places)).toBeLessThan(15);
      }
      expect(moments.at(-1).guards.map(({ contacts }) => contacts)).toEqual([0, 0, 0]);
    },
  );
});
