// What the captions and notes of the crowds and the cars claim, and what they tell the reader to try.
import { describe, expect, test } from 'vitest';
import { average, between, example, least, most } from '../support.ts';
import { contactsAtEnd, dot, muting, offset, play, roomOf, speedsOf } from './play.ts';

const everyone = (moment) => Object.values(moment).flat();
const leastRoom = (moments) => least(moments.flatMap((moment) => roomOf(everyone(moment))));
const middleOf = (agents) => [0, 1].map((axis) => average(agents.map(({ position }) => position[axis])));
const setting = (group, field, value) => ({ [`scene.groups.${group}.${field}`]: value });

describe('two armies', () => {
  test('they change sides in lanes, touch nobody, and come to rest', () => {
    const moments = play('gate', 35);
    const inGate = (group) =>
      moments.flatMap((moment) => moment[group]).filter(({ position: [x] }) => Math.abs(x - 320) < 10);
    expect(middleOf(inGate('reds'))[1] - middleOf(inGate('blues'))[1]).toBeGreaterThan(12);
    expect(leastRoom(moments)).toBeGreaterThan(11.8);
    expect(between(middleOf(moments.at(-1).reds), [540, 180])).toBeLessThan(50);
    expect(most(speedsOf(everyone(moments.at(-1))))).toBeLessThan(1);
  });

  test('blue makes for the spot opposite the flag', () => {
    const { blues } = play('gate', 12, { set: { 'scene.targets.flag.position': [200, 60] } }).at(-1);
    expect(between(middleOf(blues), [440, 300])).toBeLessThan(50);
  });

  test('muted, red walks through blue', () => {
    expect(leastRoom(play('gate', 8, muting('red.keepClear')))).toBeLessThan(3);
  });

  test('with more influence, blue gets through first', () => {
    const { reds, blues } = play('gate', 12, { set: setting('blues', 'influence', 10) }).at(-1);
    const through = [reds.filter(({ position: [x] }) => x > 330), blues.filter(({ position: [x] }) => x < 310)];
    expect(through[1].length).toBeGreaterThan(1.5 * through[0].length);
  });
});

describe('the circle', () => {
  const CENTRE = [320, 180];

  test('all cross, and pass the middle on their right', () => {
    const moments = play('circle', 15);
    const starts = example('circle').scene.groups[0].agents.map(({ position }) => position);
    for (const [index, { position }] of moments.at(-1).walkers.entries())
      expect(between(position, starts[index])).toBeGreaterThan(305);
    const swirl = moments[30].walkers.map(({ position, velocity: [x, y] }) => dot(offset(CENTRE, position), [-y, x]));
    expect(least(swirl)).toBeGreaterThan(0);
    expect(leastRoom(moments)).toBeGreaterThan(11.8);
  });

  test('muted, all meet on one spot', () => {
    const spreads = play('circle', 5, muting('walker.keepClear')).map(({ walkers }) =>
      most(walkers.map(({ position }) => between(position, CENTRE))),
    );
    expect(least(spreads)).toBeLessThan(6);
  });
});

describe('cars on a track', () => {
  const reverses = (moments) => moments.flatMap(everyone).some(({ velocity, facing }) => dot(velocity, facing) < -1);

  test('the red ones overtake, and nothing touches or reverses', () => {
    const moments = play('cars', 60);
    const paceOf = (group) => average(moments.flatMap((moment) => speedsOf(moment[group])));
    // A lap is about 1,500 px, so this is more than a lap gained.
    expect((paceOf('racers') - paceOf('cruisers')) * 60).toBeGreaterThan(1500);
    expect([contactsAtEnd(moments), reverses(moments)]).toEqual([0, false]);
    expect(leastRoom(moments)).toBeGreaterThan(17.5);
  });

  test('with a turn radius of 80, some back up, and all keep lapping', () => {
    const moments = play('cars', 120, {
      set: { ...setting('racers', 'turnRadius', 80), ...setting('cruisers', 'turnRadius', 80) },
    });
    expect(reverses(moments)).toBe(true);
    for (const [index, { position }] of everyone(moments.at(-300)).entries())
      expect(
        most(moments.slice(-300).map((moment) => between(everyone(moment)[index].position, position))),
      ).toBeGreaterThan(200);
  });
});
