// Each trial's last tuning. One at a time is under way, and it goes on while its panel is closed.
import { create } from 'zustand';
import { refusalOf } from '../../graph/address/presets.ts';
import { valuesAt, withValues } from '../../graph/address/ranges.ts';
import { workerPool } from '../../preview/worker/worker-pool.ts';
import { useDocument } from '../../state/document.ts';
import { remark } from '../../state/messages.ts';
import { compareOnFreshSeeds, requireAim, type Tuned, tune, USUAL_ROUNDS } from '../../trials/tune.ts';
import type { Subject } from '../../trials/verdict.ts';
import { ProjectError } from '../../values/wording.ts';
import type { NamedRange } from './tunables.ts';
import { isSameSubject } from './use-runs.ts';

export interface Tuning extends Tuned {
  readonly subject: Subject;
  readonly ranges: readonly NamedRange[];
  /** The preset that it runs under. */
  readonly presetId: string | undefined;
  readonly stage: 'searching' | 'reporting' | 'done';
  readonly rounds: number;
  /** Ends the stage, and keeps what it has found. */
  stop(): void;
}

/** By the id that each one's trial had. One outlives its trial, which Undo may bring back. */
export const useTunings = create<ReadonlyMap<string, Tuning>>()(() => new Map());

let closing = new AbortController();

useDocument.subscribe(({ generation }, before) => {
  if (generation === before.generation) return;
  closing.abort();
  closing = new AbortController();
  useTunings.setState(new Map(), true);
});

function setTuning(trialId: string, tuning: Tuning | undefined): void {
  const tunings = new Map(useTunings.getState());
  if (tuning) tunings.set(trialId, tuning);
  else tunings.delete(trialId);
  useTunings.setState(tunings, true);
}

export function busyTuning(tunings: ReadonlyMap<string, Tuning>): Tuning | undefined {
  return [...tunings.values()].find(({ stage }) => stage !== 'done');
}

/** Whether all but the tuned numbers is as it was when the tuning began. */
function isOfSubject({ subject, ranges, presetId }: Tuning, now: Subject): boolean {
  const lowest = valuesAt(
    ranges,
    ranges.map(({ low }) => low),
  );
  const atLowest = ({ project, trial }: Subject): Subject => ({ project: withValues(project, lowest), trial });
  const canBeSet = refusalOf(() => withValues(now.project, lowest)) === undefined;
  return presetId === useDocument.getState().presetId && canBeSet && isSameSubject(atLowest(subject), atLowest(now));
}

/** A trial that has been given another id keeps its tuning. */
export function tuningOf(tunings: ReadonlyMap<string, Tuning>, now: Subject): Tuning | undefined {
  const isOrphan = ({ subject }: Tuning): boolean => !now.project.trials?.some(({ id }) => id === subject.trial.id);
  return (
    tunings.get(now.trial.id) ?? [...tunings.values()].find((tuning) => isOrphan(tuning) && isOfSubject(tuning, now))
  );
}

/** Why a tuning's values can no longer be offered, if they cannot. */
export function staleness(tuning: Tuning, now: Subject, ranges: readonly NamedRange[]): string | undefined {
  if (!isOfSubject(tuning, now)) return 'The project has changed since this was tuned. Tune again.';
  const isAllowed = ([address, value]: [string, number]): boolean =>
    ranges.some((range) => range.address === address && value >= range.low && value <= range.high);
  return Object.entries(tuning.best?.values ?? {}).every(isAllowed)
    ? undefined
    : 'These values are not within the ranges that are ticked now. Tune again.';
}

export async function startTuning(subject: Subject, ranges: readonly NamedRange[]): Promise<void> {
  const dropped = closing.signal;
  const show = (shown: Tuning | undefined): void => {
    if (!dropped.aborted) setTuning(subject.trial.id, shown);
  };
  let tuning: Tuning = {
    subject,
    ranges,
    presetId: useDocument.getState().presetId,
    stage: 'searching',
    rounds: 0,
    stop: () => undefined,
  };
  const update = (change: Partial<Tuning>): void => {
    tuning = { ...tuning, ...change };
    show(tuning);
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
    show(undefined);
    if (!(failure instanceof ProjectError)) throw failure;
    remark(failure.message);
  }
}
