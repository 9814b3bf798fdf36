// Runs before `npm start` and `npm test`, so that each works alone on a fresh clone.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

// npm writes this file last, so it is also missing after an install that was cut short.
if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing the packages that Scurry needs, with npm ci.');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', { shell: true, stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
