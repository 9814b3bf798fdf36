// Where Wander targets may put its point, among walls and obstacles.
import { describe, expect, test } from 'vitest';
import { at, average, between, distanceToChain, history, least, node, projectOf, times, worldOf } from '../support.ts';

const SIZE = [640, 360];
const BODY = 6;
const ROCK = { position: [160, 180], radius: 40 };
const upright = (x, top = 0, bottom = SIZE[1]) => ({
  points: [
    [x, top],
    [x, bottom],
  ],
});

/** The first point of each of many agents that stand in one place. The draws do not depend on the scene. */
function firstPoints(place, scene, range = 100) {
  const agents = times(400, () => at(place));
  const world = worldOf(projectOf([node('wander-targets', { range })], { agents }, { size: SIZE, ...scene }));
  world.step();
  const [xs, ys] = ['x', 'y'].map((axis) => world.groups[0].memories.get(`wander-targets.${axis}`));
  return agents.map((_, row) => [xs[row], ys[row]]);
}

/** Every point must end up fine, and exactly those that were drawn so must be untouched. */
function expectOnlyBadPointsMoved(place, scene, isFine, range = 100) {
  const drawn = firstPoints(place, { edges: 'wrap' }, range);
  const picked = firstPoints(place, scene, range);
  expect(drawn.every(isFine)).toBe(false);
  expect(picked.filter((point) => !isFine(point))).toEqual([]);
  expect(picked.filter((_, index) => isFine(drawn[index]))).toEqual(drawn.filter(isFine));
  return picked;
}

describe('the point that wander targets picks', () => {
  test('leaves room for the body inside solid edges, even from a corner', () => {
    for (const place of [
      [40, 30],
      [BODY, BODY],
    ])
      expectOnlyBadPointsMoved(place, { edges: 'solid' }, ([x, y]) => Math.min(x, y) >= BODY);
  });

  test('may lie beyond an open edge', () => {
    expect(firstPoints([40, 30], { edges: 'open' })).toEqual(firstPoints([40, 30], { edges: 'wrap' }));
  });

  test('is on its own side of a wall, but may be seen through a door', () => {
    const walls = [upright(130, 0, 160), upright(130, 200)];
    const isThroughDoor = ([x, y]) => Math.abs(((y - 180) * 30) / (x - 100)) < 20;
    const isFine = (point) =>
      walls.every((wall) => distanceToChain(point, wall) >= BODY) && (point[0] < 130 || isThroughDoor(point));
    const picked = expectOnlyBadPointsMoved([100, 180], { walls }, isFine);
    expect(picked.some(([x]) => x > 130)).toBe(true);
  });

  test('heeds a wall across the seam of a wrapping scene', () => {
    expectOnlyBadPointsMoved([20, 180], { edges: 'wrap', walls: [upright(620)] }, ([x]) => x >= -20 + BODY);
  });

  test('heeds a wall when the range is wider than a wrapping scene', () => {
    const scene = { edges: 'wrap', walls: [upright(230)] };
    const shortestWay = (x) => x - SIZE[0] * Math.round((x - 200) / SIZE[0]);
    expectOnlyBadPointsMoved([200, 180], scene, ([x]) => shortestWay(x) <= 230 - BODY, 1000);
  });

  test('is never in an obstacle, but may be behind one', () => {
    const isFine = (point) => between(point, ROCK.position) >= ROCK.radius + BODY;
    const picked = expectOnlyBadPointsMoved([100, 180], { obstacles: [ROCK] }, isFine, 150);
    expect(picked.some(([x, y]) => x > 200 && Math.abs(y - 180) < 20)).toBe(true);
  });

  test('is not brought back from beyond a wall into an obstacle', () => {
    const picked = firstPoints([100, 180], { obstacles: [ROCK], walls: [upright(220)] }, 170);
    expect(least(picked.map((point) => between(point, ROCK.position)))).toBeGreaterThanOrEqual(ROCK.radius + BODY);
  });
});

test.each([
  ['a hall', SIZE, 200],
  ['a hall, with a range far beyond it', SIZE, 2000],
  ['a corridor', [640, 80], 100],
])('guards keep walking, and keep off the walls of %s', (_, size, range) => {
  const project = projectOf([node('wander-targets', { range })], { scatter: { count: 10 } }, { size, edges: 'solid' });
  const guards = history(30, project).flat();
  const isAtWall = ({ position: [x, y] }) => Math.min(x, y, size[0] - x, size[1] - y) < BODY + 1;
  expect(guards.filter(isAtWall).length / guards.length).toBeLessThan(0.05);
  expect(average(guards.map(({ velocity }) => Math.hypot(...velocity)))).toBeGreaterThan(40);
});
