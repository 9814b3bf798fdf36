// Each test measures what its example's caption claims.
import { describe, expect, test } from 'vitest';
import { average, between, least, lengthOf, most } from '../support.ts';
import { dot, offset, overshoot, placesOf, play, pressing, spread, turning } from './play.ts';

const CLICK = [450, 300];
const clicked = { replay: [{ step: 0, click: CLICK }] };

test('Seek runs past the click, and comes back', () => {
  const places = placesOf(play('seek', 12, clicked), 'mice');
  expect(overshoot(places, CLICK)).toBeGreaterThan(25);
  expect(least(places.slice(70).map((place) => between(place, CLICK)))).toBeLessThan(10);
});

test('Arrive visibly overshoots the click, and settles on it', () => {
  const places = placesOf(play('arrive', 30, clicked), 'mice');
  expect(overshoot(places, CLICK)).toBeGreaterThan(25);
  expect(between(places.at(-1), CLICK)).toBeLessThan(1);
});

test.each([1, 10])('Advanced arrive stops short, in the inner ring, with a mass of %i', (mass) => {
  const places = placesOf(play('advanced-arrive', 25, { ...clicked, set: { 'scene.groups.mice.mass': mass } }), 'mice');
  expect(overshoot(places, CLICK)).toBeLessThan(-10);
  expect(between(places.at(-1), CLICK)).toBeLessThanOrEqual(30);
});

test('Flee runs from a click in any corner', () => {
  for (const click of [
    [0, 0],
    [640, 0],
    [640, 360],
    [0, 360],
  ]) {
    const places = placesOf(play('flee', 3, { replay: [{ step: 0, click }] }), 'mice');
    expect(between(places.at(-1), click) - between(places[0], click)).toBeGreaterThan(90);
  }
});

test('Pursue cuts a running player off sooner than it would with no look ahead', () => {
  const nearest = (set) =>
    least(
      play('pursue', 3, { set, replay: pressing([0, [1, 0]]) }).map(({ hunter, player }) =>
        between(hunter[0].position, player[0].position),
      ),
    );
  expect(nearest({})).toBeLessThan(nearest({ 'hunter.pursue.maxPrediction': 0 }) * 0.7);
});

test('Evade waits until the player is in its ring, and then keeps clear', () => {
  expect(spread(placesOf(play('evade', 3), 'quarry'))).toBe(0);
  const nearest = (set) =>
    least(
      play('evade', 4, { set, replay: pressing([0, [1, 0.3]]) }).map(({ quarry, player }) =>
        between(quarry[0].position, player[0].position),
      ),
    );
  expect(nearest({ 'quarry.evade.muted': true })).toBeLessThan(12);
  expect(nearest({})).toBeGreaterThan(40);
});

test('the citizen winds more with a larger radius, and the guard strays farther with a longer range', () => {
  expect(turning(play('wander', 60, { set: { 'citizen.wander.radius': 58 } }), 'citizen')).toBeGreaterThan(
    1.5 * turning(play('wander', 60), 'citizen'),
  );
  const strayed = (range) =>
    spread(placesOf(play('wander-targets', 30, { set: { 'guard.wanderTargets.range': range } }), 'guard'));
  expect(strayed(200)).toBeGreaterThan(1.5 * strayed(30));
});

test('side by side, only Arrive passes its cheese', () => {
  const moments = play('both-arrives', 10);
  expect(most(placesOf(moments, 'plain').map(([x]) => x))).toBeGreaterThan(545);
  expect(most(placesOf(moments, 'advanced').map(([x]) => x))).toBeLessThan(510);
});

test('side by side, the circle travels and the targets pace about', () => {
  const runs = [1, 2, 3, 4, 5].map((seed) =>
    play('both-wanders', 20, { set: { 'scene.edges': 'open', 'scene.seed': seed } }),
  );
  const travelled = (group) => average(runs.map((moments) => spread(placesOf(moments, group))));
  expect(travelled('citizen')).toBeGreaterThan(2 * travelled('guard'));
});

describe('flocking behind a leader', () => {
  function measure(options) {
    const moments = play('leader-flock', 60, options).slice(50);
    const speedOf = ({ leader }) => lengthOf(leader[0].velocity);
    const over = (chosen, measureBoid) =>
      average(chosen.flatMap(({ boids, leader: [leader] }) => boids.map((boid) => Number(measureBoid(boid, leader)))));
    const distance = (boid, leader) => between(boid.position, leader.position);
    const [waiting, walking] = [
      moments.filter((moment) => speedOf(moment) < 8),
      moments.filter((moment) => speedOf(moment) > 40),
    ];
    return {
      leaderSpeed: average(moments.map(speedOf)),
      waitingShare: waiting.length / moments.length,
      distanceWhileWaiting: over(waiting, distance),
      withLeader: over(moments, (boid, leader) => distance(boid, leader) < 100),
      behind: over(walking, (boid, leader) => dot(offset(leader.position, boid.position), leader.heading) < 0),
      backwards: over(walking, (boid, leader) => dot(boid.heading, leader.heading) < 0),
    };
  }
  const base = measure({});

  test('the flock follows behind a leader who pauses, and is left behind at an influence of 1', () => {
    expect(base.withLeader).toBeGreaterThan(0.9);
    expect(base.behind).toBeGreaterThan(0.8);
    expect(base.backwards).toBeLessThan(0.05);
    expect(base.waitingShare).toBeGreaterThan(0.2);
    expect(measure({ set: { 'scene.groups.leader.influence': 1 } }).withLeader).toBeLessThan(0.4);
  });

  test('too much alignment never closes on the waiting leader', () =>
    expect(measure({ preset: 'frozen' }).distanceWhileWaiting).toBeGreaterThan(1.6 * base.distanceWhileWaiting));
  test('too much cohesion blocks the leader', () =>
    expect(measure({ preset: 'jammed' }).leaderSpeed).toBeLessThan(base.leaderSpeed / 2));
  test('long separation turns boids backwards', () =>
    expect(measure({ preset: 'repelled' }).backwards).toBeGreaterThan(0.2));
  test('many followers break away', () => expect(measure({ preset: 'crowded' }).withLeader).toBeLessThan(0.4));
});
