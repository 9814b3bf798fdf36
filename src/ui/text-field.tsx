import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  onChange(value: string): void;
}

/** Text that is taken on Enter or on leaving the field, so that a whole word is one undo. */
export function TextField({ label, value, placeholder, onChange }: TextFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <label className="field nodrag nokey">
      <span className="field-label">{label}</span>
      <input
        value={typed ?? value}
        placeholder={placeholder}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Escape') flushSync(() => setTyped(undefined));
          if (event.key === 'Escape' || event.key === 'Enter') event.currentTarget.blur();
        }}
        onBlur={() => {
          if (typed !== undefined) onChange(typed.trim());
          setTyped(undefined);
        }}
      />
    </label>
  );
}
