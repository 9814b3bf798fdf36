// Runs a command's work again whenever its file is saved.
import { watchFile } from 'node:fs';
import { type Command, CommanderError } from 'commander';
import { readBytes, reportFailure } from './read-project.ts';

/** The path is polled, because editors save by putting a new file in the old one's place, which ends a watch on it. */
const POLL_MILLISECONDS = 200;

/**
 * Goes on until the process is stopped. A file that cannot be read at the start is thrown, and wrong usage then ends the
 * command. Every other fault is only reported, since the next save may mend it.
 */
export async function nowAndOnEverySave(file: string, command: Command, work: () => Promise<void>): Promise<void> {
  const attempt = (): Promise<void> =>
    work().catch((failure: unknown) => {
      if (!(failure instanceof CommanderError)) reportFailure(file, failure);
    });
  await readBytes(file);
  let latest = attempt();
  watchFile(file, { interval: POLL_MILLISECONDS }, () => {
    latest = latest.then(attempt);
  });
  await latest;
  // From here on, wrong usage is thrown once it has been reported.
  command.exitOverride();
  console.error(`Watching ${file}. Press Ctrl+C to stop.`);
}
