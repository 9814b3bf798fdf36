// What the commands that run trials have in common. All of it is checked before any run.

import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { type Range, rangeOf } from '../../graph/address/ranges.ts';
import { variedBy } from '../../graph/address/waiting-values.ts';
import { requireRunnable, throwIfStopped } from '../../graph/check/check-project.ts';
import { trialFaults } from '../../graph/check/check-trials.ts';
import { KnownNames } from '../../graph/check/known-names.ts';
import type { Finding } from '../../graph/model/problem.ts';
import type { Project, Trial } from '../../graph/model/project.ts';
import { fullTrial } from '../../graph/model/trials.ts';
import type { Subject } from '../../trials/verdict.ts';
import { limits } from '../../values/limits.ts';
import { ProjectError, quote, withCommas } from '../../values/wording.ts';
import { asUsage, type Choices, NUMBER, withChoices } from '../project-choices.ts';

type Varied = readonly [address: string, range: readonly [low: number, high: number]];

export interface TrialOptions extends Choices {
  readonly trial?: string;
  readonly seeds?: number;
  readonly workers: number;
  readonly nodes?: string;
  readonly vary?: readonly Varied[];
}

const MOST_WORKERS = 256;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${withCommas(most)}.`);
  };
}

function collectRange(text: string, ranges: readonly Varied[] = []): Varied[] {
  const [, address, low = '', high = ''] = /^\s*([^=\s]+)\s*=([^:]*):([^:]*)$/.exec(text) ?? [];
  if (address === undefined || !NUMBER.test(low) || !NUMBER.test(high))
    throw new InvalidArgumentError(
      'Write it as ADDRESS=LOW:HIGH, such as rodent.avoidWeight.weight=0:10, and after the file.',
    );
  if (ranges.some(([other]) => other === address)) throw new InvalidArgumentError('That address is given twice.');
  return [...ranges, [address, [Number(low), Number(high)]]];
}

export function trialCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('<file>', 'a project file')
    .option('--trial <id>', 'which trial')
    .option('--seeds <count>', "a number of seeds in place of the trial's", wholeNumber(1, limits.seeds))
    .option('--workers <count>', 'how many cores to use', wholeNumber(1, MOST_WORKERS), availableParallelism());
}

export function addVary(command: Command): Command {
  return command.option(
    '--vary <address=low:high...>',
    "a number to change, and its range (default: the trial's own)",
    collectRange,
  );
}

/** The one that is named, or else all. */
export function chosenTrials({ trials = [] }: Project, { trial: id }: TrialOptions, command: Command): Trial[] {
  if (trials.length === 0) throw new ProjectError('It has no trials. Add one in the editor, under Run, Trials.');
  const fault = id === undefined ? undefined : new KnownNames('trial', trials).fault(id);
  if (fault) command.error(`error: ${fault}`);
  return trials.filter((trial) => id === undefined || trial.id === id);
}

export function onlyTrial(project: Project, options: TrialOptions, command: Command): Trial {
  const trials = chosenTrials(project, options, command);
  if (trials.length === 1 && trials[0]) return trials[0];
  return command.error(
    `error: Say which trial, with --trial. The project has ${trials.map(({ id }) => quote(id)).join(', ')}.`,
  );
}

/** `base` is the project as the file has it. A preset that is named on the command line overrules the trial's own. */
export function subjectFromOptions(base: Project, trial: Trial, options: TrialOptions, command: Command): Subject {
  const { seeds, preset = trial.preset } = options;
  const faultIn = (checked: Project): Finding | undefined => trialFaults(checked, base.trials?.indexOf(trial) ?? 0)[0];
  if (faultIn(base)?.path.at(-1) === 'preset') throwIfStopped(base, faultIn(base));
  const project = withChoices(base, { ...options, preset }, command);
  requireRunnable(project);
  throwIfStopped(project, faultIn(project));
  return { project, trial: fullTrial({ ...trial, seeds: seeds ?? trial.seeds }) };
}

export function chosenRanges(project: Project, trial: Trial, { vary }: TrialOptions, command: Command): Range[] {
  const check = (varied: readonly Varied[]): Range[] =>
    varied.map(([address, range]) => rangeOf(project, address, range));
  const ranges = vary ? asUsage(command, () => check(vary)) : check(variedBy(project, trial));
  return ranges.length > 0 ? ranges : command.error('error: Say what to change, with --vary ADDRESS=LOW:HIGH.');
}
