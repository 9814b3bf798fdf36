// The time of a step with a behaviour rebuilt from parts, over the time with the built-in one.
import { builtAndRebuilt, REBUILT } from '../tests/rebuilt.js';
import { loadSource } from './support.js';

const [{ createSimulation }] = await loadSource('index');
const AGENTS = 10_000;
const WARM_UP = 20;
const ROUNDS = 101;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

for (const type of REBUILT) {
  const sides = builtAndRebuilt(type, AGENTS).map((project) => ({ simulation: createSimulation(project), times: [] }));
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const { simulation, times } of round % 2 ? sides : sides.toReversed()) {
      const start = performance.now();
      simulation.step();
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  const [built, rebuilt] = sides.map(({ times }) => median(times));
  console.log(
    `${type}: built in ${built.toFixed(2)} ms, from parts ${rebuilt.toFixed(2)} ms, ratio ${(rebuilt / built).toFixed(2)}`,
  );
}
