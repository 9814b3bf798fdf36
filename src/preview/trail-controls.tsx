import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { withPreviewedTrial } from '../graph/model/trials.ts';
import { DEFAULT_SECONDS, shownTrial, stopTarget, trailSeconds } from '../replay/trail-plan.ts';
import { editBase, useDocument } from '../state/document.ts';
import { useGroupIndex } from '../state/focus.ts';
import { useScene } from '../state/use-scene.ts';
import { editorAt } from '../state/value-editor.ts';
import { NumberField } from '../ui/fields/number-field.tsx';
import { idOptions, SelectField } from '../ui/fields/select-field.tsx';
import { limits } from '../values/limits.ts';

/** No id has a space, so this cannot be taken for a target. */
const NO_STOP = 'the end';

export function TrailControls(): ReactNode {
  const group = useGroupIndex();
  const seconds = useDocument(({ project }) => trailSeconds(project));
  const stopAt = useDocument(({ project }) => stopTarget(project, group));
  const { targets } = useScene();
  const trialId = useDocument(({ project }) => shownTrial(project)?.id);
  if (trialId !== undefined)
    return (
      <button
        type="button"
        className="button filled previewed-trial"
        title="The trial says how long the trail is, whom it counts and where it stops. Click to choose those yourself again."
        onClick={() => editBase((base) => withPreviewedTrial(base, undefined))}
      >
        <span className="ellipsis">As the trial {trialId}</span> <X />
      </button>
    );
  return (
    <div className="trail-controls">
      <NumberField
        label="Draw"
        name="Seconds to draw"
        help="How much of the run to draw."
        unit="s"
        value={seconds}
        fallback={DEFAULT_SECONDS}
        min={limits.smallest}
        max={limits.trailSeconds}
        step={1}
        pixelsPerStep={4}
        {...editorAt(['preview', 'seconds'])}
      />
      {targets.length > 0 && (
        <SelectField
          label="Stop at"
          value={stopAt ?? NO_STOP}
          options={[...idOptions(targets), { value: NO_STOP, label: NO_STOP }]}
          onChange={(id) => editorAt(['preview', 'stopAt']).onChange(id === NO_STOP ? null : id)}
        />
      )}
    </div>
  );
}
