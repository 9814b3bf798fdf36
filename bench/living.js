// 3,000 agents of which 180 come and go each second, beside a fixed crowd. Then the memory that an hour of that holds.
import { loadSource, megabytes } from './support.js';
import { interleaved, ratio, spread } from './timing.js';
import { flock, rodents } from './workloads.js';

const [{ createSimulation }, { Runner }] = await loadSource('index', 'preview/worker/runner');
const AGENTS = 3000;
const PER_SECOND = 180;
const LIFETIME = AGENTS / PER_SECOND;

/** Both sides have the same brain, but only the living one's timer ever runs out. */
function withLifetime(project, isLiving) {
  const [group] = project.scene.groups;
  const area = group.scatter?.area ?? [0, 0, ...project.scene.size];
  const duration = isLiving ? LIFETIME : 1e9;
  project.brains[0].nodes.push(
    { id: 'age', type: 'timer', inputs: { duration } },
    { id: 'leave', type: 'leave', inputs: { when: { from: 'age.done' } } },
  );
  // The fixed crowd comes in the same way, so that the two are spread alike.
  const waves = isLiving ? undefined : AGENTS / 3;
  const spawners = [{ area, count: 3, every: 3 / PER_SECOND, waves }];
  Object.assign(group, { agents: [], scatter: undefined, spawners, most: AGENTS + 10 });
  return JSON.parse(JSON.stringify(project));
}

const WORKLOADS = { Flock: () => flock(AGENTS, 'wrap'), Rodents: () => rodents(AGENTS) };

for (const [name, workload] of Object.entries(WORKLOADS)) {
  const sides = [false, true].map((isLiving) => createSimulation(withLifetime(workload(), isLiving)));
  for (const side of sides) {
    side.onEvent(() => undefined);
    side.step(Math.ceil(60 * LIFETIME) + 60);
  }
  const [fixed, living] = interleaved(sides, { rounds: 601 });
  console.log(`${name}: ${spread(fixed)} ms fixed, and ${ratio(living, fixed)} times that with births and deaths`);
}

function holdForAnHour(title, runUntil) {
  const held = [5, 15, 30, 45, 60].map((minute) => {
    runUntil(minute * 60);
    return megabytes().toFixed(1);
  });
  console.log(`${title}, MB after 5, 15, 30, 45 and 60 minutes: ${held.join(', ')}`);
}

function inLibrary(project) {
  const simulation = createSimulation(project);
  simulation.onEvent(() => undefined);
  simulation.arrays(project.scene.groups[0].id);
  return (seconds) => {
    while (simulation.time < seconds) simulation.step();
  };
}

function inLive(project) {
  const runner = new Runner();
  const viewing = { agent: { group: 0, serial: 0 } };
  let reply = runner.answer({ kind: 'live', seconds: 0, project, start: 'afresh', viewing });
  return (seconds) => {
    while (reply.frame.time < seconds) reply = runner.answer({ kind: 'live', seconds: 1 });
  };
}

holdForAnHour('The library', inLibrary(withLifetime(rodents(AGENTS), true)));
holdForAnHour('Live', inLive(withLifetime(rodents(AGENTS), true)));
