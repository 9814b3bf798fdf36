// Go to under load: many chasers of one goal, many goals at once, and the time for one route beside Recast's.
import { init, NavMeshQuery } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { createSimulation } from '../dist/scurry-steering.js';
import { freePlaces, RADIUS, randomFrom, rooms, rubble, TILE, travellers } from './mazes.js';
import { interleaved, median, quantile } from './timing.js';

const LEVELS = { rooms, rubble };
const STEPS_PER_SECOND = 60;
const figure = (value) => Number(value.toPrecision(3));
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const tableOf = (measure) => Object.fromEntries(Object.entries(LEVELS).map(([name, level]) => [name, measure(level)]));

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Where a player is after each step, who runs from one place to another by Go to. */
function playerTrack(rows, steps) {
  const [start, ...stops] = freePlaces(rows, 50, randomFrom(7));
  const simulation = createSimulation(travellers(rows, [{ position: start }]));
  return Array.from({ length: steps }, (_, step) => {
    simulation.moveTarget('goal', stops[Math.floor(step / (4 * STEPS_PER_SECOND))]);
    simulation.step();
    return simulation.agents('all')[0].position;
  });
}

function chasers(level) {
  const rows = level(100);
  const turns = { warmUp: 2 * STEPS_PER_SECOND, rounds: 15 * STEPS_PER_SECOND };
  const track = playerTrack(rows, turns.warmUp + turns.rounds);
  const agents = freePlaces(rows, 3000, randomFrom(1)).map((position) => ({ position }));
  const chasing = (pace) => {
    const simulation = createSimulation(travellers(rows, agents));
    let steps = 0;
    return {
      step() {
        simulation.moveTarget('goal', track[pace * steps++]);
        simulation.step();
      },
    };
  };
  // A run repeats exactly, so a step that is slow in only one of three was slowed by the machine.
  const runs = Array.from({ length: 3 }, () => interleaved([chasing(0), chasing(1)], turns));
  const [still, moving] = runs[0].map((times, side) =>
    times.map((_, step) => median(runs.map((run) => run[side][step]))),
  );
  return {
    'still, median ms': figure(median(still)),
    'moving, median ms': figure(median(moving)),
    '99th percentile, moving over still': figure(quantile(moving, 0.99) / quantile(still, 0.99)),
  };
}

function tripsOn(rows, seed) {
  const random = randomFrom(seed);
  const [starts, goals] = [freePlaces(rows, 1000, random), freePlaces(rows, 1000, random)];
  return starts.map((start, index) => [start, goals[index]]);
}

/** The agents start at rest on their goals, so that the routes are all that is new. */
function standing(rows, trips) {
  const simulation = createSimulation(
    travellers(
      rows,
      trips.map(([position]) => ({ position, targets: { goal: position } })),
    ),
  );
  simulation.step(2);
  return simulation;
}

/** Gives each step's time, until all have their routes and a second has passed, and the seconds until they had. */
function sendOff(simulation, trips) {
  const agents = simulation.handles('all');
  for (const [index, agent] of agents.entries()) simulation.setOwnTarget(agent, 'goal', trips[index][1]);
  const times = [];
  let seconds;
  while (seconds === undefined || times.length < STEPS_PER_SECOND) {
    times.push(timed(() => simulation.step()));
    if (!agents.some((agent) => simulation.signal(agent, 'searching'))) seconds ??= times.length / STEPS_PER_SECOND;
  }
  return { times, seconds };
}

function manyGoals(level) {
  const rows = level(512);
  const trips = tripsOn(rows, 2);
  const { times, seconds } = sendOff(standing(rows, trips), trips);
  return {
    'seconds until all have routes': figure(seconds),
    'that work, ms': figure(total(times)),
    "the longest step's share": figure(Math.max(...times) / total(times)),
  };
}

/** In tiles. The floor has a square for each free tile, so Recast keeps clear of the rest as it does of a drop. */
function navMeshOf(rows) {
  const [positions, indices] = [[], []];
  for (const [row, text] of rows.entries()) {
    for (const { index: left, 0: run } of text.matchAll(/\.+/g)) {
      const [first, right] = [positions.length / 3, left + run.length];
      positions.push(left, 0, row, left, 0, row + 1, right, 0, row + 1, right, 0, row);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  const settings = { cs: 0.25, ch: 0.25, walkableRadius: Math.round(RADIUS / TILE / 0.25), tileSize: 128 };
  return generateTiledNavMesh(positions, indices, { ...settings, minRegionArea: 0 }).navMesh;
}

function besideRecast(level) {
  const rows = level(512);
  const trips = tripsOn(rows, 3);
  let [navMesh, simulation] = [];
  const building = timed(() => {
    navMesh = navMeshOf(rows);
  });
  const surveying = timed(() => {
    simulation = standing(rows, trips);
  });
  const query = new NavMeshQuery(navMesh, { maxNodes: 65_535 });
  const inMesh = ([x, y]) => ({ x: x / TILE, y: 0, z: y / TILE });
  const options = { maxPathPolys: 4096, maxStraightPathPoints: 2048 };
  const findAll = () => trips.map(([from, to]) => query.computePath(inMesh(from), inMesh(to), options).path);
  const lengths = findAll().map(
    (path) => TILE * total(path.slice(1).map(({ x, z }, at) => Math.hypot(x - path[at].x, z - path[at].z))),
  );
  const recast = timed(findAll);

  // With no speed the agents stay where they are, and the second time the links between corners are known.
  simulation.set('scene.groups.all.maxSpeed', 0);
  const atStart = simulation.snapshot();
  const first = total(sendOff(simulation, trips).times);
  simulation.restore(atStart);
  const { times } = sendOff(simulation, trips);
  const following = timed(() => simulation.step(times.length));
  const distances = simulation.handles('all').map((agent) => simulation.signal(agent, 'distance'));
  return {
    'Scurry: preparing, ms': figure(surveying),
    'a route, first time': figure((first - following) / trips.length),
    'a route': figure((total(times) - following) / trips.length),
    'Recast: preparing, ms': figure(building),
    'its route': figure(recast / trips.length),
    "its length over Scurry's": figure(median(lengths.map((length, index) => length / distances[index]))),
  };
}

await init();
console.log('3,000 chasers on 100 by 100 tiles');
console.table(tableOf(chasers));
console.log('1,000 goals at once on 512 by 512 tiles');
console.table(tableOf(manyGoals));
console.log('1,000 trips on 512 by 512 tiles, in ms');
console.table(tableOf(besideRecast));
