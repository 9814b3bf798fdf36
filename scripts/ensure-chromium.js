// Installs a Chromium for the browser tests, if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './find-chromium.js';

const isRootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const PLAYWRIGHT = 'npx playwright install chromium --no-shell';
const APT = 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell';

// Debian's package brings the system libraries with it, which Playwright's download does not.
for (const command of isRootOnDebian ? [APT, PLAYWRIGHT] : [PLAYWRIGHT]) {
  if (findChromium()) break;
  console.error(`The browser tests need Chromium, and none was found. Installing it with: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findChromium()) {
  console.error('Chromium could not be installed. Install Chrome or Chromium, or set SCURRY_CHROMIUM to its path.');
  process.exitCode = 1;
}
