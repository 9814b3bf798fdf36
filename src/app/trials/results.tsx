import { CircleCheck, CircleX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Expectation, Trial } from '../../graph/model/project.ts';
import { fullTrial, METRICS, type Metric, metricsOf } from '../../graph/model/trials.ts';
import { workerPool } from '../../preview/worker/worker-pool.ts';
import { fullScene } from '../../scene/defaults.ts';
import { bornWithin } from '../../scene/spawning.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { runTrial, type Subject, type Verdict } from '../../trials/verdict.ts';
import { describeInterval, describeMean } from '../../trials/wording.ts';
import { Callout } from '../../ui/callout.tsx';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { withValueAt } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { counted } from '../../values/wording.ts';
import { openRun, type ShownTrial, trialEditor } from './trial-state.ts';
import { useRuns } from './use-runs.ts';

const OF_FLOCKS: readonly Metric[] = ['order', 'spread'];
const SIDES = { atLeast: 'at least', atMost: 'at most' };

export function PassMark({ passed }: { readonly passed: boolean | undefined }): ReactNode {
  if (passed === undefined) return null;
  const Icon = passed ? CircleCheck : CircleX;
  return (
    <Icon
      className="pass-mark"
      data-passed={passed}
      role="img"
      aria-hidden={false}
      aria-label={passed ? 'Passes' : 'Fails'}
    />
  );
}

function BoundField({
  shown,
  metric,
  side,
  mean = 0,
}: {
  readonly shown: ShownTrial;
  readonly metric: Metric;
  readonly side: keyof Expectation;
  readonly mean?: number;
}): ReactNode {
  const { label, quantity } = METRICS[metric];
  const bounds = shown.trial.expect?.[metric];
  const withoutEmpty = (trial: Trial): Trial =>
    Object.keys(trial.expect?.[metric] ?? {}).length > 0 ? trial : withValueAt(trial, ['expect', metric], undefined);
  return (
    <td data-empty={bounds?.[side] === undefined}>
      <NumberField
        label=""
        name={`${label} ${SIDES[side]}`}
        value={bounds?.[side] ?? Infinity}
        fallback={Infinity}
        firstLimit={mean}
        min={0}
        max={quantity === 'share' ? 1 : limits.largest}
        {...fieldMeasure(quantity === 'count' ? 'share' : quantity, fullScene(shown.project))}
        unit=""
        {...trialEditor(shown, ['expect', metric, side], withoutEmpty)}
      />
    </td>
  );
}

/** It is there even while the trial cannot run, since a bound may be the reason. */
export function MetricTable({ shown, verdict }: { readonly shown: ShownTrial; readonly verdict?: Verdict }): ReactNode {
  const measured = fullScene(shown.project).groups.filter(({ id }) => [shown.trial.group].flat().includes(id));
  const isFlock = measured.reduce((total, group) => total + bornWithin(group, Infinity), 0) > 1;
  const isOfInterest = (metric: Metric): boolean =>
    isFlock || !OF_FLOCKS.includes(metric) || shown.trial.expect?.[metric] !== undefined;
  return (
    <table className="metrics">
      <thead>
        <tr>
          <th>Metric</th>
          <th>Mean</th>
          <th>95% interval</th>
          <th>At least</th>
          <th>At most</th>
        </tr>
      </thead>
      <tbody>
        {metricsOf({ project: shown.project, trial: fullTrial(shown.trial) })
          .filter(isOfInterest)
          .map((metric) => {
            const reading = verdict?.metrics[metric];
            return (
              <tr key={metric}>
                <th scope="row" title={METRICS[metric].help}>
                  {METRICS[metric].label} <PassMark passed={reading?.passed} />
                </th>
                <td className="reading">{reading && describeMean(shown.project, metric, reading)}</td>
                <td className="reading soft">{reading && describeInterval(reading)}</td>
                <BoundField shown={shown} metric={metric} side="atLeast" mean={reading?.mean} />
                <BoundField shown={shown} metric={metric} side="atMost" mean={reading?.mean} />
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}

export function Results({ shown, subject }: { readonly shown: ShownTrial; readonly subject: Subject }): ReactNode {
  const [done, setDone] = useState(0);
  const { result, isCurrent, failure } = useRuns<Verdict>({ subject }, (signal) => {
    setDone(0);
    return runTrial(workerPool, subject, { signal, onRuns: ({ length }) => setDone((before) => before + length) });
  });
  const { seeds, expect } = subject.trial;
  const verdict = isCurrent ? result : undefined;
  const outcome = expect.length === 0 ? 'Expects nothing yet' : verdict?.passed ? 'Passes' : 'Fails';
  if (failure) return <Callout severity="error">{failure}</Callout>;
  return (
    <div data-stale={!isCurrent}>
      <div className="trial-line">
        {expect.length > 0 && <PassMark passed={verdict?.passed} />}
        <strong role="status">{verdict ? `${outcome} (${counted(seeds, 'seed')} run)` : 'Running…'}</strong>
        {!verdict && <progress aria-label="Seeds run" value={done} max={seeds} />}
        <span className="spacer" />
        {verdict?.worstSeeds[0] && <span className="soft">Worst seeds</span>}
        {verdict?.worstSeeds.map(({ seed, passed }) => (
          <button
            key={seed}
            type="button"
            className="chip seed"
            data-passed={passed}
            aria-label={`Open seed ${seed}`}
            aria-pressed={seed === fullScene(shown.project).seed}
            title="Opens this run in the preview."
            onClick={() => openRun(subject, seed)}
          >
            {seed}
          </button>
        ))}
      </div>
      <MetricTable shown={shown} verdict={result} />
    </div>
  );
}
