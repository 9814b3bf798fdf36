// Differential evolution, of the kind called current-to-best. Each round ends before the next begins, so the result does
// not depend on which worker finishes first.

import { type Range, type Values, valuesAt, within, withValues } from '../graph/address/ranges.ts';
import { metricsOf } from '../graph/model/trials.ts';
import { keyOf, Random } from '../math/random.ts';
import { ProjectError } from '../values/wording.ts';
import type { SeedResult } from './job.ts';
import type { Pool, RunOptions } from './pool.ts';
import {
  compareScores,
  decidingMetrics,
  riskOf,
  type Score,
  type Subject,
  scoreOf,
  seedsFrom,
  type Verdict,
  verdictOf,
} from './verdict.ts';

export interface Best {
  readonly values: Values;
  /** It meets the expectations on the trial's seeds, and on the larger set too. */
  readonly isAccepted: boolean;
  /** These are the project's own values. */
  readonly isUnchanged: boolean;
}

export interface TuneWatcher {
  readonly signal?: AbortSignal;
  onRound?(done: number, best: Best): void;
}

interface Candidate {
  readonly point: readonly number[];
  readonly samples: readonly SeedResult[];
  /** Once it has been checked, its miss and its risk are those of the larger set. */
  score: Score;
}

export const USUAL_ROUNDS = 14;
/** The check and the report each use this many times the trial's seeds. */
const MORE_SEEDS = 4;
const FIRST_FRESH_SEED = 1_000_001;
/** A child is tried on this share of the seeds first, and dropped if its parent does better there. */
const HEAT_SHARE = 0.25;
const CHECKS_PER_ROUND = 2;
const CROSSOVER = 0.9;
const STRIDE = [0.4, 0.9] as const;

const byScore = (first: Candidate, second: Candidate): number => compareScores(first.score, second.score);

class Evolution {
  private readonly pool: Pool;
  private readonly subject: Subject;
  private readonly ranges: readonly Range[];
  private readonly options: RunOptions;
  private readonly random = new Random(keyOf(1, 'tune'));
  private members: Candidate[] = [];
  /** With its score on the larger set. */
  private accepted?: { readonly candidate: Candidate; readonly score: Score };

  constructor(pool: Pool, subject: Subject, ranges: readonly Range[], signal: AbortSignal | undefined) {
    this.pool = pool;
    this.subject = subject;
    this.ranges = ranges;
    this.options = { signal };
  }

  /** Undefined until the first round has run. */
  get best(): Best | undefined {
    const { point } = this.accepted?.candidate ?? this.members.toSorted(byScore)[0] ?? {};
    const isUnchanged = this.ranges.every(({ present }, at) => present === point?.[at]);
    return point && { values: valuesAt(this.ranges, point), isAccepted: this.accepted !== undefined, isUnchanged };
  }

  get isSafe(): boolean {
    return this.accepted?.score.risk === 0;
  }

  async round(): Promise<void> {
    const { members } = this;
    this.members = await Promise.all(
      members.length > 0
        ? members.map((parent) => this.contest(parent, this.childOf(parent)))
        : this.firstPoints().map((point) => this.candidateAt(point, [])),
    );
    // The project's own values are the ones to beat.
    if (members.length === 0) await this.check(this.members[0]!);
    for (let checks = 0; checks < CHECKS_PER_ROUND; checks++) await this.check(this.members.toSorted(byScore)[0]!);
  }

  /** The project's own values, and a Latin hypercube: each range is cut into equal parts, with one point in each. */
  private firstPoints(): number[][] {
    const { ranges, random } = this;
    const count = Math.min(30, 8 + ranges.length);
    const columns = ranges.map((range) =>
      seedsFrom(0, count)
        .map((part) => ({ order: random.between(0, 1), share: random.between(part, part + 1) / count }))
        .sort((first, second) => first.order - second.order)
        .map(({ share }) => within(range, range.low + share * (range.high - range.low))),
    );
    const own = ranges.map(({ present, low, high }) => Math.max(low, Math.min(high, present)));
    return [own, ...seedsFrom(0, count).map((index) => columns.map((column) => column[index]!))];
  }

  private childOf(parent: Candidate): number[] {
    const { members, ranges, random } = this;
    const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random.between(0, items.length))]!;
    const leader = members.toSorted(byScore)[0]!;
    const first = pick(members.filter((member) => member !== parent));
    const second = pick(members.filter((member) => member !== parent && member !== first));
    const [stride, sureToChange] = [random.between(...STRIDE), pick(ranges)];
    return ranges.map((range, at) => {
      const own = parent.point[at]!;
      if (range !== sureToChange && random.between(0, 1) > CROSSOVER) return own;
      const wanted = own + stride * (leader.point[at]! - own + first.point[at]! - second.point[at]!);
      // Past an end it goes halfway there, or all would pile up on that end.
      const bounded = Math.max(range.low, Math.min(range.high, wanted));
      return within(range, bounded === wanted ? wanted : (own + bounded) / 2);
    });
  }

  private run(point: readonly number[], firstSeed: number, count: number): Promise<SeedResult[]> {
    const { project, trial } = this.subject;
    const job = { project: withValues(project, valuesAt(this.ranges, point)), trial, metrics: decidingMetrics(trial) };
    return this.pool.run({ ...job, seeds: seedsFrom(firstSeed, count) }, this.options);
  }

  private async candidateAt(point: readonly number[], known: readonly SeedResult[]): Promise<Candidate> {
    const samples = [...known, ...(await this.run(point, known.length + 1, this.subject.trial.seeds - known.length))];
    return { point, samples, score: scoreOf(this.subject, samples) };
  }

  private async contest(parent: Candidate, point: readonly number[]): Promise<Candidate> {
    const { subject } = this;
    const heat = await this.run(point, 1, Math.ceil(subject.trial.seeds * HEAT_SHARE));
    const { miss, cost } = scoreOf(subject, parent.samples.slice(0, heat.length));
    if (compareScores(scoreOf(subject, heat), { ...parent.score, miss: Math.max(miss, parent.score.miss), cost }) > 0)
      return parent;
    const child = await this.candidateAt(point, heat);
    return byScore(child, parent) <= 0 ? child : parent;
  }

  /** One that only suits the trial's own seeds, or only just passes, loses its lead here. */
  private async check(candidate: Candidate): Promise<void> {
    const { subject, accepted } = this;
    const { miss, risk } = candidate.score;
    if (risk !== undefined || miss > 0 || (accepted && byScore(candidate, accepted.candidate) >= 0)) return;
    const { seeds } = subject.trial;
    const others = await this.run(candidate.point, seeds + 1, MORE_SEEDS * seeds);
    const score = { ...scoreOf(subject, others), risk: riskOf(subject, others) };
    candidate.score = { ...score, cost: candidate.score.cost };
    if (score.miss === 0 && (!accepted || compareScores(score, accepted.score) < 0))
      this.accepted = { candidate, score };
  }
}

export function requireAim({ trial }: Subject): void {
  if (decidingMetrics(trial).length === 0)
    throw new ProjectError('The trial expects nothing and improves nothing, so there is nothing to tune for.');
}

/** When it is aborted, it gives its best so far, if it has one. */
export async function tune(
  pool: Pool,
  subject: Subject,
  ranges: readonly Range[],
  rounds: number,
  { signal, onRound }: TuneWatcher = {},
): Promise<Best | undefined> {
  const evolution = new Evolution(pool, subject, ranges, signal);
  try {
    for (let done = 1; done <= rounds && (subject.trial.aim || !evolution.isSafe); done++) {
      await evolution.round();
      onRound?.(done, evolution.best!);
    }
  } catch (failure) {
    if (!signal?.aborted) throw failure;
  }
  return evolution.best;
}

export interface Comparison {
  readonly before: Verdict;
  readonly after: Verdict;
}

export function freshSeeds({ trial }: Subject): number[] {
  return seedsFrom(FIRST_FRESH_SEED, MORE_SEEDS * trial.seeds);
}

/** On seeds that no tuning has seen. Undefined if it is aborted. */
export async function compareOnFreshSeeds(
  pool: Pool,
  subject: Subject,
  values: Values,
  options?: RunOptions,
): Promise<Comparison | undefined> {
  const { project, trial } = subject;
  const judge = async (judged: Subject): Promise<Verdict> =>
    verdictOf(judged, await pool.run({ ...judged, seeds: freshSeeds(subject), metrics: metricsOf(subject) }, options));
  try {
    const [before, after] = await Promise.all([judge(subject), judge({ project: withValues(project, values), trial })]);
    return { before, after };
  } catch (failure) {
    if (options?.signal?.aborted) return undefined;
    throw failure;
  }
}

export interface Tuned {
  readonly best?: Best;
  readonly wasStopped?: boolean;
  readonly comparison?: Comparison;
}

export function isSuccess({ best, comparison }: Tuned): boolean {
  return best?.isAccepted === true && comparison?.after.passed !== false;
}

export function describeTuning({ best, wasStopped, comparison }: Tuned): string {
  if (!best) return 'Stopped before anything had been tried.';
  if (!best.isAccepted && wasStopped) return 'Stopped before any values met the expectations. These came closest.';
  if (!best.isAccepted) return 'The expectations could not be met within these ranges. These values came closest.';
  if (comparison?.after.passed === false)
    return 'These values met the expectations while tuning, but miss them on fresh seeds. Give the trial more seeds, and tune again.';
  const verdict = best.isUnchanged ? "Nothing beat the project's own values, which meet" : 'These values meet';
  return `${wasStopped ? 'Stopped. ' : ''}${verdict} the expectations.`;
}
