// npm runs this before it packs, and when it installs from a git URL. Both need a build.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command = '', INIT_CWD: startedIn = '.' } = process.env;
const isInstallingOwnPackages = ['ci', 'install'].includes(command) && realpathSync(startedIn) === realpathSync('.');

// What npm pack prints is the file's name, which scripts read, so the build prints to standard error.
if (!isInstallingOwnPackages)
  execSync('node scripts/install-packages.js && npm run build', { stdio: ['ignore', 2, 2] });
