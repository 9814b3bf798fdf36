import type { ReactNode } from 'react';
import { withAddress } from '../graph/address/address.ts';
import { refusalOf, sliderRefusal } from '../graph/address/presets.ts';
import { resolveAddress } from '../graph/address/resolve-address.ts';
import { titleOf } from '../graph/edit/brain-edits.ts';
import type { Project, Slider } from '../graph/model/project.ts';
import { roleOf } from '../nodes/catalogue.ts';
import { chosenPreset, useDocument } from '../state/document.ts';
import { useGroupIndex } from '../state/focus.ts';
import { valueEditor } from '../state/value-editor.ts';
import { NumberField } from '../ui/fields/number-field.tsx';

/** Dragging this far crosses a slider's whole range. */
const SLIDER_PIXELS = 180;

function CaptionSlider({ project, slider }: { readonly project: Project; readonly slider: Slider }): ReactNode {
  const { label, address, range } = slider;
  const [low, high] = range;
  const fits = low < high && sliderRefusal(project, slider) === undefined;
  const value = fits ? resolveAddress(project, address).value : undefined;
  if (typeof value !== 'number') return null;
  const whole = refusalOf(() => withAddress(project, address, low + Math.min(0.5, high - low))) !== undefined;
  const step = whole ? 1 : 10 ** Math.floor(Math.log10((high - low) / 100));
  return (
    <NumberField
      label={label}
      value={value}
      slider={range}
      min={low}
      max={high}
      whole={whole}
      step={step}
      pixelsPerStep={(SLIDER_PIXELS * step) / (high - low)}
      {...valueEditor((chosen: number) => (edited) => withAddress(edited, address, chosen))}
    />
  );
}

function parameterSliders({ brains }: Project, brainId: string | undefined): Slider[] {
  const nodes = brains?.find(({ id }) => id === brainId)?.nodes ?? [];
  return nodes
    .filter((node) => roleOf(node) === 'parameter')
    .map((node) => ({
      label: titleOf(node),
      address: `${brainId}.${node.id}`,
      range: [Number(node.inputs?.min ?? 0), Number(node.inputs?.max ?? 1)],
    }));
}

/** What to look for or try, and the sliders that the project puts beside it. */
export function Caption(): ReactNode {
  const project = useDocument((state) => state.project);
  const text = useDocument((state) => chosenPreset(state)?.description) ?? project.description;
  const group = useGroupIndex();
  const brain = project.scene?.groups?.[group]?.brain;
  const sliders = [...(project.preview?.sliders ?? []), ...parameterSliders(project, brain)];
  if (!text && sliders.length === 0) return null;
  return (
    <div className="caption">
      <p data-testid="caption">{text}</p>
      {sliders.map((slider) => (
        <CaptionSlider key={slider.address} project={project} slider={slider} />
      ))}
    </div>
  );
}
