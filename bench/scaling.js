// How a step's time and memory grow with the scene.
import { loadSource } from './support.js';
import { interleaved, median, ratio, spread } from './timing.js';
import { flock, HARD_CASES, largeBrains, rodents } from './workloads.js';

const [{ World }, { planOf }, { compileBrain }, { fullScene }] = await loadSource(
  'runtime/world',
  'compiler/plan-project',
  'compiler/compile-brain',
  'scene/defaults',
);
const worldOf = (project) => new World(planOf(project));
const SIZES = [1000, 10_000, 100_000];
/** Few enough to run until the engine has optimised even what is called once a step. */
const FEW = 300;
const SHORT_RUN = { warmUp: 10, rounds: 21 };

function bytesHeld() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function run(world, steps) {
  for (let step = 0; step < steps; step++) world.step();
  return world;
}

function bytesAnAgent(edges) {
  const count = SIZES.at(-1);
  const before = bytesHeld();
  const world = run(worldOf(flock(count, edges)), 3);
  return Math.round((bytesHeld() - before) / world.tables.agents.x.length);
}

/** The growth of the heap over some steps, less that over none, since asking allocates too. */
function bytesAStep(project) {
  const [world, steps] = [run(worldOf(project), 12_000), 100];
  const growth = (count) => {
    const before = process.memoryUsage().heapUsed;
    run(world, count);
    return process.memoryUsage().heapUsed - before;
  };
  const medianGrowth = (count) => median(Array.from({ length: 9 }, () => growth(count)));
  return (medianGrowth(steps) - medianGrowth(0)) / steps;
}

for (const edges of ['open', 'wrap']) {
  const allocated = bytesAStep(flock(FEW, edges));
  const times = interleaved(
    SIZES.map((count) => worldOf(flock(count, edges))),
    SHORT_RUN,
  );
  const perAgent = times.map((ofSize, index) => ofSize.map((time) => (time * 1e6) / SIZES[index]));
  const medians = perAgent.map(median);
  console.log(`Flock, ${edges} edges, ns an agent at ${SIZES.join(', ')}: ${perAgent.map(spread).join(', ')}`);
  console.log(
    `  most over least ${(Math.max(...medians) / Math.min(...medians)).toFixed(2)}, ${bytesAnAgent(edges)} bytes an agent, ${allocated} bytes allocated a step`,
  );
}
console.log(`Rodent: ${bytesAStep(rodents(FEW))} bytes allocated a step`);
console.log(
  `Solid agents: ${Math.round(bytesAStep(HARD_CASES['solid agents'](FEW)) / FEW)} bytes allocated an agent a step`,
);

const rows = Object.entries(HARD_CASES).map(([name, projectOf]) => {
  const [small, large] = interleaved(
    [1000, 10_000].map((count) => worldOf(projectOf(count))),
    SHORT_RUN,
  );
  return [name, { 'ms at 1,000': spread(small), 'ms at 10,000': spread(large), ratio: ratio(large, small) }];
});
console.table(Object.fromEntries(rows));

// Each round has streams of its own, so that no compiled function is found in the cache.
let round = 0;
for (const [kind, project] of Object.entries(largeBrains(300))) {
  const [[brain], scene] = [project.brains, fullScene(project)];
  const step = () =>
    compileBrain({ ...brain, nodes: brain.nodes.map((node) => ({ ...node, stream: `${round++}` })) }, scene);
  console.log(`Compiling 300 nodes, ${kind}, ms: ${spread(interleaved([{ step }], { warmUp: 20 })[0])}`);
}
