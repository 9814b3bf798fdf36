// Each test measures what its example's caption claims.
import { expect, test } from 'vitest';
import { average, between, distanceToChain, distanceToLine, example, least, most, order } from '../support.ts';
import { contactsAtEnd, dot, missOfSlot, muting, offset, placesOf, play, pressing, roomOf, speedsOf } from './play.ts';

test('the flock of 300 flies together, and falls apart without Alignment', () => {
  const localOrder = (set) => {
    const { birds } = play('flock', 20, { set }).at(-1);
    expect(birds).toHaveLength(300);
    return average(birds.map((bird) => order(birds.filter((other) => between(bird.position, other.position) < 50))));
  };
  expect(localOrder({})).toBeGreaterThan(0.9);
  expect(localOrder({ 'bird.alignmentWeight.weight': 0 })).toBeLessThan(0.7);
});

test('the player sends the small ones flying, and hardly moves the heavy one', () => {
  const moments = play('keys', 4, { replay: pressing([0, [1, 0]], [3, [0, 0]]) });
  expect(most(moments.flatMap(({ light }) => speedsOf(light)))).toBeGreaterThan(100);
  expect(moments.at(-1).heavy[0].contacts).toBeGreaterThan(0);
  expect(most(moments.flatMap(({ heavy }) => speedsOf(heavy)))).toBeLessThan(20);
});

test('Follow path keeps to the path and stops at its end, within the drawn seconds', () => {
  const { scene, preview } = example('follow-path');
  const places = placesOf(play('follow-path', preview.seconds), 'mice');
  expect(most(places.slice(10).map((place) => distanceToChain(place, scene.paths[0])))).toBeLessThan(15);
  for (const point of scene.paths[0].points)
    expect(least(places.map((place) => between(place, point)))).toBeLessThan(30);
  expect(between(places.at(-1), scene.paths[0].points.at(-1))).toBeLessThan(5);
});

test('the guard waits at each point, and never rests with a wait of 0', () => {
  const resting = (set) =>
    play('patrol', 25, { set })
      .slice(5)
      .filter(({ guard }) => speedsOf(guard)[0] < 10)
      .map(({ guard }) => guard[0].position);
  for (const point of example('patrol').scene.paths[0].points)
    expect(resting({}).some((place) => between(place, point) < 15)).toBe(true);
  expect(resting({ 'guard.patrol.wait': 0 })).toEqual([]);
});

test('followers step aside for a leader who walks through them, and fall in behind', () => {
  const moments = play('follow-leader', 9, { replay: pressing([0, [1, 0.45]], [4, [-1, 0]], [7, [0, 0]]) });
  expect(
    least(
      moments.flatMap(({ followers, player }) =>
        followers.map(({ position }) => between(position, player[0].position)),
      ),
    ),
  ).toBeGreaterThan(12);
  const { followers, player } = moments.at(-1);
  for (const { position } of followers)
    expect(dot(offset(player[0].position, position), player[0].heading)).toBeLessThan(0);
});

test('the wingmen hold their slots round the loop, to well within a body', () => {
  for (const { left, right, leader } of play('offset-pursuit', 30).slice(50)) {
    expect(missOfSlot(left[0], leader[0], [-35, -35])).toBeLessThan(8);
    expect(missOfSlot(right[0], leader[0], [-35, 35])).toBeLessThan(8);
  }
});

test('the rat passes every corner, and touches nothing', () => {
  const moments = play('follow-wall', example('follow-wall').preview.seconds);
  for (const corner of example('follow-wall').scene.walls[0].points)
    expect(least(placesOf(moments, 'rats').map((place) => between(place, corner)))).toBeLessThan(50);
  expect(contactsAtEnd(moments)).toBe(0);
});

test('the guard keeps between the thief and the cheese', () => {
  for (const { guard, player } of play('interpose', 8, {
    replay: pressing([3, [0, 1]], [5, [1, 0]], [6, [0, -1]]),
  }).slice(30)) {
    expect(distanceToLine(guard[0].position, player[0].position, [520, 200])).toBeLessThan(15);
  }
});

test.each([
  ['avoid', 'runner.avoid'],
  ['contain', 'roamer.contain'],
  ['avoid-agents', 'walker.avoidAgents'],
])('%s has next to no contacts, and many when it is muted', (id, address) => {
  const muted = contactsAtEnd(play(id, 30, muting(address)));
  expect(muted).toBeGreaterThanOrEqual(10);
  expect(contactsAtEnd(play(id, 30))).toBeLessThanOrEqual(muted / 10);
});

test('wanderers find the door', () => {
  expect(play('contain', 30).some(({ mice }) => mice.some(({ position }) => position[0] > 340))).toBe(true);
});

test('each mouse ends with a rock between itself and the pointer', () => {
  const { obstacles } = example('hide').scene;
  for (const pointer of [
    [320, 185],
    [320, 340],
    [60, 300],
  ]) {
    for (const { position } of play('hide', 10, { replay: [{ step: 0, pointer }] }).at(-1).mice) {
      expect(obstacles.some((rock) => distanceToLine(rock.position, pointer, position) < rock.radius)).toBe(true);
    }
  }
});

test('the queue gets through, with less shoving than without it', () => {
  const shoving = (moments) =>
    moments
      .flatMap(({ mice }) => roomOf(mice.filter(({ position }) => position[0] < 330)))
      .filter((room) => room < 12.5).length;
  const moments = play('queue', 30);
  expect(least(moments.at(-1).mice.map(({ position }) => position[0]))).toBeGreaterThan(320);
  expect(shoving(moments)).toBeLessThan(shoving(play('queue', 30, muting('leaver.queue'))) / 2);
});

test('Separation spreads a heap to its distance', () => {
  for (const distance of [20, 35]) {
    const room = least(roomOf(play('separation', 20, { set: { 'loner.separation.distance': distance } }).at(-1).mice));
    expect(room / distance).toBeCloseTo(1, 1);
  }
});

test('Alignment brings every direction to one', () => {
  const moments = play('alignment', 40);
  expect(order(moments[0].birds)).toBeLessThan(0.3);
  expect(order(moments.at(-1).birds)).toBeGreaterThan(0.95);
});

test('Cohesion makes clumps, and a wider radius larger ones', () => {
  const company = (radius) => {
    const { mice } = play('cohesion', 20, { set: { 'huddler.neighbours.radius': radius } }).at(-1);
    return average(mice.map((mouse) => mice.filter((other) => between(mouse.position, other.position) < 60).length));
  };
  expect(company(70)).toBeGreaterThan(1.5 * company(0));
  expect(company(200)).toBeGreaterThan(2 * company(70));
});

test('both cruisers settle at one speed', () => {
  for (const speed of speedsOf(play('cruise', 15).at(-1).mice)) expect(speed).toBeCloseTo(80, 0);
});

test('with Priority the mouse leaves the cheese for the cat, and comes back', () => {
  const moments = play('priority', 40);
  const atCheese = placesOf(moments, 'mice').map((place) => between(place, [320, 215]) < 21);
  expect(atCheese.filter((isThere, index) => isThere && !atCheese[index - 1]).length).toBeGreaterThanOrEqual(3);
  expect(least(moments.map(({ mice, cat }) => between(mice[0].position, cat[0].position)))).toBeGreaterThan(60);
});

test('with Budget the mice crowd the cheese and keep their room', () => {
  const late = play('budget', 20).slice(100);
  expect(average(late.flatMap(({ mice }) => roomOf(mice)))).toBeGreaterThan(20);
  expect(average(late.flatMap(({ mice }) => mice.map(({ position }) => between(position, [420, 180]))))).toBeLessThan(
    80,
  );
});
