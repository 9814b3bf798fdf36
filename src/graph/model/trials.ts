// What a trial can measure, and its defaults.

import { roleOf } from '../../nodes/catalogue.ts';
import type { Quantity } from '../../scene/quantity.ts';
import { withValueAt } from '../../values/json.ts';
import { appended } from '../edit/scene-edits.ts';
import { freshId } from './ids.ts';
import type { Expectation, Project, Trial } from './project.ts';

interface MetricInfo {
  readonly label: string;
  readonly help: string;
  readonly quantity: Quantity;
  readonly isMoreBetter?: boolean;
  readonly needs?: 'goal' | 'leader' | 'state';
  /** It is about agents leaving or being caught, so it is listed only where that can happen. */
  readonly isOutcome?: boolean;
  /** The version of the file format that first has it. */
  readonly since?: number;
}

const OUTCOME = { isOutcome: true, since: 2 };

const INFO = {
  left: {
    label: 'Left',
    help: 'The share of agents that leave, by a Leave node.',
    quantity: 'share',
    isMoreBetter: true,
    ...OUTCOME,
  },
  caught: { label: 'Caught', help: 'The share of agents that are caught.', quantity: 'share', ...OUTCOME },
  remaining: {
    label: 'Still there',
    help: 'The share of agents that have neither left nor been caught when the trial ends.',
    quantity: 'share',
    ...OUTCOME,
  },
  caughtSomething: {
    label: 'Caught something',
    help: 'The share of agents that catch at least one other.',
    quantity: 'share',
    isMoreBetter: true,
    ...OUTCOME,
  },
  catches: {
    label: 'Catches',
    help: 'How many others an agent catches.',
    quantity: 'count',
    isMoreBetter: true,
    ...OUTCOME,
  },
  timeToLeave: {
    label: 'Time to leave',
    help: 'How long those that leave have been in the scene.',
    quantity: 'seconds',
    ...OUTCOME,
  },
  timeToBeCaught: {
    label: 'Time to be caught',
    help: 'How long those that are caught have been in the scene.',
    quantity: 'seconds',
    isMoreBetter: true,
    ...OUTCOME,
  },
  timeToCatch: {
    label: 'Time to catch',
    help: 'How long those that catch something take to make their first catch.',
    quantity: 'seconds',
    ...OUTCOME,
  },
  reached: {
    label: 'Reached',
    help: 'The share of agents that reach the goal.',
    quantity: 'share',
    isMoreBetter: true,
    needs: 'goal',
  },
  timeToGoal: {
    label: 'Time to goal',
    help: 'From when an agent comes. One that never gets there counts the rest of the trial.',
    quantity: 'seconds',
    needs: 'goal',
  },
  contacts: { label: 'Contacts', help: 'How often an agent comes into contact with something.', quantity: 'count' },
  pathLength: { label: 'Path length', help: 'How far an agent travels.', quantity: 'length' },
  smoothness: {
    label: 'Smoothness',
    help: '1 for a straight line, and 0.5 for turning 90 degrees a second.',
    quantity: 'share',
    isMoreBetter: true,
  },
  clearance: {
    label: 'Least clearance',
    help: 'The narrowest gap between an agent and an obstacle or a wall.',
    quantity: 'length',
    isMoreBetter: true,
  },
  stuck: {
    label: 'Stuck',
    help: 'The share of agents that at some time stay within their own width of one spot for 2 s.',
    quantity: 'share',
  },
  order: {
    label: 'Order',
    help: '1 when all head one way, and near 0 when they head every way.',
    quantity: 'share',
    isMoreBetter: true,
  },
  spread: { label: 'Spread', help: 'How far the agents are from their middle.', quantity: 'length' },
  leaderDistance: {
    label: 'Leader distance',
    help: 'How far an agent is from the leader.',
    quantity: 'length',
    needs: 'leader',
  },
  overlap: {
    label: 'Worst overlap',
    help: 'The deepest that an agent sinks into another: 0 if they only touch, and 1 if they are on the same spot.',
    quantity: 'share',
    since: 2,
  },
  reachedState: {
    label: 'Reached state',
    help: "The share of agents that are ever in the trial's state.",
    quantity: 'share',
    isMoreBetter: true,
    needs: 'state',
  },
  timeInState: {
    label: 'Time in state',
    help: "How long an agent is in the trial's state, in all.",
    quantity: 'seconds',
    needs: 'state',
  },
} satisfies Record<string, MetricInfo>;

export type Metric = keyof typeof INFO;
export const METRICS: Readonly<Record<Metric, MetricInfo>> = INFO;
export const METRIC_NAMES = Object.keys(METRICS) as Metric[];

export const TRIAL_DEFAULTS = { seconds: 30, seeds: 20 };

/** A checked trial, with its defaults filled in. */
export interface FullTrial {
  readonly id: string;
  readonly groups: readonly string[];
  readonly seconds: number;
  readonly seeds: number;
  /** Its usual radius depends on the agents of each run, so that is not filled in. */
  readonly goal?: Trial['goal'];
  readonly leader?: string;
  readonly state?: string;
  readonly expect: readonly (readonly [Metric, Expectation])[];
  /** What tuning improves once the expectations are met. With a sign of -1, more is better. */
  readonly aim?: { readonly metric: Metric; readonly sign: 1 | -1 };
}

export function fullTrial(trial: Trial): FullTrial {
  const { id, group, goal, leader, state, expect = {}, minimize, maximize } = trial;
  const aimedAt = (minimize ?? maximize) as Metric | undefined;
  return {
    id,
    groups: [group].flat(),
    seconds: trial.seconds ?? TRIAL_DEFAULTS.seconds,
    seeds: trial.seeds ?? TRIAL_DEFAULTS.seeds,
    goal,
    leader,
    state,
    expect: Object.entries(expect) as [Metric, Expectation][],
    aim: aimedAt && { metric: aimedAt, sign: minimize ? 1 : -1 },
  };
}

/** Whether some brain has a Leave or a Catch. */
export function hasOutcomes({ brains = [] }: Project): boolean {
  return brains.some(({ nodes }) => nodes?.some((node) => roleOf(node) === 'leave' || roleOf(node) === 'catch'));
}

/** All that a trial can measure in a project, with any that it names. */
export function metricsOf({ project, trial }: { readonly project: Project; readonly trial: FullTrial }): Metric[] {
  const isNamed = (metric: Metric): boolean =>
    trial.aim?.metric === metric || trial.expect.some(([name]) => name === metric);
  return METRIC_NAMES.filter((metric) => {
    const { needs, isOutcome } = METRICS[metric];
    if (isOutcome) return hasOutcomes(project) || isNamed(metric);
    return !needs || trial[needs] !== undefined;
  });
}

/** The trial that suits a group: that some of it get away if they can leave, or else that it reaches the target untouched. */
function firstTrial(project: Project, group: string, target: string | undefined): Trial {
  const brainId = project.scene?.groups?.find(({ id }) => id === group)?.brain;
  const nodes = project.brains?.find(({ id }) => id === brainId)?.nodes ?? [];
  if (nodes.some((node) => roleOf(node) === 'leave'))
    return { id: 'survival', group, expect: { left: { atLeast: 0.3, atMost: 0.5 }, remaining: { atMost: 0.2 } } };
  const untouched = { contacts: { atMost: 0.05 } };
  if (!target) return { id: 'trial', group, expect: untouched };
  return {
    id: 'reach',
    group,
    goal: { target },
    expect: { reached: { atLeast: 0.95 }, ...untouched },
    minimize: 'timeToGoal',
  };
}

export function withNewTrial(project: Project, group: string, target: string | undefined): Project {
  const trial = firstTrial(project, group, target);
  return appended(project, ['trials'], { ...trial, id: freshId(trial.id, project.trials ?? []) });
}

/** With undefined, the trail is drawn by the preview's own settings again. */
export function withPreviewedTrial(project: Project, id: string | undefined): Project {
  const preview = withValueAt(project.preview ?? {}, ['trial'], id);
  return withValueAt(project, ['preview'], Object.keys(preview).length > 0 ? preview : undefined);
}

/** The trial whose runs the preview draws, if it is set to draw one's. */
export function previewedTrial({ trials, preview }: Project): Trial | undefined {
  return trials?.find(({ id }) => id === preview?.trial);
}
