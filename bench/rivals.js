// A step of the graph, beside the same brain in Yuka and written by hand.
import { flockByHand, rodentsByHand } from './by-hand.js';
import { loadSource } from './support.js';
import { interleaved, median, ratio, spread } from './timing.js';
import { flockInYuka, rodentsInYuka } from './with-yuka.js';
import { FLOCK, flock, rodents } from './workloads.js';

const [{ World }, hashing] = await loadSource('runtime/world', 'expr/hash');
const AGENTS = 10_000;
const CELL_COUNTS = [10, 13, 16, 20, 24, 30];
const SAMPLED = 500;

function neighboursEach({ x, y }) {
  let total = -SAMPLED;
  for (let agent = 0; agent < SAMPLED; agent++)
    for (let other = 0; other < x.length; other++)
      total += Number(Math.hypot(x[other] - x[agent], y[other] - y[agent]) <= FLOCK.radius);
  return Number((total / SAMPLED).toFixed(1));
}

function compare(title, world, byHand, inYuka, options) {
  const sides = { graph: { state: world.tables.agents, step: () => world.step() }, 'by hand': byHand, Yuka: inYuka };
  const times = interleaved(Object.values(sides), options);
  const rows = Object.entries(sides).map(([name, { state }], index) => [
    name,
    { 'ms a step': spread(times[index]), [`others within ${FLOCK.radius}`]: neighboursEach(state) },
  ]);
  console.log(
    `${title}: ${ratio(times[2], times[0])} times as fast as Yuka, and ${ratio(times[0], times[1])} times the time by hand`,
  );
  console.table(Object.fromEntries(rows));
}

const flocking = new World(flock(AGENTS));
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

const seeking = new World(rodents(AGENTS));
compare('Rodent', seeking, rodentsByHand(seeking, hashing), rodentsInYuka(seeking), { warmUp: 30, rounds: 61 });
