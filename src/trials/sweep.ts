// A trial at every point of a grid of one or two numbers.
import { type Range, type Values, valuesAt, within, withValues } from '../graph/address/ranges.ts';
import type { Metric } from '../graph/model/trials.ts';
import type { Pool } from './pool.ts';
import { decidingMetrics, type Subject, seedsFrom, type Verdict, verdictOf } from './verdict.ts';

export interface Axis extends Range {
  readonly label: string;
  readonly ticks: readonly number[];
}

export interface SweepPoint {
  /** Its tick on each axis. */
  readonly place: readonly number[];
  readonly values: Values;
  /** Undefined until it has run. */
  readonly verdict?: Verdict;
}

export interface Sweep {
  readonly axes: readonly Axis[];
  readonly points: readonly SweepPoint[];
}

export const MOST_AXES = 2;
/** For a curve, and for each side of a heat map. */
const USUAL_STEPS = [21, 6];

export function planSweep(
  ranges: readonly (Range & { label: string })[],
  steps = USUAL_STEPS[ranges.length - 1]!,
): Sweep {
  const axes = ranges.map((range) => {
    const ticks = seedsFrom(0, steps).map((step) =>
      within(range, range.low + ((range.high - range.low) * step) / (steps - 1)),
    );
    return { ...range, ticks: [...new Set(ticks)] };
  });
  const places = axes.reduce<number[][]>(
    (before, { ticks }) => before.flatMap((place) => ticks.map((_, tick) => [...place, tick])),
    [[]],
  );
  const valuesOf = (place: number[]): Values =>
    valuesAt(
      axes,
      place.map((tick, axis) => axes[axis]!.ticks[tick]!),
    );
  return { axes, points: places.map((place) => ({ place, values: valuesOf(place) })) };
}

/** What a picture of a sweep shows, unless told otherwise. */
export function usualMetric({ trial }: Subject): Metric {
  return trial.aim?.metric ?? decidingMetrics(trial)[0] ?? 'contacts';
}

export async function runSweep(
  pool: Pool,
  subject: Subject,
  plan: Sweep,
  wanted: readonly Metric[],
  { signal, onPoint }: { signal?: AbortSignal; onPoint?(sofar: Sweep): void } = {},
): Promise<Sweep> {
  const { project, trial } = subject;
  const job = {
    trial,
    seeds: seedsFrom(1, trial.seeds),
    metrics: [...new Set([...wanted, ...decidingMetrics(trial)])],
  };
  let sweep = plan;
  const fill = async (point: SweepPoint, index: number): Promise<void> => {
    const samples = await pool.run({ ...job, project: withValues(project, point.values) }, { signal });
    sweep = { ...sweep, points: sweep.points.with(index, { ...point, verdict: verdictOf(subject, samples) }) };
    onPoint?.(sweep);
  };
  await pool.map(plan.points, fill);
  return sweep;
}
