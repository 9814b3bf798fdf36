// A step of the graph, beside the same brain in Yuka and written by hand. It is bundled, to run in Node or in a page.
import { planOf } from '../src/compiler/plan-project.ts';
import { hash } from '../src/kernels/subset.ts';
import { hashText } from '../src/math/hash.ts';
import { World } from '../src/runtime/world.ts';
import { flockByHand, rodentsByHand } from './by-hand.js';
import { interleaved, median, ratio, spread } from './timing.js';
import { flockInYuka, rodentsInYuka } from './with-yuka.js';
import { BODY, FLOCK, flock, HARD_CASES, RODENT, rodents } from './workloads.js';

const worldOf = (project, backend) => new World(planOf(project), { backend });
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
    ? `${meanWithin(RODENT.sight + BODY.radius, agents, obstacles).toFixed(1)} obstacles in range`
    : `${(meanWithin(FLOCK.radius, agents, agents) - 1).toFixed(1)} neighbours`;
}

function compare(title, project, { byHand, inYuka }, options) {
  const [world, inJavaScript] = [worldOf(project), worldOf(project, 'javascript')];
  const sideOf = (one) => ({ state: one.tables.agents, step: () => one.step() });
  const sides = {
    graph: sideOf(world),
    JavaScript: sideOf(inJavaScript),
    'by hand': byHand(world),
    Yuka: inYuka(world),
  };
  const times = interleaved(Object.values(sides), options);
  const [graph, javascript, hand, yuka] = times;
  return [
    `${title}: ${ratio(yuka, graph)} times as fast as Yuka, ${ratio(javascript, graph)} times as fast as the JavaScript back end, and ${ratio(graph, hand)} times the time by hand`,
    ...Object.entries(sides).map(
      ([name, { state }], index) => `  ${name}: ${spread(times[index])} ms, ${sensedIn(world, state)}`,
    ),
  ];
}

function compareFlocks() {
  const world = worldOf(flock(AGENTS));
  const byCells = interleaved(
    CELL_COUNTS.map((cells) => flockInYuka(world, cells)),
    { warmUp: 2, rounds: 5 },
  ).map(median);
  const bestCells = CELL_COUNTS[byCells.indexOf(Math.min(...byCells))];
  const rivals = { byHand: flockByHand, inYuka: (start) => flockInYuka(start, bestCells) };
  return [
    `Yuka's ms a step, by cells a side: ${CELL_COUNTS.map((cells, index) => `${cells}: ${Math.round(byCells[index])}`).join(', ')}`,
    // A flock bunches as it goes, so the run is short enough for every side to keep about the same neighbours.
    ...compare('Flock', flock(AGENTS), rivals, { warmUp: 10, rounds: 21 }),
  ];
}

function compareSolids() {
  const project = HARD_CASES['solid agents'](AGENTS);
  const [graph, javascript] = interleaved([worldOf(project), worldOf(project, 'javascript')], {
    warmUp: 30,
    rounds: 61,
  });
  return `Solid agents: ${spread(graph)} ms, ${ratio(javascript, graph)} times as fast as the JavaScript back end`;
}

export function report() {
  const rivals = { byHand: (start) => rodentsByHand(start, { hash, hashText }), inYuka: rodentsInYuka };
  return [
    ...compareFlocks(),
    ...compare('Rodent', rodents(AGENTS), rivals, { warmUp: 30, rounds: 61 }),
    compareSolids(),
  ].join('\n');
}
