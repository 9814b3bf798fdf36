// Each lesson is not done as it opens, and can be done in the way that its caption says.
import { expect, test } from 'vitest';
import { average, between, from, most, order } from '../support.ts';
import { CORNERS_AND_NOOKS, nodeOf, outcomeOf, placesOf, play } from './play.ts';

/** An edit that leaves the Weights of these nodes, and no others, wired into the Sum. */
const wiring =
  (...ids) =>
  (project) => {
    nodeOf(project, 'sum').inputs.forces = ids.map((id) => from(`${id}Weight`));
  };

test('lesson 1 has weights that get the mouse there untouched on three seeds in a row', () => {
  expect(outcomeOf('lesson-1').contacts).toBeGreaterThan(0);
  for (const seed of [22, 23, 24]) {
    const set = { 'scene.seed': seed, 'mouse.avoidWeight.weight': 6, 'mouse.wanderWeight.weight': 0.3 };
    expect(outcomeOf('lesson-1', { set, edit: wiring('seek', 'avoid', 'wander') })).toMatchObject({
      reached: 1,
      contacts: 0,
    });
  }
});

test('the birds of lesson 2 fly as flocks once the three rules are wired in', () => {
  const localOrder = (edit) => {
    const { birds } = play('lesson-2', 15, { edit }).at(-1);
    return average(birds.map((bird) => order(birds.filter((other) => between(bird.position, other.position) < 50))));
  };
  expect(localOrder(undefined)).toBeLessThan(0.7);
  expect(localOrder(wiring('cruise', 'separation', 'alignment', 'cohesion'))).toBeGreaterThan(0.9);
});

test.each([0.1, 1, 10])('no weight of Avoid walls gets the rat of lesson 3 next door, with Seek at %f', (seek) => {
  for (const contain of [0, 1, 4, 50]) {
    const set = { 'rat.seekWeight.weight': seek, 'rat.containWeight.weight': contain };
    expect(most(placesOf(play('lesson-3', 20, { set }), 'rats').map(([x]) => x))).toBeLessThan(320);
  }
});

test('with Follow field in place of Seek, that rat reaches the cheese wherever it is', () => {
  for (const position of CORNERS_AND_NOOKS) {
    const set = { 'scene.targets.cheese.position': position };
    expect(outcomeOf('lesson-3', { set, edit: wiring('followField', 'contain') }).reached).toBe(1);
  }
});

test('all 30 of lesson 4 leave a room with a door and a desk, once Follow field is wired in', () => {
  const room = {
    points: [
      [9, 4],
      [9, 1],
      [1, 1],
      [1, 8],
      [9, 8],
      [9, 5],
    ],
  };
  const desk = {
    points: [
      [3, 3],
      [4.2, 3],
      [4.2, 3.6],
      [3, 3.6],
    ],
    closed: true,
  };
  const reached = (...ids) => {
    const edit = (project) => {
      project.scene.walls = [room, desk];
      wiring(...ids)(project);
    };
    return outcomeOf('lesson-4', { edit }).reached;
  };
  expect(reached('separation')).toBe(0);
  expect(reached('separation', 'followField')).toBe(30);
});
