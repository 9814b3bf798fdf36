import type { ReactNode } from 'react';
import { defaultGroup } from '../../scene/defaults.ts';
import type { Quantity } from '../../scene/quantity.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { useScene } from '../../state/use-scene.ts';
import { editorAt, useIsInPreset } from '../../state/value-editor.ts';
import { NumberField, type NumberFieldProps } from '../../ui/fields/number-field.tsx';
import { limits } from '../../values/limits.ts';
import { ForceRemark } from './force-remark.tsx';

interface GroupFieldSpec {
  readonly label: string;
  readonly help: string;
  readonly quantity: Quantity;
  readonly min: number;
  readonly field?: Partial<NumberFieldProps>;
}

const GROUP_FIELDS = {
  maxSpeed: { label: 'Max speed', help: 'The fastest it can go.', quantity: 'speed', min: 0 },
  maxForce: { label: 'Max force', help: 'Stronger steering is cut down to this.', quantity: 'force', min: 0 },
  mass: {
    label: 'Mass',
    help: 'Steering is divided by this, so lower is nimbler.',
    quantity: 'plain',
    min: limits.smallest,
    field: { pixelsPerStep: 3 },
  },
  radius: { label: 'Radius', help: 'The size of its body.', quantity: 'length', min: limits.smallest },
  influence: { label: 'Influence', help: 'How much each of them counts to its neighbours.', quantity: 'plain', min: 0 },
  maxTurnRate: {
    label: 'Turn rate',
    help: 'The fastest it can turn. Clear the field for no limit.',
    quantity: 'turnRate',
    min: 0,
    field: { firstLimit: 180 },
  },
  turnRadius: {
    label: 'Turn radius',
    help: 'Above 0 it is a car or a boat: it turns no tighter than this, never slides sideways, and can reverse.',
    quantity: 'length',
    min: 0,
  },
  thinkEvery: {
    label: 'Think every',
    help: 'Its brain runs on one step in so many, which saves time in a crowd.',
    quantity: 'count',
    min: 1,
    field: { pixelsPerStep: 10 },
  },
  most: {
    label: 'At most',
    help: 'A wave is cut short so that no more than this are there at once.',
    quantity: 'count',
    min: 0,
    field: { firstLimit: 10, max: limits.agents },
  },
  bounce: {
    label: 'Bounce',
    help: 'The share of its speed that it gets back from a hit.',
    quantity: 'share',
    min: 0,
    field: { max: 1, slider: [0, 1] },
  },
} satisfies Record<string, GroupFieldSpec>;

interface GroupFieldProps {
  readonly group: number;
  readonly field: keyof typeof GROUP_FIELDS;
}

export function GroupField({ group, field }: GroupFieldProps): ReactNode {
  const scene = useScene();
  const { label, help, quantity, min, field: overrides }: GroupFieldSpec = GROUP_FIELDS[field];
  const value = scene.groups[group]?.[field] ?? 0;
  const marked = useIsInPreset(`scene.groups.${scene.groups[group]?.id}.${field}`);
  return (
    <NumberField
      label={label}
      help={help}
      value={value}
      fallback={defaultGroup(scene.scale, scene.groups[group]?.spawners)[field]}
      min={min}
      max={limits.largest}
      invalid={value < min}
      marked={marked}
      {...fieldMeasure(quantity, scene)}
      {...overrides}
      {...editorAt(['scene', 'groups', group, field])}
    />
  );
}

/** The limits of the body that a brain drives. */
export function MoverFields({ group }: { readonly group: number }): ReactNode {
  return (
    <div className="mover-fields">
      <GroupField group={group} field="maxSpeed" />
      <GroupField group={group} field="maxForce" />
      <ForceRemark group={group} />
      <GroupField group={group} field="mass" />
    </div>
  );
}
