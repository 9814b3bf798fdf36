// Runs a project on both back ends, in Node or in a page. It imports nothing but the source, so that it can be bundled.
import { planOf } from '../../src/compiler/plan-project.ts';
import { hash } from '../../src/kernels/subset.ts';
import { Engine } from '../../src/runtime/backends/wasm/engine.ts';
import { WasmBackend } from '../../src/runtime/backends/wasm/wasm-backend.ts';
import { World } from '../../src/runtime/world.ts';

const ADDED_AT_ONCE = 150;

export function bothWorlds(project) {
  const plan = planOf(project);
  return ['javascript', 'webassembly'].map((backend) => new World(plan, { backend }));
}

/** Every number that a step can change, by name. */
function columnsOf({ tables, groups, contacts }) {
  const memories = groups.flatMap(({ id, memories: all }) =>
    [...all].map(([name, column]) => [`${id} ${name}`, column]),
  );
  return new Map([...Object.entries(tables.agents), ...memories, ...Object.entries(contacts.kept)]);
}

/** Undefined if there is none. */
export function firstDifference([first, second]) {
  const others = columnsOf(second);
  for (const [name, column] of columnsOf(first)) {
    const other = others.get(name);
    if (other.length !== column.length) return `${name} has ${column.length} values, and ${other.length}`;
    const row = column.findIndex((value, at) => !Object.is(value, other[at]));
    if (row >= 0) return `step ${first.steps}: ${name}[${row}] is ${column[row]}, and ${other[row]}`;
  }
  return undefined;
}

function digestOf(world) {
  const words = [...columnsOf(world).values()].flatMap((column) => [...new Uint32Array(column.slice().buffer)]);
  return words.reduce((digest, word) => hash(digest, word), 0);
}

export function memorySizeOf(world) {
  return world.backends.wasm.engine.heap.memory.buffer.byteLength;
}

function addAgents(world) {
  const [width, height] = world.scene.size;
  for (let added = 0; added < ADDED_AT_ONCE; added++) {
    const share = (axis) => hash(world.steps * ADDED_AT_ONCE + added, axis) / 2 ** 32;
    world.population.add(0, { position: [width * share(0), height * share(1)], velocity: [0, 0] });
  }
}

/** Takes so many steps, and then adds agents until the memory has grown. */
export function runSideBySide({ project, steps }) {
  const worlds = bothWorlds(project);
  let difference;
  const step = () => {
    for (const world of worlds) world.step();
    difference ??= firstDifference(worlds);
  };
  // A memory that an earlier run has enlarged would take far more agents to fill.
  worlds[1].backends.wasm = new WasmBackend(worlds[1], new Engine());
  for (let done = 0; done < steps; done++) step();
  for (const size = memorySizeOf(worlds[1]); memorySizeOf(worlds[1]) === size; step()) worlds.forEach(addAgents);
  step();
  return { difference, digest: digestOf(worlds[1]) };
}
