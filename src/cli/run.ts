import { Command, InvalidArgumentError, Option } from 'commander';
import { planOf } from '../compiler/plan-project.ts';
import { idOfAgent } from '../library/agents.ts';
import { fieldProblems } from '../replay/field-warnings.ts';
import type { ProjectWorld } from '../replay/project-world.ts';
import { World } from '../runtime/world.ts';
import { explainFormats, type NamedAgent } from './explain.ts';
import { print } from './output.ts';
import { addChoices, asUsage, type Choices, NUMBER } from './project-choices.ts';
import { blamingFile, readChosen, reportProblems } from './read-project.ts';
import { runFormats } from './run-formats.ts';

interface RunOptions extends Choices {
  readonly seconds: number;
  readonly explain?: NamedAgent;
  readonly format: keyof typeof runFormats;
}

const MOST_SECONDS = 1e9;

function parseSeconds(text: string): number {
  if (NUMBER.test(text) && Number(text) >= 0 && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 1e9, such as 2.5.');
}

function parseAgent(text: string): NamedAgent {
  const [, group, index = '0'] = /^([^:]+)(?::(\d+))?$/.exec(text.trim()) ?? [];
  if (group === undefined) throw new InvalidArgumentError('Write it as GROUP:INDEX, such as mice:0.');
  return { group, index: Number(index) };
}

function output(world: ProjectWorld, { seconds, format, explain }: RunOptions, command: Command): Iterable<string> {
  const steps = Math.round(seconds * world.scene.stepsPerSecond);
  if (!explain) return runFormats[format](world, steps);
  if (format === 'svg') return command.error('error: --explain prints json or csv, and not svg.');
  const agent = asUsage(command, () => idOfAgent(world, explain.group, explain.index, seconds));
  return explainFormats[format](world, steps, agent);
}

async function run(file: string, options: RunOptions, command: Command): Promise<void> {
  const { project } = (await readChosen(file, options, command)) ?? {};
  if (!project) return;
  const world = new World(planOf(project));
  reportProblems(file, fieldProblems(world));
  for (const piece of output(world, options, command)) {
    if ((await print(piece)) !== 'written') break;
  }
}

export const runCommand = addChoices(new Command('run'))
  .description('run a project, and print its end state, its trajectories or a picture')
  .argument('<file>', 'a project file')
  .option('--seconds <number>', 'how long to run', parseSeconds, 10)
  .option('--explain <group:index>', "print every port of one agent's brain for each step", parseAgent)
  .addOption(new Option('--format <format>', 'what to print').choices(Object.keys(runFormats)).default('json'))
  .action(blamingFile(run));
