// The options by which a command is told to change a project first.
import { type Command, InvalidArgumentError } from 'commander';
import { withAddress } from '../graph/address/address.ts';
import { withPreset } from '../graph/address/presets.ts';
import type { Project } from '../graph/model/project.ts';
import { ProjectError } from '../values/wording.ts';

type Setting = readonly [address: string, value: unknown];

export interface Choices {
  readonly seed?: number;
  readonly preset?: string;
  readonly set?: readonly Setting[];
}

export const NUMBER = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i;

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

/** What does not fit the project is blamed on the command line. */
export function asUsage<Result>(command: Command, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (failure) {
    if (!(failure instanceof ProjectError)) throw failure;
    return command.error(`error: ${failure.message}`);
  }
}

export function withChoices(project: Project, { seed, preset, set = [] }: Choices, command: Command): Project {
  const choose = (): Project => (preset === undefined ? project : withPreset(project, preset));
  // A preset that exists but does not fit is the file's fault, and not wrong usage.
  const chosen = project.presets?.some(({ id }) => id === preset) ? choose() : asUsage(command, choose);
  const settings: readonly Setting[] = seed === undefined ? set : [['scene.seed', seed], ...set];
  return asUsage(command, () =>
    settings.reduce((edited, [address, value]) => withAddress(edited, address, value), chosen),
  );
}

export function addValueChoices(command: Command): Command {
  return command
    .option('--preset <id>', 'a preset in place of Base')
    .option('--set <address=value>', 'change one value first; may be repeated', collectSetting);
}

export function addChoices(command: Command): Command {
  return addValueChoices(command.option('--seed <number>', "a seed in place of the scene's", parseSeed));
}
