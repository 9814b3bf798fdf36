// Routes against brute force: a search of a fine lattice, once with less room than a body needs and once with more.
import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { Random } from '../../src/math/random.ts';
import { at, between, distanceToChain, least, times, worldOf } from '../support.ts';
import { journey, middleOf, rubble, TILE, tiled } from '../travelling.ts';

const [WIDTH, HEIGHT, PITCH] = [256, 160, 2];
const [COLUMNS, ROWS] = [WIDTH / PITCH + 1, HEIGHT / PITCH + 1];
/** The body's radius is 6. The longest move is under twice the lesser of these, so none crosses a wall. */
const [TOO_LITTLE_ROOM, AMPLE_ROOM] = [4, 8];
const MOVES = times(49, (index) => [(index % 7) - 3, Math.floor(index / 7) - 3]).filter(
  ([x, y]) => (x !== 0 || y !== 0) && Math.abs(x) + Math.abs(y) < 6,
);
const PLACES = times(COLUMNS * ROWS, (index) => [(index % COLUMNS) * PITCH, Math.floor(index / COLUMNS) * PITCH]);

function clutter(seed) {
  const random = new Random(seed);
  const place = () => [random.between(0, WIDTH), random.between(0, HEIGHT)];
  const near = ([x, y]) => [x + random.between(-80, 80), y + random.between(-80, 80)];
  const walls = times(6, place).map((middle) => ({ points: [near(middle), middle, near(middle)] }));
  const obstacles = times(3, () => ({ position: place(), radius: random.between(3, 28) }));
  return { size: [WIDTH, HEIGHT], edges: 'solid', walls, obstacles };
}

function roomAt([x, y], { walls = [], obstacles = [], tiles }) {
  const offSide = (part, index) => Math.max(0, Math.abs(part - (index + 0.5) * TILE) - TILE / 2);
  const offTiles = (tiles?.rows ?? []).flatMap((text, row) =>
    [...text.matchAll(/#/g)].map(({ index }) => Math.hypot(offSide(x, index), offSide(y, row))),
  );
  return least([
    ...[x, y, WIDTH - x, HEIGHT - y],
    ...walls.map((wall) => distanceToChain([x, y], wall)),
    ...obstacles.map(({ position, radius }) => between([x, y], position) - radius),
    ...offTiles,
  ]);
}

/** The length of the shortest way from one place to each other, through those that have this much room. */
function lengthsFrom(start, rooms, room) {
  const lengths = new Float64Array(PLACES.length).fill(Infinity);
  lengths[start] = 0;
  const waiting = new Set([start]);
  for (const index of waiting) {
    waiting.delete(index);
    for (const [x, y] of MOVES) {
      const next = index + x + y * COLUMNS;
      const length = lengths[index] + Math.sqrt(x * x + y * y) * PITCH;
      if (!(rooms[next] >= room) || length >= lengths[next] - 1e-9) continue;
      lengths[next] = length;
      waiting.add(next);
    }
  }
  return lengths;
}

/** Twelve trips from one start: what Go to says and does, and the bounds that brute force gives. */
function tripsIn(level, seed) {
  const random = new Random(seed);
  const rooms = PLACES.map((place) => roomAt(place, level));
  const roomy = [...rooms.keys()].filter((index) => rooms[index] >= AMPLE_ROOM);
  const [start, ...goals] = times(13, () => roomy[Math.floor(random.between(0, roomy.length))]);
  const [lower, upper] = [TOO_LITTLE_ROOM, AMPLE_ROOM].map((room) => lengthsFrom(start, rooms, room));
  const agents = goals.map((goal) => ({ ...at(PLACES[start]), targets: { goal: PLACES[goal] } }));
  const [standing, walking] = [1e-3, 120].map((maxSpeed) =>
    createSimulation(journey({ agents, maxSpeed }, [0, 0], level, { stopRadius: 1 })),
  );
  standing.step(30);
  walking.step(900);
  const nearest = (lengths, goal) =>
    least(PLACES.filter((_, index) => lengths[index] < Infinity).map((place) => between(place, PLACES[goal])));
  return goals.map((goal, index) => ({
    ...standing.agents('us')[index].signals,
    end: walking.agents('us')[index],
    goal: PLACES[goal],
    lengths: [lower[goal], upper[goal]],
    shortfalls: upper[goal] < Infinity ? [0, 0] : [nearest(lower, goal), nearest(upper, goal)],
  }));
}

test.each([
  ['walls and obstacles', clutter],
  ['tiles', (seed) => rubble(seed, WIDTH / TILE, HEIGHT / TILE).level],
])('among random %s, routes are as brute force says', (_, levelOf) => {
  const trips = times(16, (seed) => tripsIn(levelOf(seed + 1), seed + 100)).flat();
  for (const { searching, reachable, distance, end, goal, lengths, shortfalls } of trips) {
    expect([searching, end.contacts]).toEqual([false, 0]);
    if (lengths[0] === Infinity) expect(reachable).toBe(false);
    if (lengths[1] < Infinity) expect(reachable).toBe(true);
    // The lattice's own ways are up to 1.5% too long, and Go to passes its next corner up to 3 px wide.
    if (reachable) expect(distance).toBeGreaterThanOrEqual(lengths[0] / 1.015 - 3);
    if (reachable) expect(distance).toBeLessThanOrEqual(lengths[1] + 3);
    expect(between(end.position, goal)).toBeGreaterThanOrEqual(shortfalls[0] - PITCH);
    expect(between(end.position, goal)).toBeLessThanOrEqual(shortfalls[1] + 3);
  }
  expect(trips.filter(({ reachable }) => !reachable).length).toBeGreaterThan(5);
  expect(trips.filter(({ reachable }) => reachable).length).toBeGreaterThan(80);
});

test('a long search is spread over steps, and a snapshot keeps it', () => {
  const { level, freePlace } = rubble(5, 120, 120);
  const agents = times(60, () => ({ ...at(freePlace()), targets: { goal: freePlace() } }));
  const project = journey({ agents }, [0, 0], level);
  const simulation = createSimulation(project);
  const searchers = () => simulation.agents('us').filter(({ signals }) => signals.searching).length;
  simulation.step(5);
  expect(searchers()).toBeGreaterThan(5);
  const snapshot = simulation.snapshot();
  simulation.step(60);
  expect(searchers()).toBe(0);
  const end = simulation.agents('us');
  simulation.setTile(3, 3, level.tiles.rows[3][3] === '.');
  simulation.step(7);
  simulation.restore(snapshot);
  simulation.step(60);
  expect(simulation.agents('us')).toEqual(end);
});

test('agents with one goal share one search', () => {
  const rows = times(9, (row) => (row < 8 ? '....#....' : '.........'));
  const searchesFor = (goalOf) => {
    const agents = times(8, (row) => ({ ...at(middleOf(0, row)), targets: { goal: goalOf(row) } }));
    const world = worldOf(journey({ agents }, [0, 0], tiled(...rows)));
    for (let step = 0; step < 10; step++) world.step();
    // Each new tree takes two marks.
    return world.routes.router.batch.tree.mark / 2;
  };
  expect([searchesFor(() => middleOf(8, 0)), searchesFor((row) => middleOf(8, row))]).toEqual([1, 8]);
});

test('two tiles that meet at a corner leave no way between them', () => {
  const simulation = createSimulation(journey({ agents: [at([16, 16])], radius: 0.5 }, [48, 48], tiled('.#', '#.')));
  simulation.step(120);
  expect(simulation.agents('us')[0].signals.reachable).toBe(false);
});
