import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Starts the built `scurry edit`, on any free port unless the arguments name one. */
export async function startEditing(...args) {
  const child = spawn(process.execPath, [bin.scurry, 'edit', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exit = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout, 'data'), exit]);
  const stop = () => {
    child.kill();
    return exit;
  };
  return { address: String(printed).trim(), stop, child };
}
