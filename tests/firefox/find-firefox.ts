import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['firefox-esr', 'firefox'];
const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** Undefined, with a notice, if there is none. Where Firefox is required, that is a failure instead. */
export function findFirefox() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const found = process.env.SCURRY_FIREFOX || [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));
  if (found) return found;
  const advice = 'Firefox was not found. Install it, or set SCURRY_FIREFOX to its path.';
  if (process.env.SCURRY_REQUIRE_FIREFOX) throw new Error(advice);
  process.stderr.write(`Skipped the test in Firefox: ${advice}\n`);
  return undefined;
}
