import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

export interface SelectOption {
  readonly value: string;
  readonly label: string;
}

interface SelectFieldProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: string;
  readonly options: readonly SelectOption[];
  onChange(value: string): void;
}

/** Each value is its own label. */
export function plainOptions(values: readonly string[]): SelectOption[] {
  return values.map((value) => ({ value, label: value }));
}

export function idOptions(items: readonly { id: string }[]): SelectOption[] {
  return plainOptions(items.map(({ id }) => id));
}

/** A value that is not among the options is shown as it is, and marked. */
export function SelectField({ label, hideLabel, value, options, onChange }: SelectFieldProps): ReactNode {
  const isKnown = options.some((option) => option.value === value);
  return (
    <label className="field nodrag nokey" data-invalid={!isKnown && value !== ''}>
      {!hideLabel && <span className="field-label ellipsis">{label}</span>}
      <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
        {!isKnown && (
          <option value={value} disabled>
            {value || 'Choose'}
          </option>
        )}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </label>
  );
}
