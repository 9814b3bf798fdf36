import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import type { SelectOption } from './select-field.tsx';

interface SegmentsProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (SelectOption & { readonly help?: string })[];
  onChange(value: string): void;
}

export function Segments({ label, value, options, onChange }: SegmentsProps): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      className="segments"
      aria-label={label}
      value={value}
      onValueChange={(chosen) => chosen && onChange(chosen)}
    >
      {options.map((option) => (
        <ToggleGroup.Item key={option.value} value={option.value} title={option.help}>
          {option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
