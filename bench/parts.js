// The time of a step with a behaviour rebuilt from parts, over the time with the built-in one.
import { builtAndRebuilt, REBUILT } from '../tests/rebuilt.js';
import { loadSource } from './support.js';
import { interleaved, ratio, spread } from './timing.js';

const [{ createSimulation }] = await loadSource('index');
const AGENTS = 10_000;

for (const type of REBUILT) {
  const [built, rebuilt] = interleaved(
    builtAndRebuilt(type, AGENTS).map((project) => createSimulation(project)),
    { warmUp: 20, rounds: 101 },
  );
  console.log(
    `${type}, ms a step: built in ${spread(built)}, from parts ${spread(rebuilt)}, ratio ${ratio(rebuilt, built)}`,
  );
}
