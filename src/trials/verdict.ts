// From the runs of a trial to its means, its intervals, and whether it passes.

import type { Expectation, Project } from '../graph/model/project.ts';
import { type FullTrial, METRICS, type Metric, metricsOf } from '../graph/model/trials.ts';
import { fullScene } from '../scene/defaults.ts';
import { followsScale } from '../scene/quantity.ts';
import type { SeedResult } from './job.ts';
import type { Pool, RunOptions } from './pool.ts';

/** A trial, and the project that it is put to. */
export interface Subject {
  readonly project: Project;
  readonly trial: FullTrial;
}

export interface Reading extends Expectation {
  readonly mean: number;
  /** The 95% confidence interval of the mean. One seed gives none. */
  readonly interval?: readonly [low: number, high: number];
  /** Only if something is expected of it. */
  readonly passed?: boolean;
}

export interface Verdict {
  readonly passed: boolean;
  readonly seeds: number;
  readonly metrics: Readonly<Partial<Record<Metric, Reading>>>;
  /** The worst first. Empty if the trial neither expects nor aims at anything. */
  readonly worstSeeds: readonly (SeedResult & { readonly passed: boolean })[];
}

/** Less is better. Each counts only where those before it are equal. */
export interface Score {
  /** How far it is from the expectations, in all. Zero when it meets them. */
  readonly miss: number;
  /** How far it would be if each mean were two standard errors off. Left out, it has not been looked into. */
  readonly risk?: number;
  readonly cost: number;
}

const WORST_SEEDS = 5;
const Z = 1.96;
/** Student's t for 95%, from one degree of freedom on. */
const FIRST_T = [12.706, 4.303, 3.182, 2.776, 2.571];
/** A mean that is on its bound but for rounding meets it. */
const ROUNDING = 1e-12;

export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

function meanOf(samples: readonly SeedResult[], metric: Metric): number {
  return samples.reduce((total, { values }) => total + values[metric]!, 0) / samples.length;
}

function standardError(samples: readonly SeedResult[], metric: Metric): number {
  const mean = meanOf(samples, metric);
  const squares = samples.reduce((total, { values }) => total + (values[metric]! - mean) ** 2, 0);
  return Math.sqrt(squares / (samples.length - 1) / samples.length);
}

function studentsT(freedom: number): number {
  return FIRST_T[freedom - 1] ?? Z + 2.37 / freedom + 3.3 / freedom ** 2;
}

/** For one agent, each of these is a yes or a no. */
const YES_OR_NO: readonly Metric[] = [
  'reached',
  'reachedState',
  'stuck',
  'left',
  'caught',
  'remaining',
  'caughtSomething',
];

/** Wilson's where each run is a yes or a no, so that 20 of 20 is not taken for certainty. Otherwise Student's. */
function intervalOf(samples: readonly SeedResult[], metric: Metric): Reading['interval'] {
  const [count, mean] = [samples.length, meanOf(samples, metric)];
  if (count < 2) return undefined;
  // The rule of three: what was never seen may still happen this often.
  if (metric === 'contacts' && mean === 0) return [0, 3 / count];
  const isYesOrNo = YES_OR_NO.includes(metric) && samples.every(({ values }) => Number.isInteger(values[metric]));
  const weight = isYesOrNo ? Z ** 2 / count : 0;
  const middle = (mean + weight / 2) / (1 + weight);
  const half = isYesOrNo
    ? Math.sqrt(weight * (mean * (1 - mean) + weight / 4)) / (1 + weight)
    : studentsT(count - 1) * standardError(samples, metric);
  return [Math.max(0, middle - half), Math.min(METRICS[metric].quantity === 'share' ? 1 : Infinity, middle + half)];
}

/** As a share of the bound, or of `unit` if the bound is smaller than that. */
function shortfall(value: number, { atLeast = value, atMost = value }: Expectation, unit = 1): number {
  const nearest = value < atLeast ? atLeast : Math.min(value, atMost);
  const share = Math.abs(value - nearest) / Math.max(Math.abs(nearest), unit);
  return share > ROUNDING ? share : 0;
}

function missOf({ project, trial }: Subject, valueFor: (metric: Metric) => number): number {
  const unitOf = (metric: Metric): number => (followsScale(METRICS[metric].quantity) ? fullScene(project).scale : 1);
  return trial.expect.reduce(
    (total, [metric, bounds]) => total + shortfall(valueFor(metric), bounds, unitOf(metric)),
    0,
  );
}

export function scoreOf(subject: Subject, samples: readonly SeedResult[]): Score {
  const { aim } = subject.trial;
  return {
    miss: missOf(subject, (metric) => meanOf(samples, metric)),
    cost: aim ? aim.sign * meanOf(samples, aim.metric) : 0,
  };
}

export function riskOf(subject: Subject, samples: readonly SeedResult[]): number {
  const off = (errors: number): number =>
    missOf(subject, (metric) => meanOf(samples, metric) + errors * standardError(samples, metric));
  return off(-2) + off(2);
}

export function compareScores(first: Score, second: Score): number {
  return first.miss - second.miss || (first.risk ?? 0) - (second.risk ?? 0) || first.cost - second.cost;
}

export function verdictOf(subject: Subject, samples: readonly SeedResult[]): Verdict {
  const { project, trial } = subject;
  const readingOf = (metric: Metric): Reading => {
    const expect = trial.expect.filter(([other]) => other === metric);
    const passed = scoreOf({ project, trial: { ...trial, expect } }, samples).miss === 0;
    return {
      mean: meanOf(samples, metric),
      interval: intervalOf(samples, metric),
      ...(expect[0] && { ...expect[0][1], passed }),
    };
  };
  const worst = samples
    .map((sample) => ({ ...sample, ...scoreOf(subject, [sample]) }))
    .sort((first, second) => compareScores(second, first) || first.seed - second.seed);
  return {
    passed: scoreOf(subject, samples).miss === 0,
    seeds: samples.length,
    metrics: Object.fromEntries(
      (Object.keys(samples[0]!.values) as Metric[]).map((metric) => [metric, readingOf(metric)]),
    ),
    worstSeeds: worst
      .slice(0, decidingMetrics(trial).length > 0 ? WORST_SEEDS : 0)
      .map(({ seed, miss, values }) => ({ seed, passed: miss === 0, values })),
  };
}

/** Those that decide a score. */
export function decidingMetrics({ expect, aim }: FullTrial): Metric[] {
  return [...new Set([...expect.map(([metric]) => metric), ...(aim ? [aim.metric] : [])])];
}

export async function runTrial(pool: Pool, subject: Subject, options?: RunOptions): Promise<Verdict> {
  const { trial } = subject;
  return verdictOf(
    subject,
    await pool.run({ ...subject, seeds: seedsFrom(1, trial.seeds), metrics: metricsOf(subject) }, options),
  );
}
