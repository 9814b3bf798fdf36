// What the captions and notes of the painted scenes claim, and what they tell the reader to try.
import { describe, expect, test } from 'vitest';
import { average, between, distanceToChain, example, least, most } from '../support.ts';
import { missOfSlot, muting, outcomeOf, placesOf, play, roomOf } from './play.ts';

const countWithin = (reach, point, agents) => agents.filter(({ position }) => between(position, point) < reach).length;
function expectToPass(points, places, within) {
  for (const point of points) expect(least(places.map((place) => between(place, point)))).toBeLessThan(within);
}

describe('the kitchen', () => {
  const shipped = play('kitchen', 20);
  const arrivals = (moments, cheese) =>
    moments[0].mice.filter((_, index) => moments.some(({ mice }) => between(mice[index].position, cheese) < 0.5))
      .length;

  test('every mouse reaches the cheese, also after it is dragged', () => {
    expect(arrivals(shipped, [7, 3.3])).toBe(8);
    const dragged = [3.4, 1];
    expect(arrivals(play('kitchen', 10, { set: { 'scene.targets.cheese.position': dragged } }), dragged)).toBe(8);
  });

  test('the mice scatter from the cat, but not with an Evade weight of 0', () => {
    const closeCalls = (moments) =>
      moments.filter(({ mice, cat }) => countWithin(0.45, cat[0].position, mice) > 0).length;
    const fearless = closeCalls(play('kitchen', 20, { set: { 'mouse.evadeWeight.weight': 0 } }));
    expect(fearless).toBeGreaterThan(10);
    expect(closeCalls(shipped)).toBeLessThan(fearless / 5);
  });

  test('left in peace, the mice touch no wall without an Avoid', () => {
    const set = { 'mouse.evade.muted': true, 'scene.groups.mice.solid': false };
    expect(
      most(
        play('kitchen', 12, { set })
          .at(-1)
          .mice.map(({ contacts }) => contacts),
      ),
    ).toBe(0);
  });

  test('the cat prowls round the table, and leaves its path to lunge', () => {
    const [path] = example('kitchen').scene.paths;
    const stray = (moments) => most(placesOf(moments, 'cat').map((place) => distanceToChain(place, path)));
    expectToPass(path.points, placesOf(shipped, 'cat'), 0.3);
    expect(stray(shipped)).toBeGreaterThan(1.5 * stray(play('kitchen', 20, muting('cat.pursue'))));
  });
});

describe('the school', () => {
  const BITE = 26;
  const nearestMiss = (moments) =>
    least(moments.flatMap(({ fish, shark }) => fish.map(({ position }) => between(position, shark[0].position))));
  const POINTER = [490, 270];
  const pointing = { replay: [{ step: 0, pointer: POINTER }] };

  test('parts round the shark, which would catch a fish if it swam faster', () => {
    expect(nearestMiss(play('school', 10))).toBeGreaterThan(BITE);
    const set = { 'scene.groups.shark.maxSpeed': 200, 'shark.cruise.speed': 200 };
    expect(nearestMiss(play('school', 10, { set }))).toBeLessThan(BITE);
  });

  test('parts round the pointer', () => {
    const atPointer = (changes) =>
      most(
        play('school', 4, { ...changes, ...pointing })
          .slice(20)
          .map(({ fish }) => countWithin(40, POINTER, fish)),
      );
    expect(atPointer({})).toBe(0);
    expect(atPointer(muting('fish.flee'))).toBeGreaterThan(3);
  });
});

describe('the squad', () => {
  const SLOTS = { left: [-26, -26], right: [-26, 26], rearLeft: [-62, -26], rearRight: [-62, 26] };
  const missesOf = (moment) =>
    Object.entries(SLOTS).map(([group, slot]) => missOfSlot(moment[group][0], moment.sergeant[0], slot));

  test('holds its slots, but not behind a sergeant who is as quick as the others', () => {
    expect(most(play('squad', 20).flatMap(missesOf))).toBeLessThan(12);
    const set = { 'scene.groups.sergeant.maxSpeed': 110 };
    expect(most(play('squad', 20, { set }).flatMap(missesOf))).toBeGreaterThan(50);
  });

  test('follows a route that is redrawn', () => {
    const points = [
      [380, 110],
      [850, 110],
      [850, 430],
      [120, 430],
      [120, 110],
    ];
    const moments = play('squad', 35, { edit: ({ scene }) => Object.assign(scene.paths[0], { points }) });
    expectToPass(points, placesOf(moments, 'sergeant'), 30);
    expect(average(moments.flatMap(missesOf))).toBeLessThan(6);
  });

  test('gets round rocks on its route, and forms up again', () => {
    const rocks = [
      { position: [620, 110], radius: 20 },
      { position: [850, 270], radius: 24 },
    ];
    const moments = play('squad', 25, { edit: ({ scene }) => scene.obstacles.push(...rocks) });
    expectToPass([[710, 430]], placesOf(moments, 'sergeant'), 20);
    expect(most(missesOf(moments.at(-1)))).toBeLessThan(12);
  });
});

describe('the hall', () => {
  test('all 200 leave, and sooner by a second door', () => {
    const cutDoor = ({ scene }) =>
      scene.walls.splice(
        0,
        1,
        {
          points: [
            [15.5, 0],
            [15.5, 2.5],
          ],
        },
        {
          points: [
            [15.5, 3.9],
            [15.5, 6.05],
          ],
        },
      );
    const [oneDoor, twoDoors] = [outcomeOf('crowd'), outcomeOf('crowd', { edit: cutDoor })];
    expect([oneDoor.reached, twoDoors.reached]).toEqual([200, 200]);
    expect(twoDoors.seconds).toBeLessThan(oneDoor.seconds - 5);
  });

  test('people pack tight at the door', () => {
    const BODY_WIDTH = 0.44;
    expect(average(roomOf(Object.values(play('crowd', 6).at(-1)).flat()))).toBeLessThan(1.05 * BODY_WIDTH);
  });
});
