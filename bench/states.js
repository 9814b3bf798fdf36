// What states that are not active add to a step.
import { createSimulation } from '../dist/scurry-steering.js';
import { interleaved, ratio, spread } from './timing.js';
import { flock, rodents } from './workloads.js';

const COUNT = 10_000;
const IDLE_STATES = 10;
const wire = (from) => ({ from });

/** The nodes of each kind of idle state. The last is its behaviour. */
const IDLERS = [
  (id) => [{ id, type: 'wander' }],
  (id) => [
    { id: `${id}Prey`, type: 'nearest', inputs: { visibleOnly: true } },
    { id, type: 'pursue', inputs: { target: wire(`${id}Prey.target`) } },
  ],
  (id) => [{ id, type: 'go-to', inputs: { target: [100, 100] } }],
  (id) => [{ id, type: 'separation' }],
  (id) => [{ id, type: 'wander-targets' }],
];

/** The project's own force is that of the first state. Each of the others leads to the next, and nothing leads to them. */
function withStates(project, idleCount) {
  const [brain] = project.brains;
  const mover = brain.nodes.find(({ type }) => type === 'output');
  const idle = Array.from({ length: idleCount }, (_, index) => `idle${index}`);
  const inputs = {
    states: ['busy', ...idle],
    transitions: idle.map((from, index) => ({ id: from, from, to: idle[index + 1] ?? 'busy', on: 'after' })),
    'busy/force': mover.inputs.force,
    ...Object.fromEntries(idle.map((id) => [`${id}/force`, wire(`${id}.force`)])),
  };
  const nodes = [
    ...brain.nodes.filter((node) => node !== mover),
    ...idle.flatMap((id, index) => IDLERS[index % IDLERS.length](id)),
    { id: 'mind', type: 'states', inputs },
    { ...mover, inputs: { force: wire('mind.force') } },
  ];
  return { ...project, brains: [{ ...brain, nodes }] };
}

for (const [name, project] of Object.entries({ flock: flock(COUNT), rodents: rodents(COUNT) })) {
  const sides = [project, withStates(project, 0), withStates(project, IDLE_STATES)].map((one) => createSimulation(one));
  const [plain, one, many] = interleaved(sides, { warmUp: 60, rounds: 201 });
  console.log(`${name}, ms a step: no States ${spread(plain)}, one state ${spread(one)}, ten more ${spread(many)}`);
  console.log(`  one state over none ${ratio(one, plain)}, ten idle states over one state ${ratio(many, one)}`);
}
