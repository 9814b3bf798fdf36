#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, type CommanderError } from 'commander';
import { checkCommand } from './check.ts';
import { editCommand } from './edit.ts';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';
import { withNodesOption } from './load-nodes.ts';
import { exitCodes, outliveOutputFaults, print } from './output.ts';
import { runCommand } from './run.ts';
import { sweepCommand } from './trials/sweep.ts';
import { trialsCommand } from './trials/trial.ts';
import { tuneCommand } from './trials/tune.ts';

const { version } = createRequire(import.meta.url)('scurry-steering/package.json') as { version: string };

/** Help and the version end this way too, with the code that printing them has left. */
function exitForUsage({ exitCode }: CommanderError): never {
  process.exit(exitCode === 0 ? (process.exitCode ?? exitCodes.success) : exitCodes.wrongUsage);
}

function withOwnOutput(command: Command): Command {
  return command.configureOutput({ writeOut: print }).exitOverride(exitForUsage);
}

outliveOutputFaults();

const program = withOwnOutput(new Command('scurry'))
  .description('Edits, checks, runs, tunes and exports Scurry projects, and imports their levels.')
  .version(version);
for (const command of [
  editCommand,
  checkCommand,
  runCommand,
  exportCommand,
  importCommand,
  trialsCommand,
  sweepCommand,
  tuneCommand,
])
  program.addCommand(withOwnOutput(withNodesOption(command)));
await program.parseAsync();
