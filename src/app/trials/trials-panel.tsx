import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { presetTitle } from '../../graph/address/presets.ts';
import { workerPool } from '../../preview/worker/worker-pool.ts';
import { useDocument } from '../../state/document.ts';
import { switchPreset } from '../../state/project-actions.ts';
import { useSoloTitle } from '../../state/solo.ts';
import type { Subject } from '../../trials/verdict.ts';
import { Callout } from '../../ui/callout.tsx';
import { Segments } from '../../ui/fields/segments.tsx';
import { SelectField } from '../../ui/fields/select-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { quote } from '../../values/wording.ts';
import { RangeList } from './range-list.tsx';
import { MetricTable, Results } from './results.tsx';
import { SweepView } from './sweep-view.tsx';
import { TrialSetup } from './trial-setup.tsx';
import {
  addTrial,
  changeTrial,
  type ShownTrial,
  subjectOf,
  type TrialView,
  useShownTrial,
  useTrials,
} from './trial-state.ts';
import { rangesOf, tunablesOf } from './tunables.ts';
import { StopTuning, TuneView } from './tune-view.tsx';
import './trials.css';

const VIEWS = [
  { value: 'results', label: 'Results' },
  { value: 'sweep', label: 'Sweep' },
  { value: 'tune', label: 'Tune' },
];

export function TrialBar(): ReactNode {
  const shown = useShownTrial();
  const view = useTrials((state) => state.view);
  if (!shown)
    return (
      <>
        <span className="spacer" />
        <StopTuning />
      </>
    );
  const choose = (index: string): void => {
    const preset = shown.project.trials?.[Number(index)]?.preset;
    useTrials.setState({ index: Number(index) });
    if (shown.project.presets?.some(({ id }) => id === preset)) switchPreset(preset);
  };
  const options = shown.project.trials?.map(({ id }, index) => ({ value: String(index), label: id })) ?? [];
  return (
    <>
      <div className="trial-choice">
        <SelectField label="Trial" value={String(shown.index)} options={options} onChange={choose} />
      </div>
      <IconButton icon={Plus} label="Add a trial" onClick={addTrial} />
      <IconButton icon={Trash2} label="Delete the trial" onClick={() => changeTrial(shown, () => undefined)} />
      <span className="spacer" />
      <StopTuning />
      <Segments
        label="What to do"
        value={view}
        options={VIEWS}
        onChange={(chosen) => useTrials.setState({ view: chosen as TrialView })}
      />
    </>
  );
}

function SoloWarning(): ReactNode {
  const solo = useSoloTitle();
  return (
    solo && <Callout severity="warning">The preview is running {solo} alone. A trial runs the whole brain.</Callout>
  );
}

function Varying({
  shown,
  subject,
  view,
}: {
  readonly shown: ShownTrial;
  readonly subject: Subject;
  readonly view: TrialView;
}): ReactNode {
  const tunables = tunablesOf(shown);
  const ranges = rangesOf(shown, tunables);
  const main = (): ReactNode => {
    if (typeof ranges === 'string') return <Callout severity="warning">{ranges}</Callout>;
    if (view === 'tune') return <TuneView shown={shown} subject={subject} ranges={ranges} />;
    if (ranges.length > 0) return <SweepView subject={subject} ticked={ranges} />;
    return <p className="trial-line soft">Tick one number for a curve, or two for a heat map.</p>;
  };
  return (
    <>
      <div className="trial-side">
        <RangeList shown={shown} tunables={tunables} />
      </div>
      <div className="trial-main">
        <SoloWarning />
        {main()}
      </div>
    </>
  );
}

function Measuring({ shown, subject }: { readonly shown: ShownTrial; readonly subject: Subject | string }): ReactNode {
  return (
    <>
      <div className="trial-side">
        <TrialSetup shown={shown} />
      </div>
      <div className="trial-main">
        <SoloWarning />
        {typeof subject === 'string' ? (
          <>
            <Callout severity="warning">{subject}</Callout>
            <MetricTable shown={shown} />
          </>
        ) : (
          <Results shown={shown} subject={subject} />
        )}
      </div>
    </>
  );
}

export function TrialsPanel(): ReactNode {
  const shown = useShownTrial();
  const view = useTrials((state) => state.view);
  const generation = useDocument((state) => state.generation);
  const presetId = useDocument((state) => state.presetId);
  useEffect(() => () => workerPool.rest(), []);
  if (!shown)
    return (
      <div className="panel no-trials">
        <p className="soft">
          A trial says what the brain must do, and checks that on many seeds. Scurry can then find the weights that pass
          it.
        </p>
        <button type="button" className="button primary" onClick={addTrial}>
          <Plus /> Add a trial
        </button>
      </div>
    );
  const wanted = shown.project.presets?.find(({ id }) => id === shown.trial.preset);
  if (wanted && wanted.id !== presetId)
    return (
      <div className="panel no-trials">
        <p className="soft">This trial is of the preset {quote(presetTitle(wanted))}, which is not on show.</p>
        <button type="button" className="button primary" onClick={() => switchPreset(wanted.id)}>
          Show that preset
        </button>
      </div>
    );
  const subject = subjectOf(shown);
  return (
    <div key={`${generation} ${shown.index}`} className="trials">
      {view === 'results' || typeof subject === 'string' ? (
        <Measuring shown={shown} subject={subject} />
      ) : (
        <Varying shown={shown} subject={subject} view={view} />
      )}
    </div>
  );
}
