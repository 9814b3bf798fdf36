// Loaded before the command, this suspends it once at the worst moment: its file is checked, and not yet replaced.
import { promises, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { rename } = promises;

promises.rename = (...paths) => {
  promises.rename = rename;
  syncBuiltinESMExports();
  writeFileSync(process.env.SUSPENDED_MARK, '');
  process.kill(process.pid, 'SIGSTOP');
  return rename(...paths);
};
syncBuiltinESMExports();
