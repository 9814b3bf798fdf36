import type { ReactNode } from 'react';
import { fullScene } from '../graph/defaults.ts';
import { limits } from '../graph/limits.ts';
import { type Quantity, unitOf } from '../nodes/quantity.ts';
import { useDocument } from '../state/document.ts';
import { usePlayback } from '../state/playback.ts';
import { editorAt } from '../state/value-editor.ts';
import { NumberField } from '../ui/number-field.tsx';
import { measureOf } from './number-steps.ts';

interface GroupFieldSpec {
  readonly label: string;
  readonly help: string;
  readonly quantity: Quantity;
  readonly min: number;
}

const GROUP_FIELDS = {
  maxSpeed: { label: 'Max speed', help: 'The fastest it can go.', quantity: 'speed', min: 0 },
  maxForce: { label: 'Max force', help: 'Stronger steering is cut down to this.', quantity: 'force', min: 0 },
  mass: { label: 'Mass', help: 'Steering is divided by this.', quantity: 'plain', min: limits.smallest },
  radius: { label: 'Radius', help: 'The size of its body.', quantity: 'length', min: limits.smallest },
} satisfies Record<string, GroupFieldSpec>;

interface GroupFieldProps {
  readonly group: number;
  readonly field: keyof typeof GROUP_FIELDS;
}

export function GroupField({ group, field }: GroupFieldProps): ReactNode {
  const scene = fullScene(useDocument((state) => state.project));
  const { label, help, quantity, min } = GROUP_FIELDS[field];
  const value = scene.groups[group]?.[field] ?? 0;
  return (
    <NumberField
      label={label}
      help={help}
      value={value}
      min={min}
      max={limits.largest}
      invalid={value < min}
      {...measureOf(quantity, scene)}
      {...(field === 'mass' && { pixelsPerStep: 3 })}
      {...editorAt(['scene', 'groups', group, field])}
    />
  );
}

function ForceHint({ group }: { readonly group: number }): ReactNode {
  const scene = fullScene(useDocument((state) => state.project));
  const peak = usePlayback(({ peakForces }) => peakForces[group]);
  const maxForce = scene.groups[group]?.maxForce ?? 0;
  if (!peak) return <p className="field-hint">Caps the steering</p>;
  if (peak >= maxForce) return <p className="field-hint">Reached: it caps turns</p>;
  const shown = Number(peak.toPrecision(3));
  return (
    <p
      className="field-hint"
      title={`The brain asks for ${shown} ${unitOf('force', scene.unit)} at most, so raising this changes nothing.`}
    >
      Not reached: peak is {shown}
    </p>
  );
}

/** The limits of the body that a brain drives. */
export function MoverFields({ group }: { readonly group: number }): ReactNode {
  return (
    <div className="mover-fields">
      <GroupField group={group} field="maxSpeed" />
      <GroupField group={group} field="maxForce" />
      <ForceHint group={group} />
      <GroupField group={group} field="mass" />
      <p className="field-hint">Lower is nimbler</p>
    </div>
  );
}
