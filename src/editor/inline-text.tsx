import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { useFocus } from '../state/focus.ts';

interface InlineTextProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  readonly className: string;
  readonly hasLines?: boolean;
  onChange(text: string): void;
}

export function useIsRenaming(key: string): boolean {
  return useFocus(({ renaming }) => renaming === key);
}

/** A field on the canvas, for whatever is being renamed. Leaving it takes the text, and Escape drops it. */
export function InlineText({ label, text, placeholder, className, hasLines, onChange }: InlineTextProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);
  const pressKey = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key, shiftKey, currentTarget, nativeEvent } = event;
    const isDone = key === 'Escape' || (key === 'Enter' && !(hasLines && shiftKey));
    if (!isDone || nativeEvent.isComposing) return;
    event.preventDefault();
    if (key === 'Escape') currentTarget.value = text;
    currentTarget.closest<HTMLElement>('.react-flow__node')?.focus({ preventScroll: true });
  };
  return (
    <textarea
      ref={field}
      className={`${className} inline-text nodrag nokey`}
      aria-label={label}
      placeholder={placeholder}
      defaultValue={text}
      onKeyDown={pressKey}
      onBlur={({ target }) => {
        if (target.value !== text) onChange(target.value.trim());
        useFocus.setState({ renaming: undefined });
      }}
    />
  );
}
