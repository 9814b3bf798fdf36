// The one tuning that is under way or last ended. It goes on while its panel is closed.
import { create } from 'zustand';
import { ProjectError } from '../../graph/problem.ts';
import {
  type Best,
  type Comparison,
  compareOnFreshSeeds,
  requireAim,
  tune,
  USUAL_ROUNDS,
} from '../../lab/trials/tune.ts';
import type { Subject } from '../../lab/trials/verdict.ts';
import { workerPool } from '../../preview/running/worker-pool.ts';
import { useDocument } from '../../state/document.ts';
import { remark } from '../../state/messages.ts';
import type { NamedRange } from './tunables.ts';

export interface Tuning {
  readonly subject: Subject;
  readonly ranges: readonly NamedRange[];
  readonly stage: 'searching' | 'reporting' | 'done';
  readonly rounds: number;
  readonly best?: Best;
  readonly wasStopped?: boolean;
  readonly comparison?: Comparison;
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

useDocument.subscribe(({ generation }, before) => {
  if (generation !== before.generation) dropTuning();
});

export async function startTuning(subject: Subject, ranges: readonly NamedRange[]): Promise<void> {
  dropTuning();
  const dropped = dropping.signal;
  let tuning: Tuning = { subject, ranges, stage: 'searching', rounds: 0, stop: dropTuning };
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
    const reporting = begin('reporting');
    const comparison = await compareOnFreshSeeds(workerPool, subject, best.values, { signal: reporting }).catch(
      (failure: unknown) => (reporting.aborted ? undefined : Promise.reject(failure)),
    );
    update({ stage: 'done', comparison });
  } catch (failure) {
    dropTuning();
    if (!(failure instanceof ProjectError)) throw failure;
    remark(failure.message);
  }
}
