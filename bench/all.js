// Runs the benchmarks that are named, or else all, each in a process of its own.
import { execFileSync } from 'node:child_process';

const ALL = [
  'rivals',
  'scaling',
  'churn',
  'living',
  'routes',
  'crowds',
  'states',
  'parts',
  'tuning',
  'exports',
  'size',
  'pointer-to-paint',
  'node-drag',
  'large-flock',
  'long-run',
];
const named = process.argv.slice(2);

const unknown = named.find((name) => !ALL.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called ${unknown}. They are: ${ALL.join(', ')}.`);
  process.exit(2);
}

for (const name of named.length > 0 ? named : ALL) {
  console.log(`\n${name}`);
  execFileSync(process.execPath, ['--expose-gc', `bench/${name}.js`], { stdio: 'inherit' });
}
