import { ChevronLeft, ChevronRight, Plus, Presentation, Trash2, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { applyPreset } from '../../graph/address/preset-edits.ts';
import { labelRefusal, presetTitle } from '../../graph/address/presets.ts';
import type { Preset } from '../../graph/model/project.ts';
import { chosenPreset, editBase, useDocument } from '../../state/document.ts';
import { addPreset, switchPreset } from '../../state/project-actions.ts';
import { endTour, leaveTour, startTour, stepTour, useTour } from '../../state/tour.ts';
import { TextField } from '../../ui/fields/text-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { withValueAt } from '../../values/json.ts';
import { counted } from '../../values/wording.ts';

interface ChosenProps {
  readonly preset: Preset;
  readonly presets: readonly Preset[];
}

const TOUR_MILLISECONDS = 12_000;
const NO_PRESETS: readonly Preset[] = [];

function TourControls({ preset, presets }: ChosenProps): ReactNode {
  const index = presets.indexOf(preset);
  useEffect(() => {
    const timer = index < 0 ? undefined : setTimeout(() => stepTour(1), TOUR_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [index]);
  // What is being typed is not an edit yet, but it would land in whichever preset came next.
  useEffect(() => {
    const stayForTyping = ({ target }: FocusEvent): void => {
      if (target instanceof Element && target.matches('input, textarea, select')) leaveTour();
    };
    window.addEventListener('focusin', stayForTyping);
    return () => window.removeEventListener('focusin', stayForTyping);
  }, []);
  return (
    <div className="preset-details">
      <p className="spacer ellipsis" role="status">
        <span className="soft">
          Tour, {index + 1} of {presets.length}:
        </span>{' '}
        {presetTitle(preset)}
      </p>
      <IconButton icon={ChevronLeft} label="Previous preset" disabled={index === 0} onClick={() => stepTour(-1)} />
      <IconButton icon={ChevronRight} label="Next preset" onClick={() => stepTour(1)} />
      <IconButton icon={X} label="End the tour" onClick={endTour} />
    </div>
  );
}

function PresetControls({ preset, presets }: ChosenProps): ReactNode {
  const path = ['presets', presets.indexOf(preset)];
  const addresses = Object.keys(preset.set);
  return (
    <div className="preset-details">
      <TextField
        label="Name"
        value={presetTitle(preset)}
        refusal={(label) => labelRefusal(presets, preset, label)}
        onChange={(label) => editBase((base) => withValueAt(base, [...path, 'label'], label || undefined))}
      />
      <p className="spacer ellipsis soft" title={addresses.join('\n')}>
        <span className="preset-hint">Holds {counted(addresses.length, 'value')}, and any that you change.</span>
      </p>
      <button type="button" className="button filled" onClick={() => editBase((base) => applyPreset(base, preset))}>
        Apply to Base
      </button>
      <IconButton
        icon={Trash2}
        label="Delete the preset"
        onClick={() => editBase((base) => withValueAt(base, path, undefined))}
      />
    </div>
  );
}

/** The chips scroll when they wrap to many lines, as they do whenever their pane narrows. */
function keepInView(chip: HTMLElement | null): (() => void) | undefined {
  if (!chip?.parentElement) return undefined;
  const observer = new ResizeObserver(() => chip.scrollIntoView({ block: 'nearest' }));
  observer.observe(chip.parentElement);
  return () => observer.disconnect();
}

function Chip({
  title,
  id,
  chosenId,
}: {
  readonly title: string;
  readonly id?: string;
  readonly chosenId?: string;
}): ReactNode {
  return (
    <button
      ref={id === chosenId ? keepInView : undefined}
      type="button"
      className="chip ellipsis"
      aria-pressed={id === chosenId}
      onClick={() => switchPreset(id)}
    >
      {title}
    </button>
  );
}

export function PresetBar(): ReactNode {
  const presets = useDocument(({ committed }) => committed.presets ?? NO_PRESETS);
  const preset = useDocument(chosenPreset);
  const Controls = useTour(({ isTouring }) => isTouring) ? TourControls : PresetControls;
  return (
    <section className="preset-bar" aria-label="Presets">
      {/* The details float, so that choosing a preset moves nothing. */}
      {preset && <Controls preset={preset} presets={presets} />}
      <h2 className="soft">Presets</h2>
      <div className="chips">
        <Chip title="Base" chosenId={preset?.id} />
        {presets.map((other) => (
          <Chip key={other.id} title={presetTitle(other)} id={other.id} chosenId={preset?.id} />
        ))}
      </div>
      {presets.length > 0 && <IconButton icon={Presentation} label="Tour the presets" onClick={startTour} />}
      <IconButton icon={Plus} label="New preset" onClick={addPreset} />
    </section>
  );
}
