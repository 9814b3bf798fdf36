import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { FaultNote, useFault } from '../fault-note.tsx';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  /** With this, long text wraps onto so many rows. It still holds no line break. */
  readonly rows?: number;
  /** Why this text cannot be taken, if it cannot. */
  refusal?(text: string): string | undefined;
  onChange(value: string): void;
}

/** Text that is taken on Enter or on leaving the field, so that a whole word is one undo. */
export function TextField({ label, value, placeholder, rows, refusal, onChange }: TextFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useFault();
  const typedFault = typed === undefined ? undefined : refusal?.(typed.trim());
  const type = (text: string | undefined): void => {
    setTyped(text);
    setFault(undefined);
  };
  const Box = rows ? 'textarea' : 'input';
  const pressKey = (event: KeyboardEvent<HTMLElement>): void => {
    const { key, currentTarget, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'Enter') event.preventDefault();
    if (key === 'Escape') flushSync(() => type(undefined));
    if (key === 'Enter' && typedFault) setFault(typedFault);
    else if (key === 'Escape' || key === 'Enter') currentTarget.blur();
  };
  const leave = (): void => {
    if (typedFault) setFault(`Not changed. ${typedFault}`);
    else if (typed !== undefined) onChange(typed.trim());
    setTyped(undefined);
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the Box in it is an input or a textarea.
    <label className="field nodrag nokey" data-invalid={fault !== undefined}>
      <span className="field-label">{label}</span>
      <Box
        {...(rows && { rows, spellCheck: false })}
        aria-label={label}
        value={typed ?? value}
        placeholder={placeholder}
        data-untouched={typed === undefined}
        onChange={(event) => type(event.target.value.replaceAll('\n', ' '))}
        onKeyDown={pressKey}
        onBlur={leave}
      />
      <FaultNote fault={fault} />
    </label>
  );
}
