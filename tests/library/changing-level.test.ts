import { describe, expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { at, expectNear, from, named, node, projectOf, times } from '../support.ts';
import { goingTo, journey, middleOf, tiled, wall } from '../travelling.ts';

const [START, GOAL] = [middleOf(0, 1), middleOf(8, 1)];
const DOORWAY = wall(144, 0, 144, 96);
const level = {
  ...tiled('.........', '.........', '.........', '....#....', '.........', '.........'),
  walls: [{ id: 'door', ...DOORWAY, open: true }],
  targets: [{ id: 'goal', position: GOAL }],
};

/** Each bars the straight way, and leaves the one below the solid tile. */
describe.each([
  ['a door', (simulation) => simulation.set('scene.walls.door.open', false)],
  ['setWalls', (simulation) => simulation.setWalls([DOORWAY])],
  ['setTile', (simulation) => times(3, (row) => simulation.setTile(4, row, true))],
  ['setObstacles', (simulation) => simulation.setObstacles([{ position: [144, 48], radius: 47 }])],
])('after %s', (_, barTheWay) => {
  function barred(nodes, more) {
    const simulation = createSimulation(projectOf(nodes, { agents: [at(START)] }, { ...level, ...more }));
    simulation.step(5);
    barTheWay(simulation);
    return simulation;
  }
  const endAfter = (steps, simulation) => {
    simulation.step(steps);
    return simulation.agents('us')[0];
  };

  test('a route goes round', () => {
    expect(endAfter(600, barred(goingTo()))).toMatchObject({ contacts: 0, signals: { arrived: true } });
  });

  test('a field goes round', () => {
    const simulation = barred([node('follow-field', { field: 'way' })], { fields: [{ id: 'way', target: 'goal' }] });
    expectNear(endAfter(900, simulation).position, GOAL, 15);
  });

  test('sight is cut and a body is stopped, from the next step', () => {
    const simulation = barred([
      node('line-of-sight', { target: GOAL }),
      named('sees', 'signal', { value: from('line-of-sight.visible') }),
      node('seek', { target: GOAL }),
    ]);
    expect([simulation.agents('us')[0].signals.sees, endAfter(1, simulation).signals.sees]).toEqual([true, false]);
    expect(endAfter(120, simulation).position[0]).toBeLessThan(144);
  });

  test('a snapshot brings the same run back', () => {
    const simulation = barred(goingTo());
    const snapshot = simulation.snapshot();
    const end = endAfter(200, simulation);
    simulation.setWalls([]);
    simulation.setObstacles([]);
    for (let row = 0; row < 4; row++) simulation.setTile(4, row, false);
    simulation.step(10);
    simulation.restore(snapshot);
    expect(endAfter(200, simulation)).toEqual(end);
  });
});

test.each([
  [(simulation) => simulation.setTile(9, 0, true), /no tile in column 9 and row 0: the scene has 9 columns and 6 rows/],
  [(simulation) => simulation.setTile(0.5, 0, true), /no tile in column 0.5/],
  [(simulation) => simulation.setTile(0, 0, 1), /true or false, not 1/],
  [(simulation) => simulation.setWalls(), /walls/],
  [(simulation) => simulation.setWalls([wall(0, 0, 1, Number.NaN)]), /not NaN/],
  [(simulation) => simulation.setWalls(times(2, () => ({ id: 'door', ...DOORWAY }))), /"door"/],
  [(simulation) => simulation.input({ doors: { dore: false } }), /no door "dore". Did you mean "door"/],
  [(simulation) => simulation.set('scene.walls.dore.open', true), /Did you mean "door"/],
  [(simulation) => simulation.setObstacles(times(20_001, (x) => ({ position: [x, 0], radius: 1 }))), /at most 20,000/],
])('%s is refused, and changes nothing', (change, message) => {
  const [refused, untouched] = times(2, () => createSimulation(journey({ agents: [at(START)] }, GOAL, level)));
  expect(() => change(refused)).toThrow(message);
  for (const simulation of [refused, untouched]) simulation.step(30);
  expect(refused.agents('us')).toEqual(untouched.agents('us'));
});
