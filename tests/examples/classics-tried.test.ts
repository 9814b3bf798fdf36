// Each test does what a caption or a note tells the reader to try, or measures what a note claims.
import { describe, expect, test } from 'vitest';
import { average, between, brainOf, from, least, most, named, times } from '../support.ts';
import {
  contactsAtEnd,
  muting,
  nodeOf,
  outcomeOf,
  overshoot,
  placesOf,
  play,
  pressing,
  speedsOf,
  spread,
  turning,
} from './play.ts';

const CHEESE = [400, 170];
const clicking = (click, second = 0) => ({ replay: [{ step: second * 60, click }] });
const paceOf = (moments, group) => moments.flatMap((moment) => speedsOf(moment[group]));

/** How far from the goal it is when it starts to slow. */
function slowsAt(moments, group, goal) {
  const speeds = paceOf(moments, group);
  const fastest = most(speeds);
  return between(placesOf(moments, group)[speeds.findLastIndex((speed) => speed > fastest - 0.01)], goal);
}

test('Seek gets near its full speed on the way to a far click', () => {
  expect(most(paceOf(play('seek', 4, clicking([620, 40])), 'mice'))).toBeGreaterThan(115);
});

describe('Arrive', () => {
  test.each([[CHEESE], [[620, 340]], [[250, 250]]])(
    'overshoots %j less when lighter, or with a radius three times as wide',
    (click) => {
      const past = (set) => overshoot(placesOf(play('arrive', 15, { ...clicking(click), set }), 'mice'), click);
      expect(past({ 'scene.groups.mice.mass': 1 })).toBeLessThan(0.75 * past({}));
      expect(past({ 'arriver.arrive.slowRadius': 300 })).toBeLessThan(0.75 * past({}));
    },
  );

  test.each([
    [0.5, 120],
    [5, 120],
    [2, 60],
  ])('starts to slow in the ring, and no sooner, with a mass of %f and a speed of %i', (mass, maxSpeed) => {
    const set = { 'scene.groups.plain.mass': mass, 'scene.groups.plain.maxSpeed': maxSpeed };
    const distance = slowsAt(play('both-arrives', 12, { set }), 'plain', [520, 105]);
    expect(distance).toBeGreaterThan(70);
    expect(distance).toBeLessThan(115);
  });
});

describe('Advanced arrive', () => {
  const weighing = (mass) => ({ set: { 'scene.groups.mice.mass': mass } });
  function expectStoppedShort(moments, goal) {
    const places = placesOf(moments, 'mice');
    expect(overshoot(places, goal)).toBeLessThan(-10);
    expect(between(places.at(-1), goal)).toBeLessThanOrEqual(30);
    expect(paceOf(moments, 'mice').at(-1)).toBeCloseTo(0);
  }

  test.each([0.1, 1, 10, 50])('stops short as it opens, and of clicks from a standstill, with a mass of %f', (mass) => {
    expectStoppedShort(play('advanced-arrive', 20, weighing(mass)), CHEESE);
    for (const click of [
      [630, 10],
      [110, 260],
      [10, 350],
    ]) {
      expectStoppedShort(play('advanced-arrive', 25, { ...weighing(mass), ...clicking(click) }), click);
    }
    const secondRun = play('advanced-arrive', 45, { ...weighing(mass), ...clicking([100, 80], 20) }).slice(200);
    expectStoppedShort(secondRun, [100, 80]);
  });

  test('slows at the outer ring, and long before it with a mass of 10', () => {
    const distance = (mass) => slowsAt(play('advanced-arrive', 10, weighing(mass)), 'mice', CHEESE);
    expect(Math.abs(distance(1) - 100)).toBeLessThan(15);
    expect(distance(10)).toBeGreaterThan(170);
  });

  test('passes a click that is made just ahead of it while it runs, and then stops in the ring', () => {
    const click = [270, 233];
    const places = placesOf(play('advanced-arrive', 20, { ...weighing(10), ...clicking(click, 2.5) }), 'mice');
    expect(overshoot(places, click)).toBeGreaterThan(0);
    expect(between(places.at(-1), click)).toBeLessThanOrEqual(30);
  });

  test('stands still in the small ring, beside Arrive', () => {
    const { advanced } = play('both-arrives', 10).at(-1);
    expect(between(advanced[0].position, [520, 305])).toBeLessThanOrEqual(25);
    expect(speedsOf(advanced)[0]).toBeCloseTo(0);
  });
});

test('Flee with a small radius ignores a far-off click, and as it opens it ends in a corner', () => {
  const steeringFrom = (click) =>
    play('flee', 0.5, { set: { 'coward.flee.radius': 100 }, ...clicking(click) }).at(-1).mice[0].steering;
  expect(between(steeringFrom([600, 40]), [0, 0])).toBe(0);
  expect(between(steeringFrom([290, 260]), [0, 0])).toBeGreaterThan(50);
  expect(between(placesOf(play('flee', 20), 'mice').at(-1), [640, 0])).toBeLessThan(10);
});

test('Pursue with no look ahead runs as Seek would', () => {
  const chase = (changes) => placesOf(play('pursue', 3, { ...changes, replay: pressing([0, [1, 0]]) }), 'hunter');
  const asSeek = (project) => Object.assign(nodeOf(project, 'pursue'), { type: 'seek' });
  expect(chase({ set: { 'hunter.pursue.maxPrediction': 0 } })).toEqual(chase({ edit: asSeek }));
});

test('the heavy Weight starts and stops the player within half a second', () => {
  const speeds = (set) => paceOf(play('pursue', 1.5, { set, replay: pressing([0, [1, 0]], [1, [0, 0]]) }), 'player');
  const [heavy, light] = [speeds({}), speeds({ 'player.keysWeight.weight': 1 })];
  expect(heavy[4]).toBeGreaterThan(140);
  expect(heavy[14]).toBeLessThan(10);
  expect(light[4]).toBeLessThan(75);
  expect(light[14]).toBeGreaterThan(50);
});

describe('the mouse that evades', () => {
  test('goes back to the middle once the player has left', () => {
    const places = placesOf(
      play('evade', 20, { replay: pressing([0, [1, 0.3]], [3, [-1, 0]], [6, [0, 0]]) }),
      'quarry',
    );
    expect(spread(places)).toBeGreaterThan(50);
    expect(between(places.at(-1), [320, 180])).toBeLessThan(5);
  });

  test('is kept out of the corners by Avoid walls, when it is chased', () => {
    const edit = (project) => {
      const prey = named('prey', 'nearest', { group: 'quarry' });
      project.brains[1] = brainOf('player', [prey, named('chase', 'seek', { target: from('prey.target') })]);
      // A chaser that is slower than the mouse herds it, where a quick one overruns it.
      project.scene.groups.find(({ brain }) => brain === 'player').maxSpeed = 90;
    };
    const fromCorner = ([x, y]) => Math.hypot(Math.min(x, 640 - x), Math.min(y, 360 - y));
    const nearest = (changes) => least(placesOf(play('evade', 60, { ...changes, edit }), 'quarry').map(fromCorner));
    expect(nearest(muting('quarry.contain'))).toBeLessThan(15);
    expect(nearest({})).toBeGreaterThan(25);
  });
});

describe('wandering', () => {
  test.each([171, 1, 2])('a lot of jitter straightens the trace, on seed %i', (seed) => {
    const winding = (jitter) =>
      turning(play('wander', 60, { set: { 'citizen.wander.jitter': jitter, 'scene.seed': seed } }), 'citizen');
    expect(winding(720)).toBeLessThan(0.6 * winding(90));
  });

  test('the same jitter makes the light rat dart', () => {
    const darting = (set) =>
      turning(play('rodent', 3.5, { preset: 'darting', set: { ...set, 'scene.obstacleScatter.count': 0 } }), 'mice');
    expect(darting({})).toBeGreaterThan(2 * darting({ 'rodent.wander.jitter': 90 }));
    expect(darting({})).toBeGreaterThan(1.5 * darting({ 'rodent.wander.radius': 30 }));
  });

  test('the guard turns far more often than the citizen', () => {
    const moments = play('both-wanders', 30);
    expect(turning(moments, 'guard')).toBeGreaterThan(3 * turning(moments, 'citizen'));
  });

  test('the citizen gets farther than the guard on each of the next seeds', () => {
    for (const seed of times(10, (index) => 2681 + index)) {
      const moments = play('both-wanders', 13, { set: { 'scene.edges': 'open', 'scene.seed': seed } });
      expect(spread(placesOf(moments, 'citizen'))).toBeGreaterThan(spread(placesOf(moments, 'guard')));
    }
  });

  test.each([80, 200])('the guard keeps off the walls with a range of %i', (range) => {
    expect(contactsAtEnd(play('wander-targets', 120, { set: { 'guard.wanderTargets.range': range } }))).toBe(0);
  });
});

describe('the rodent', () => {
  test('gets lucky among few obstacles with Seek alone', () => {
    expect(outcomeOf('rodent', { preset: 'seek-few' })).toMatchObject({ reached: 1, contacts: 0 });
  });

  test('goes straight on with Avoid, until a rock is in the way', () => {
    const trace = (set) =>
      placesOf(
        play('rodent', 6, { preset: 'avoid-few', set: { ...set, 'scene.obstacleScatter.area': [150, 0, 660, 150] } }),
        'mice',
      );
    expect(trace({})).toEqual(trace({ 'rodent.avoidWeight.weight': 0 }));
  });

  test('loses the way with a heavy Wander', () => {
    const distances = placesOf(play('rodent', 12, { set: { 'rodent.wanderWeight.weight': 6 } }), 'mice').map((place) =>
      between(place, [920, 270]),
    );
    expect(average(distances.slice(-20))).toBeGreaterThan(200);
  });
});
