// A step of the graph, beside the same brain in Yuka and written by hand.
import { flockByHand, rodentsByHand } from './by-hand.js';
import { loadSource } from './support.js';
import { interleaved, median, ratio, spread } from './timing.js';
import { flockInYuka, rodentsInYuka } from './with-yuka.js';
import { BODY, FLOCK, flock, RODENT, rodents } from './workloads.js';

const [{ World }, { planOf }, { hash }, { hashText }] = await loadSource(
  'runtime/world',
  'compiler/plan-project',
  'kernels/subset',
  'math/hash',
);
const worldOf = (project) => new World(planOf(project));
const AGENTS = 10_000;
const CELL_COUNTS = [10, 13, 16, 20, 24, 30];
const SAMPLED = 500;

/** The mean number of things whose edge is within reach of an agent, over a sample of the agents. */
function meanWithin(reach, agents, { x, y, radius }) {
  let total = 0;
  for (let agent = 0; agent < SAMPLED; agent++) {
    const [ownX, ownY] = [agents.x[agent], agents.y[agent]];
    for (let thing = 0; thing < x.length; thing++)
      total += Number(Math.hypot(x[thing] - ownX, y[thing] - ownY) - (radius?.[thing] ?? 0) <= reach);
  }
  return total / SAMPLED;
}

function sensedIn({ tables: { obstacles } }, agents) {
  return obstacles.x.length > 0
    ? { 'obstacles in range': meanWithin(RODENT.sight + BODY.radius, agents, obstacles).toFixed(1) }
    : { neighbours: (meanWithin(FLOCK.radius, agents, agents) - 1).toFixed(1) };
}

function compare(title, world, byHand, inYuka, options) {
  const sides = { graph: { state: world.tables.agents, step: () => world.step() }, 'by hand': byHand, Yuka: inYuka };
  const times = interleaved(Object.values(sides), options);
  const rows = Object.entries(sides).map(([name, { state }], index) => [
    name,
    { 'ms a step': spread(times[index]), ...sensedIn(world, state) },
  ]);
  console.log(
    `${title}: ${ratio(times[2], times[0])} times as fast as Yuka, and ${ratio(times[0], times[1])} times the time by hand`,
  );
  console.table(Object.fromEntries(rows));
}

const flocking = worldOf(flock(AGENTS));
const byCells = interleaved(
  CELL_COUNTS.map((cells) => flockInYuka(flocking, cells)),
  { warmUp: 2, rounds: 5 },
).map(median);
const bestCells = CELL_COUNTS[byCells.indexOf(Math.min(...byCells))];
console.log(
  `Yuka's ms a step, by cells a side: ${CELL_COUNTS.map((cells, index) => `${cells}: ${Math.round(byCells[index])}`).join(', ')}`,
);
// A flock bunches as it goes, so the run is short enough for every side to keep about the same neighbours.
compare('Flock', flocking, flockByHand(flocking), flockInYuka(flocking, bestCells), { warmUp: 10, rounds: 21 });

const seeking = worldOf(rodents(AGENTS));
compare('Rodent', seeking, rodentsByHand(seeking, { hash, hashText }), rodentsInYuka(seeking), {
  warmUp: 30,
  rounds: 61,
});
