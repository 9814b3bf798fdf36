import { type ReactNode, useEffect, useRef } from 'react';

interface ColorFieldProps {
  readonly label: string;
  readonly value: string;
  onTentative(value: string): void;
  onChange(value: string): void;
  onCancel(): void;
}

function sixDigits(color: string): string {
  return color.length === 4 ? color.replace(/[^#]/g, '$&$&') : color;
}

export function ColorField({ label, value, onTentative, onChange, onCancel }: ColorFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // React's onChange fires all through a drag in the picker. The browser's own fires once, when the choice is made.
  useEffect(() => {
    const element = input.current;
    const choose = (): void => onChange(element?.value ?? value);
    element?.addEventListener('change', choose);
    return () => element?.removeEventListener('change', choose);
  });
  return (
    <label className="field color-field">
      <span className="field-label">{label}</span>
      <input
        ref={input}
        type="color"
        value={sixDigits(value)}
        onInput={(event) => onTentative(event.currentTarget.value)}
        onBlur={onCancel}
      />
    </label>
  );
}
