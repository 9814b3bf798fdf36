import { Square, WandSparkles } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { withValues } from '../../graph/ranges.ts';
import { METRICS } from '../../graph/trials.ts';
import { counted } from '../../graph/wording.ts';
import { type Comparison, describeTuning, USUAL_ROUNDS } from '../../lab/trials/tune.ts';
import { decidingMetrics, type Subject } from '../../lab/trials/verdict.ts';
import { describeMean } from '../../lab/trials/wording.ts';
import { Thumbnail } from '../thumbnail.tsx';
import { PassMark } from './pass-mark.tsx';
import { AimField } from './trial-setup.tsx';
import { applyValues, type Shown } from './trial-state.ts';
import type { NamedRange } from './tunables.ts';
import { startTuning, type Tuning, useTuning } from './tuning.ts';

function statusOf({ stage, rounds, best, wasStopped = false, comparison }: Tuning): string {
  if (stage === 'done' && best) return describeTuning(best, wasStopped, comparison);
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

function Found({ tuning: { subject, ranges, best, comparison } }: { readonly tuning: Tuning }): ReactNode {
  const values = JSON.stringify(best?.values ?? {});
  const tuned = useMemo(() => withValues(subject.project, JSON.parse(values)), [subject, values]);
  return (
    <div className="found">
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
  readonly shown: Shown;
  readonly subject: Subject;
  readonly ranges: readonly NamedRange[];
}

export function TuneView({ shown, subject, ranges }: TuneProps): ReactNode {
  const tuning = useTuning((state) => (state.tuning?.subject.trial.id === subject.trial.id ? state.tuning : undefined));
  const found = tuning?.stage === 'done' ? tuning.best : undefined;
  const isApplied = Object.entries(found?.values ?? {}).every(([address, value]) =>
    ranges.some((range) => range.address === address && range.present === value),
  );
  return (
    <>
      <div className="trial-line">
        <span className="soft">Meet the expectations.</span>
        <AimField shown={shown} />
        <span className="spacer" />
        {tuning && !found ? (
          <button type="button" className="button filled" onClick={tuning.stop}>
            <Square /> Stop
          </button>
        ) : (
          <button
            type="button"
            className={`button ${found ? 'filled' : 'primary'}`}
            disabled={ranges.length === 0}
            onClick={() => startTuning(subject, ranges)}
          >
            <WandSparkles /> Tune
          </button>
        )}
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
        {found && <PassMark passed={found.isAccepted && tuning?.comparison?.after.passed !== false} />}
        {tuning ? (
          <strong role="status">{statusOf(tuning)}</strong>
        ) : (
          <span className="soft">Tick the numbers that it may change, give their ranges, and press Tune.</span>
        )}
        {tuning && !found && <progress aria-label="Rounds done" value={tuning.rounds} max={USUAL_ROUNDS + 1} />}
      </div>
      {tuning && <Found tuning={tuning} />}
    </>
  );
}
