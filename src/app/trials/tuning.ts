// The one tuning that is under way or last ended. It goes on while its panel is closed.
import { create } from 'zustand';
import { refusalOf } from '../../graph/presets.ts';
import { ProjectError } from '../../graph/problem.ts';
import { valuesAt, withValues } from '../../graph/ranges.ts';
import { compareOnFreshSeeds, requireAim, type Tuned, tune, USUAL_ROUNDS } from '../../lab/trials/tune.ts';
import type { Subject } from '../../lab/trials/verdict.ts';
import { workerPool } from '../../preview/running/worker-pool.ts';
import { useDocument } from '../../state/document.ts';
import { remark } from '../../state/messages.ts';
import type { NamedRange } from './tunables.ts';
import { keyOf } from './use-runs.ts';

export interface Tuning extends Tuned {
  readonly subject: Subject;
  readonly ranges: readonly NamedRange[];
  /** Its trial's place in the list, and the preset that it runs under. */
  readonly index: number;
  readonly presetId: string | undefined;
  readonly stage: 'searching' | 'reporting' | 'done';
  readonly rounds: number;
  /** Ends the stage, and keeps what it has found. */
  stop(): void;
}

export const useTuning = create<{ readonly tuning?: Tuning }>()(() => ({}));

let dropping = new AbortController();

function dropTuning(): void {
  dropping.abort();
  dropping = new AbortController();
  useTuning.setState({ tuning: undefined });
}

useDocument.subscribe(({ generation, committed }, before) => {
  const hasLostTrial = (committed.trials?.length ?? 0) < (before.committed.trials?.length ?? 0);
  if (generation !== before.generation || hasLostTrial) dropTuning();
});

/** Whether all but the tuned numbers is as it was when the tuning began. */
export function stillHolds({ subject, ranges, presetId }: Tuning, now: Subject): boolean {
  const lowest = valuesAt(
    ranges,
    ranges.map(({ low }) => low),
  );
  const keyFor = ({ project, trial }: Subject): string => keyOf({ project: withValues(project, lowest), trial });
  const canBeSet = refusalOf(() => withValues(now.project, lowest)) === undefined;
  return presetId === useDocument.getState().presetId && canBeSet && keyFor(subject) === keyFor(now);
}

export async function startTuning(subject: Subject, ranges: readonly NamedRange[], index: number): Promise<void> {
  dropTuning();
  const dropped = dropping.signal;
  let tuning: Tuning = {
    subject,
    ranges,
    index,
    presetId: useDocument.getState().presetId,
    stage: 'searching',
    rounds: 0,
    stop: dropTuning,
  };
  const update = (change: Partial<Tuning>): void => {
    tuning = { ...tuning, ...change };
    if (!dropped.aborted) useTuning.setState({ tuning });
  };
  const begin = (stage: Tuning['stage']): AbortSignal => {
    const stopping = new AbortController();
    update({ stage, stop: () => stopping.abort() });
    return AbortSignal.any([dropped, stopping.signal]);
  };
  try {
    requireAim(subject);
    const signal = begin('searching');
    const best = await tune(workerPool, subject, ranges, USUAL_ROUNDS, {
      signal,
      onRound: (rounds, sofar) => update({ rounds, best: sofar }),
    });
    update({ best, wasStopped: signal.aborted });
    const comparison =
      best && (await compareOnFreshSeeds(workerPool, subject, best.values, { signal: begin('reporting') }));
    update({ stage: 'done', comparison });
  } catch (failure) {
    dropTuning();
    if (!(failure instanceof ProjectError)) throw failure;
    remark(failure.message);
  }
}
