import { expect, test } from 'vitest';
import { withGap } from '../../src/graph/level/doors.ts';
import { cornersOf } from '../../src/graph/level/shapes.ts';
import { createSimulation } from '../../src/index.ts';
import { fieldWarnings } from '../../src/replay/field-warnings.ts';
import { describeOutcome, trailPlan } from '../../src/replay/trail-plan.ts';
import { recordTrail } from '../../src/replay/trail-recorder.ts';
import { agentsAfter, average, between, example, from, least, most, order, worldOf } from '../support.ts';
import { contactsAtEnd, placesOf, play } from './play.ts';

const HALL_WALL = 15.5;

/** The seconds until 95% have left, and how far down the wall each was as it crossed. */
function emptying(project) {
  const simulation = createSimulation(project);
  const places = () => project.scene.groups.flatMap(({ id }) => simulation.agents(id).map(({ position }) => position));
  const crossings = [];
  let before = places();
  while (before.filter(([x]) => x > HALL_WALL).length < 190 && simulation.time < 90) {
    simulation.step();
    const now = places();
    crossings.push(...now.filter(([x], index) => x > HALL_WALL !== before[index][0] > HALL_WALL).map(([, y]) => y));
    before = now;
  }
  return { count: before.length, seconds: simulation.time, crossings };
}

function expectToLeaveByTheDoor({ count, seconds, crossings }) {
  expect([count, seconds < 50]).toEqual([200, true]);
  expect(crossings.length).toBeGreaterThanOrEqual(190);
  expect(crossings.filter((y) => y < 6.05 || y > 7.45)).toEqual([]);
}

test.each([2, 3])('with seed %i, 190 of 200 leave by the door within 50 s, and none through a wall', (seed) => {
  const crowd = example('crowd');
  crowd.scene.seed = seed;
  expectToLeaveByTheDoor(emptying(crowd));
});

test('so they do with its own seed, and a second door empties the hall sooner', () => {
  const crowd = example('crowd');
  const oneDoor = emptying(crowd);
  expectToLeaveByTheDoor(oneDoor);
  crowd.scene.walls.splice(0, 1, ...withGap(crowd.scene.walls[0], [HALL_WALL, 3.5], 1.4).left);
  expect(emptying(crowd).seconds).toBeLessThan(0.9 * oneDoor.seconds);
});

test('every mouse in the kitchen gets to the cheese, and Evade keeps them from the cat', () => {
  const moments = play('kitchen', 40);
  const toCat = (run) =>
    least(run.flatMap(({ mice, cat }) => mice.map(({ position }) => between(position, cat[0].position))));
  for (const index of moments[0].mice.keys())
    expect(least(moments.map(({ mice }) => between(mice[index].position, [7, 3.3])))).toBeLessThan(0.35);
  expect(toCat(moments)).toBeGreaterThan(0.35);
  expect(toCat(play('kitchen', 40, { set: { 'mouse.evadeWeight.weight': 0 } }))).toBeLessThan(0.3);
});

test('the school keeps together, and parts round the shark and the pointer', () => {
  const pointer = [480, 270];
  const crowding = (set) => {
    const moments = play('school', 20, { set, replay: [{ step: 0, pointer }] }).slice(20);
    const near = (placeIn) =>
      average(
        moments.map((moment) => moment.fish.filter(({ position }) => between(position, placeIn(moment)) < 40).length),
      );
    return [near(({ shark }) => shark[0].position), near(() => pointer), most(moments.map(({ fish }) => order(fish)))];
  };
  const [wary, careless] = [crowding({}), crowding({ 'fish.evadeWeight.weight': 0, 'fish.fleeWeight.weight': 0 })];
  expect(wary[0]).toBeLessThan(careless[0] / 10);
  expect(wary[1]).toBeLessThan(careless[1] / 10);
  expect(wary[2]).toBeGreaterThan(0.6);
});

test('the squad goes right round in formation, and touches nothing', () => {
  const moments = play('squad', 35);
  const offSlot = moments.slice(10).map(
    ({
      sergeant: [
        {
          position,
          heading: [x, y],
        },
      ],
      rearLeft,
    }) => between(rearLeft[0].position, [position[0] - 62 * x + 26 * y, position[1] - 62 * y - 26 * x]),
  );
  expect(average(offSlot)).toBeLessThan(8);
  expect(least(placesOf(moments, 'sergeant').map(([x]) => x))).toBeLessThan(120);
  expect(contactsAtEnd(moments)).toBe(0);
});

test.each([
  [560, 70],
  [270, 100],
  [620, 340],
])('the rat of Follow field finds cheese at %i, %i', (...position) => {
  const places = placesOf(play('follow-field', 15, { set: { 'scene.targets.cheese.position': position } }), 'rats');
  expect(between(places.at(-1), position)).toBeLessThan(5);
});

function lesson(number, weights) {
  const project = example(`lesson-${number}`);
  const { nodes } = project.brains[0];
  nodes.find(({ id }) => id === 'sum').inputs.forces = Object.keys(weights).map((id) => from(`${id}Weight`));
  for (const [id, weight] of Object.entries(weights))
    nodes.find((node) => node.id === `${id}Weight`).inputs.weight = weight;
  return project;
}

test("each lesson's starter fails, and the answer in the lesson works", () => {
  expect(agentsAfter(900, example('lesson-1'), 'mice')[0].contacts).toBeGreaterThan(0);
  for (const seed of [22, 23, 24]) {
    const solved = lesson(1, { seek: 1, avoid: 6, wander: 0.3 });
    solved.scene.seed = seed;
    expect(agentsAfter(540, solved, 'mice')[0].contacts).toBe(0);
  }
  expect(order(agentsAfter(1200, example('lesson-2'), 'birds'))).toBeLessThan(0.3);
  expect(
    order(agentsAfter(1200, lesson(2, { cruise: 1.5, separation: 2, alignment: 1.5, cohesion: 1 }), 'birds')),
  ).toBeGreaterThan(0.7);
  const toCheese = (project) => between(agentsAfter(1200, project, 'rats')[0].position, [560, 70]);
  expect(toCheese(example('lesson-3'))).toBeGreaterThan(200);
  expect(toCheese(lesson(3, { followField: 1 }))).toBeLessThan(5);
});

test('in a classroom drawn over lesson 4 nobody starts in a desk, and the trail says when all are out', () => {
  const project = lesson(4, { separation: 1, followField: 1 });
  const box = (...area) => ({ points: cornersOf(area), closed: true });
  project.scene.walls = [...withGap(box(1, 1, 8, 7), [9, 2], 1).left, ...[2.5, 4.5, 6.5].map((x) => box(x, 3, 1, 3))];
  const world = worldOf(project);
  expect(fieldWarnings(world)).toEqual([]);
  expect(describeOutcome(recordTrail(world, trailPlan(project, 0)).outcome)).toMatch(/^All 30 reached/);
  project.scene.groups[0].scatter.avoidsFurniture = false;
  expect(fieldWarnings(worldOf(project))).toHaveLength(1);
});

test("the hall's trail counts all four colours, until they are all out", () => {
  const crowd = example('crowd');
  expect(describeOutcome(recordTrail(worldOf(crowd), trailPlan(crowd, 0)).outcome)).toMatch(/^All 200 reached/);
});
