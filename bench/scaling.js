// How a step's time and memory grow with the scene.
import { loadSource, megabytes } from './support.js';
import { interleaved, median, ratio, spread } from './timing.js';
import { flock, HARD_CASES, largeBrains, rodents } from './workloads.js';

const [{ World }, { planOf }, { compileBrain }, { fullScene }, { scheduleOf }, { printWasm }] = await loadSource(
  'runtime/world',
  'compiler/plan-project',
  'compiler/compile-brain',
  'scene/defaults',
  'runtime/backends/routine',
  'runtime/backends/wasm/print-wasm',
);
/** The library would choose the same, but for a while it leaves each memory with the world that was measured before. */
const worldOf = (project) => new World(planOf(project), { backend: 'webassembly' });
const SIZES = [1000, 10_000, 100_000];
/** Few enough to run until the engine has optimised even what is called once a step. */
const FEW = 300;
const SHORT_RUN = { warmUp: 10, rounds: 21 };

function run(world, steps) {
  for (let step = 0; step < steps; step++) world.step();
  return world;
}

/** Call it first, since a later world would take over a memory that is there already. */
function bytesAnAgent() {
  const before = megabytes();
  const world = run(worldOf(flock(SIZES.at(-1))), 3);
  return Math.round(((megabytes() - before) * 2 ** 20) / world.tables.agents.x.length);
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

console.log(`${bytesAnAgent()} bytes an agent`);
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
    `  most over least ${(Math.max(...medians) / Math.min(...medians)).toFixed(2)}, ${allocated} bytes allocated a step`,
  );
}
console.log(`Rodent: ${bytesAStep(rodents(FEW))} bytes allocated a step`);
console.log(`Solid agents: ${bytesAStep(HARD_CASES['solid agents'](FEW))} bytes allocated a step`);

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
  const toModule = () => new WebAssembly.Module(printWasm(scheduleOf(step().think)));
  const [compiling, whole] = interleaved([{ step }, { step: toModule }], { warmUp: 20 });
  console.log(`Compiling 300 nodes, ${kind}, ms: ${spread(compiling)}, and on to WebAssembly ${spread(whole)}`);
}
