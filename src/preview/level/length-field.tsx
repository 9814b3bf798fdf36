import type { ReactNode } from 'react';
import { fieldMeasure } from '../../state/field-measure.ts';
import { toolSize, useLevel } from '../../state/level.ts';
import { useScene } from '../../state/use-scene.ts';
import type { ValueEditor } from '../../state/value-editor.ts';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { limits } from '../../values/limits.ts';

interface LengthFieldProps extends ValueEditor<number> {
  readonly label: string;
  readonly value: number;
  /** A size, which unlike a coordinate must be more than zero. */
  readonly isSize?: boolean;
}

/** For a number that is only a setting of a tool, and no edit. */
export function settingEditor(set: (value: number) => void): ValueEditor<number> {
  return { onTentative: set, onChange: set, onCancel: () => undefined };
}

export function LengthField({ isSize, value, onChange, ...field }: LengthFieldProps): ReactNode {
  const scene = useScene();
  return (
    <NumberField
      {...field}
      {...fieldMeasure('length', scene)}
      value={Number(value.toPrecision(6))}
      min={isSize ? limits.smallest : -limits.largest}
      max={limits.largest}
      onChange={(typed = value) => onChange(typed)}
    />
  );
}

export function ToolSizeField({
  label,
  name,
}: {
  readonly label: string;
  readonly name: Parameters<typeof toolSize>[0];
}): ReactNode {
  // `toolSize` reads both of these, so a change in either must render the field.
  useLevel(({ sizes }) => sizes[name]);
  useScene();
  const set = (size: number): void => useLevel.setState(({ sizes }) => ({ sizes: { ...sizes, [name]: size } }));
  return <LengthField label={label} isSize value={toolSize(name)} {...settingEditor(set)} />;
}
