import { Square, WandSparkles } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { withValues } from '../../graph/address/ranges.ts';
import { resolveAddress } from '../../graph/address/resolve-address.ts';
import { METRICS } from '../../graph/model/trials.ts';
import { Thumbnail } from '../../preview/thumbnails/thumbnail.tsx';
import { type Comparison, describeTuning, isSuccess, USUAL_ROUNDS } from '../../trials/tune.ts';
import { decidingMetrics, type Subject } from '../../trials/verdict.ts';
import { describeMean } from '../../trials/wording.ts';
import { counted } from '../../values/wording.ts';
import { PassMark } from './results.tsx';
import { AimField } from './trial-setup.tsx';
import { applyValues, type ShownTrial } from './trial-state.ts';
import type { NamedRange } from './tunables.ts';
import { busyTuning, staleness, startTuning, type Tuning, tuningOf, useTunings } from './tuning.ts';

function statusOf(tuning: Tuning): string {
  const { stage, rounds, best } = tuning;
  if (stage === 'done') return describeTuning(tuning);
  if (stage === 'reporting') return 'Trying the best on fresh seeds…';
  return `Round ${Math.min(rounds + 1, USUAL_ROUNDS)} of ${USUAL_ROUNDS}: ${best?.isAccepted ? 'the expectations are met.' : 'nothing meets the expectations yet.'}`;
}

function FreshRows({
  subject,
  comparison: { before, after },
}: {
  readonly subject: Subject;
  readonly comparison: Comparison;
}): ReactNode {
  return (
    <tbody>
      <tr>
        <th colSpan={3} scope="rowgroup" className="soft">
          On {counted(after.seeds, 'fresh seed')}
        </th>
      </tr>
      {decidingMetrics(subject.trial).map((metric) => (
        <tr key={metric}>
          <th scope="row">{METRICS[metric].label}</th>
          {Object.entries({ before, after }).map(
            ([
              when,
              {
                metrics: { [metric]: reading },
              },
            ]) => (
              <td key={when}>
                {reading && describeMean(subject.project, metric, reading)} <PassMark passed={reading?.passed} />
              </td>
            ),
          )}
        </tr>
      ))}
    </tbody>
  );
}

function Found({
  tuning: { subject, ranges, best, comparison },
  isStale,
}: {
  readonly tuning: Tuning;
  readonly isStale: boolean;
}): ReactNode {
  const values = JSON.stringify(best?.values ?? {});
  const tuned = useMemo(() => withValues(subject.project, JSON.parse(values)), [subject, values]);
  return (
    <div className="found" data-stale={isStale}>
      <table className="metrics">
        <thead>
          <tr>
            <th>Number</th>
            <th>Before</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {ranges.map(({ address, label, present }) => (
            <tr key={address}>
              <th scope="row">{label}</th>
              <td>{present}</td>
              <td>{best?.values[address]}</td>
            </tr>
          ))}
        </tbody>
        {comparison && <FreshRows subject={subject} comparison={comparison} />}
      </table>
      <figure>
        <Thumbnail project={tuned} />
        <figcaption className="soft">The best so far</figcaption>
      </figure>
    </div>
  );
}

interface TuneProps {
  readonly shown: ShownTrial;
  readonly subject: Subject;
  readonly ranges: readonly NamedRange[];
}

/** It stays in the bar, so that a tuning can be stopped from any view. */
export function StopTuning(): ReactNode {
  const tuning = useTunings(busyTuning);
  if (!tuning) return null;
  return (
    <button type="button" className="button filled" onClick={tuning.stop}>
      <Square /> {tuning.stage === 'searching' ? 'Stop tuning' : 'Skip the check'}
    </button>
  );
}

export function TuneView({ shown, subject, ranges }: TuneProps): ReactNode {
  const tunings = useTunings();
  const isBusy = busyTuning(tunings) !== undefined;
  const tuning = tuningOf(tunings, subject);
  const isDone = tuning?.stage === 'done';
  const whyStale = isDone ? staleness(tuning, subject, ranges) : undefined;
  const found = isDone && !whyStale ? tuning.best : undefined;
  const isApplied = Object.entries(found?.values ?? {}).every(
    ([address, value]) => resolveAddress(subject.project, address).value === value,
  );
  return (
    <>
      <div className="trial-line">
        <span className="soft">Meet the expectations.</span>
        <AimField shown={shown} />
        <span className="spacer" />
        <button
          type="button"
          className={`button ${found ? 'filled' : 'primary'}`}
          disabled={ranges.length === 0 || isBusy}
          onClick={() => startTuning(subject, ranges)}
        >
          <WandSparkles /> Tune
        </button>
        {found && (
          <button
            type="button"
            className="button primary"
            disabled={isApplied}
            onClick={() => applyValues(found.values)}
          >
            {isApplied ? 'Applied' : 'Apply'}
          </button>
        )}
      </div>
      <div className="trial-line">
        {tuning && found && <PassMark passed={isSuccess(tuning)} />}
        {tuning ? (
          <strong role="status">{whyStale ?? statusOf(tuning)}</strong>
        ) : (
          <span className="soft">Tick the numbers that it may change, give their ranges, and press Tune.</span>
        )}
        {tuning && !isDone && <progress aria-label="Rounds done" value={tuning.rounds} max={USUAL_ROUNDS + 1} />}
      </div>
      {tuning?.best && <Found tuning={tuning} isStale={whyStale !== undefined} />}
    </>
  );
}
