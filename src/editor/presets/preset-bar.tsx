import { ChevronLeft, ChevronRight, Pencil, Plus, Presentation, X } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import { applyPreset } from '../../graph/address/preset-edits.ts';
import { labelRefusal, presetTitle } from '../../graph/address/presets.ts';
import type { Preset } from '../../graph/model/project.ts';
import { chosenPreset, editBase, useDocument } from '../../state/document.ts';
import { addPreset } from '../../state/project-actions.ts';
import { endTour, leaveTour, startTour, stepTour, useTour } from '../../state/tour.ts';
import { TextField } from '../../ui/fields/text-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { withValueAt } from '../../values/json.ts';
import { counted } from '../../values/wording.ts';
import { PresetChips } from './preset-chips.tsx';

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
    <>
      <p className="tour-place soft" role="status">
        Tour, {index + 1} of {presets.length}
      </p>
      <IconButton icon={ChevronLeft} label="Previous preset" disabled={index === 0} onClick={() => stepTour(-1)} />
      <IconButton icon={ChevronRight} label="Next preset" onClick={() => stepTour(1)} />
      <IconButton icon={X} label="End the tour" onClick={endTour} />
    </>
  );
}

function PresetSettings({ preset, presets }: ChosenProps): ReactNode {
  const path = ['presets', presets.indexOf(preset)];
  const addresses = Object.keys(preset.set);
  return (
    <Popover.Root>
      <Popover.Trigger className="button icon" aria-label="Edit the preset" title="Rename, apply or delete the preset">
        <Pencil />
      </Popover.Trigger>
      <Popover.Content className="popup preset-settings" aria-label="The preset" align="end" sideOffset={4}>
        <TextField
          label="Name"
          value={presetTitle(preset)}
          refusal={(label) => labelRefusal(presets, preset, label)}
          onChange={(label) => editBase((base) => withValueAt(base, [...path, 'label'], label || undefined))}
        />
        <p className="soft" title={addresses.join('\n')}>
          It holds {counted(addresses.length, 'value')}. Any value that you change while it is chosen goes into it.
        </p>
        <footer>
          <button type="button" className="button filled" onClick={() => editBase((base) => applyPreset(base, preset))}>
            Apply to Base
          </button>
          <button
            type="button"
            className="button filled danger"
            onClick={() => editBase((base) => withValueAt(base, path, undefined))}
          >
            Delete the preset
          </button>
        </footer>
      </Popover.Content>
    </Popover.Root>
  );
}

export function PresetBar(): ReactNode {
  const presets = useDocument(({ committed }) => committed.presets ?? NO_PRESETS);
  const preset = useDocument(chosenPreset);
  const isTouring = useTour((tour) => tour.isTouring);
  return (
    <section className="preset-bar" aria-label="Presets">
      <h2 className="soft">Presets</h2>
      <PresetChips presets={presets} chosenId={preset?.id} />
      {preset && isTouring ? (
        <TourControls preset={preset} presets={presets} />
      ) : (
        <>
          <IconButton icon={Plus} label="New preset" onClick={addPreset} />
          {presets.length > 0 && <IconButton icon={Presentation} label="Tour the presets" onClick={startTour} />}
          {preset && <PresetSettings key={preset.id} preset={preset} presets={presets} />}
        </>
      )}
    </section>
  );
}
