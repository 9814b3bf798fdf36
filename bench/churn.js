// A step in which one agent comes and one goes, beside a step in which none does.
import { loadSource } from './support.js';
import { interleaved, ratio } from './timing.js';
import { HARD_CASES, rodents } from './workloads.js';

const [{ createSimulation }] = await loadSource('index');
const AGENTS = 10_000;

function churning(project) {
  const simulation = createSimulation(project);
  const { id } = project.scene.groups[0];
  const queue = simulation.handles(id);
  const places = simulation.agents(id).map(({ position }) => position);
  let oldest = 0;
  return {
    step() {
      queue.push(simulation.add(id, places[oldest]));
      simulation.remove(queue[oldest++]);
      simulation.step();
    },
  };
}

for (const [name, project] of [
  ['Rodents', rodents(AGENTS)],
  ['Solid agents', HARD_CASES['solid agents'](AGENTS)],
]) {
  const [still, changing] = interleaved([createSimulation(project), churning(project)], { warmUp: 30, rounds: 61 });
  console.log(`${name}: ${ratio(changing, still)} times as long`);
}
