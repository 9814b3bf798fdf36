import { fullScene } from '../../scene/defaults.ts';
import { bornWithin, peakSize } from '../../scene/spawning.ts';
import { own, type Path } from '../../values/json.ts';
import { quote } from '../../values/wording.ts';
import { refusalOf } from '../address/presets.ts';
import { rangeOf } from '../address/ranges.ts';
import { variedBy } from '../address/waiting-values.ts';
import { stateNames } from '../model/minds.ts';
import { error, type Finding, warning } from '../model/problem.ts';
import type { Project, Trial } from '../model/project.ts';
import { METRIC_NAMES, METRICS, TRIAL_DEFAULTS } from '../model/trials.ts';
import { checkFields } from './check-fields.ts';
import { KnownNames, namesAmong } from './known-names.ts';

const metricNames = namesAmong('metric', METRIC_NAMES);

/** Why this trial cannot measure it, if it cannot. */
export function metricFault(trial: Pick<Trial, 'goal' | 'leader' | 'state'>, metric: string): string | undefined {
  const needs = own(METRICS, metric)?.needs;
  return needs && trial[needs] === undefined
    ? `${quote(metric)} needs the trial to have a ${needs}.`
    : metricNames.fault(metric);
}

function* faultsOf(project: Project, trial: Trial): Generator<[Path, string | undefined]> {
  const scene = fullScene(project);
  const groups = new KnownNames('group', scene.groups);
  const seconds = trial.seconds ?? TRIAL_DEFAULTS.seconds;
  const emptiness = (ids: readonly string[]): string | undefined =>
    scene.groups.some((group) => ids.includes(group.id) && peakSize(group, seconds) > 0)
      ? undefined
      : 'It has no agents.';
  const groupFault = (ids: readonly string[]): string | undefined =>
    ids.map((id) => groups.fault(id)).find(Boolean) ?? emptiness(ids);
  yield [['group'], groupFault([trial.group].flat())];
  if (trial.preset !== undefined)
    yield [['preset'], new KnownNames('preset', project.presets ?? []).fault(trial.preset)];
  if (trial.leader !== undefined) yield [['leader'], groupFault([trial.leader])];
  const measured = scene.groups.filter(({ id }) => [trial.group].flat().includes(id));
  if (measured.length === 1 && measured.every((group) => group.id === trial.leader && bornWithin(group, seconds) === 1))
    yield [['leader'], 'The one agent that is measured cannot be its own leader.'];
  if (trial.state !== undefined) yield [['state'], namesAmong('state', stateNames(project)).fault(trial.state)];
  if (trial.goal) yield [['goal'], new KnownNames('target', scene.targets).fault(trial.goal.target)];
  for (const [metric, { atLeast, atMost }] of Object.entries(trial.expect ?? {})) {
    yield [['expect', metric], metricFault(trial, metric)];
    if (atLeast === undefined && atMost === undefined) yield [['expect', metric], 'It needs "atLeast" or "atMost".'];
    if (own(METRICS, metric)?.quantity === 'share' && Math.max(atLeast ?? 0, atMost ?? 0) > 1)
      yield [['expect', metric], 'It is a share from 0 to 1, so 98% is written 0.98.'];
    if ((atLeast ?? -Infinity) > (atMost ?? Infinity))
      yield [['expect', metric], `Nothing is at least ${atLeast} and at most ${atMost}.`];
  }
  for (const aim of ['minimize', 'maximize'] as const)
    if (trial[aim] !== undefined) yield [[aim], metricFault(trial, trial[aim])];
  if (trial.minimize !== undefined && trial.maximize !== undefined)
    yield [['maximize'], 'A trial can minimize or maximize, and not both.'];
}

export function* checkTrials(project: Project, areAddressesSound: boolean): Generator<Finding> {
  for (const [index, trial] of (project.trials ?? []).entries()) {
    for (const [path, cause] of faultsOf(project, trial)) if (cause) yield error(['trials', index, ...path], cause);
    for (const [address, range] of areAddressesSound ? variedBy(project, trial) : []) {
      const refusal = refusalOf(() => rangeOf(project, address, range));
      if (refusal) yield warning(['trials', index, 'vary', address], refusal);
    }
  }
}

/** What keeps one trial from running. An unknown field does, since a misspelt expectation would pass in silence. */
export function trialFaults(project: Project, index: number): Finding[] {
  const { mendable } = checkFields(project.trials?.[index], ['trials', index]);
  const meaning = [...checkTrials(project, false)].filter(({ path }) => path[1] === index);
  return [...mendable, ...meaning].map((finding) => ({
    ...finding,
    severity: 'error',
    cause: finding.cause.replace('it is kept but has no effect', 'the trial is not run'),
  }));
}
