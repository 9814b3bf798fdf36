// The time that `scurry tune` takes to mend a bad rodent on two cores, and how its brain does on other seeds.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { loadSource, scratchFile } from './support.js';
import { interleaved, spread } from './timing.js';

const [{ runJob }, { fullTrial }] = await loadSource('trials/job', 'graph/model/trials');
const [bad, tuned] = ['bad.json', 'tuned.json'].map(scratchFile);
writeFileSync(
  bad,
  readFileSync('examples/rodent.json', 'utf8')
    .replace('"weight": 0.3', '"weight": 2')
    .replace('"weight": 6', '"weight": 0.2'),
);
const ranges = ['seek', 'wander', 'avoid'].map((name) => `rodent.${name}Weight.weight=0:10`);
const command = ['dist/library/cli/main.js', 'tune', bad, '--workers', '2', '--out', tuned, '--vary', ...ranges];
const [times] = interleaved([{ step: () => execFileSync(process.execPath, command, { stdio: 'ignore' }) }], {
  warmUp: 0,
  rounds: 3,
});

const project = JSON.parse(readFileSync(tuned, 'utf8'));
const seeds = Array.from({ length: 1000 }, (_, index) => 5001 + index);
const samples = runJob({
  project,
  trial: fullTrial(project.trials[0]),
  seeds,
  metrics: ['reached', 'contacts'],
});
const untouched = samples.filter(({ values }) => values.reached === 1 && values.contacts === 0).length;
console.log(
  `Tuning, s: ${spread(times.map((time) => time / 1000))}. It reaches the cheese untouched on ${untouched} of 1,000 other seeds.`,
);
