import { once } from 'node:events';
import { Command, InvalidArgumentError, Option } from 'commander';
import { withAddress } from '../graph/address.ts';
import { firstError } from '../graph/check-project.ts';
import { withPreset } from '../graph/presets.ts';
import { ProjectError } from '../graph/problem.ts';
import type { Project } from '../graph/project.ts';
import { fieldProblems } from '../lab/field-warnings.ts';
import { rowOfAgent } from '../runtime/simulation.ts';
import { World } from '../runtime/world.ts';
import { exitCodes } from './exit-codes.ts';
import { explainFormats, type NamedAgent } from './explain.ts';
import { readProject, reportFailure, reportProblems } from './read-project.ts';
import { runFormats } from './run-formats.ts';

type Setting = readonly [address: string, value: unknown];

interface RunOptions {
  readonly seconds: number;
  readonly seed?: number;
  readonly preset?: string;
  readonly set?: readonly Setting[];
  readonly explain?: NamedAgent;
  readonly format: keyof typeof runFormats;
}

const MOST_SECONDS = 1e9;
const NUMBER = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i;

function parseSeconds(text: string): number {
  if (NUMBER.test(text) && Number(text) >= 0 && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 1e9, such as 2.5.');
}

function parseSeed(text: string): number {
  if (NUMBER.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

/** A number, else JSON, else a bare word such as a target's id. */
function parseValue(text: string): unknown {
  if (NUMBER.test(text)) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function collectSetting(text: string, settings: readonly Setting[] = []): Setting[] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write it as ADDRESS=VALUE, such as scene.groups.mice.maxSpeed=90.');
  return [...settings, [text.slice(0, equals).trim(), parseValue(text.slice(equals + 1))]];
}

function parseAgent(text: string): NamedAgent {
  const [, group, index = '0'] = /^([^:]+)(?::(\d+))?$/.exec(text.trim()) ?? [];
  if (group === undefined) throw new InvalidArgumentError('Write it as GROUP:INDEX, such as mice:0.');
  return { group, index: Number(index) };
}

/** What does not fit the project is blamed on the command line. */
function asUsage<Result>(command: Command, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (failure) {
    if (!(failure instanceof ProjectError)) throw failure;
    return command.error(`error: ${failure.message}`);
  }
}

function withOptions(project: Project, { seed, preset, set = [] }: RunOptions, command: Command): Project {
  const choose = (): Project => (preset === undefined ? project : withPreset(project, preset));
  // A preset that exists but does not fit is the file's fault, and not wrong usage.
  const chosen = project.presets?.some(({ id }) => id === preset) ? choose() : asUsage(command, choose);
  const settings: readonly Setting[] = seed === undefined ? set : [['scene.seed', seed], ...set];
  return asUsage(command, () =>
    settings.reduce((edited, [address, value]) => withAddress(edited, address, value), chosen),
  );
}

function output(world: World, { seconds, format, explain }: RunOptions, command: Command): Iterable<string> {
  const steps = Math.round(seconds * world.scene.stepsPerSecond);
  if (!explain) return runFormats[format](world, steps);
  if (format === 'svg') return command.error('error: --explain prints json or csv, and not svg.');
  return explainFormats[format](
    world,
    steps,
    asUsage(command, () => rowOfAgent(world, explain.group, explain.index)),
  );
}

async function run(file: string, options: RunOptions, command: Command): Promise<void> {
  const opened = await readProject(file);
  reportProblems(file, opened.problems);
  const project = withOptions(opened.project, options, command);
  const fileHasErrors = opened.problems.some(({ severity }) => severity === 'error');
  // Those are reported already, with their lines. Some, such as an unused node's, do not stop a run.
  if (fileHasErrors && firstError(project)) {
    process.exitCode = exitCodes.badFile;
    return;
  }
  const world = new World(project);
  reportProblems(file, fieldProblems(world));
  for (const piece of output(world, options, command)) {
    if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
  }
}

export const runCommand = new Command('run')
  .description('run a project, and print its end state, its trajectories or a picture')
  .argument('<file>', 'a project file')
  .option('--seconds <number>', 'how long to run', parseSeconds, 10)
  .option('--seed <number>', "a seed in place of the scene's", parseSeed)
  .option('--preset <id>', 'a preset in place of Base')
  .option('--set <address=value>', 'change one value first; may be repeated', collectSetting)
  .option('--explain <group:index>', "print every port of one agent's brain for each step", parseAgent)
  .addOption(new Option('--format <format>', 'what to print').choices(Object.keys(runFormats)).default('json'))
  .action((file: string, options: RunOptions, command: Command) =>
    run(file, options, command).catch((failure: unknown) => {
      reportFailure(file, failure);
      process.exitCode = exitCodes.badFile;
    }),
  );
