#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, type CommanderError } from 'commander';
import { checkCommand } from './check.ts';
import { editCommand } from './edit.ts';
import { exitCodes } from './exit-codes.ts';
import { exportCommand } from './export.ts';
import { withNodesOption } from './load-nodes.ts';
import { runCommand } from './run.ts';
import { sweepCommand } from './trials/sweep.ts';
import { trialsCommand } from './trials/trial.ts';
import { tuneCommand } from './trials/tune.ts';

const { version } = createRequire(import.meta.url)('scurry-steering/package.json') as { version: string };

function exitForUsage({ exitCode }: CommanderError): never {
  process.exit(exitCode === 0 ? exitCodes.success : exitCodes.wrongUsage);
}

// A reader that has seen enough, such as `head`, is not a failure.
process.stdout.on('error', (fault: NodeJS.ErrnoException) => {
  if (fault.code !== 'EPIPE') console.error(`error: cannot write the output: ${fault.message}`);
  process.exit(fault.code === 'EPIPE' ? exitCodes.success : exitCodes.badFile);
});

const program = new Command('scurry')
  .description('Edits, checks, runs, tunes and exports Scurry projects.')
  .version(version)
  .exitOverride(exitForUsage);
for (const command of [editCommand, checkCommand, runCommand, exportCommand, trialsCommand, sweepCommand, tuneCommand])
  program.addCommand(withNodesOption(command).exitOverride(exitForUsage));
await program.parseAsync();
