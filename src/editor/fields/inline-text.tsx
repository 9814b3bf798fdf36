import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { beginGesture } from '../../state/document.ts';
import { useFocus } from '../../state/focus.ts';

interface InlineTextProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  readonly className: string;
  readonly hasLines?: boolean;
  onChange(text: string): void;
  /** For text that can be taken only whole. */
  onDone?(text: string): void;
}

export function useIsRenaming(key: string): boolean {
  return useFocus(({ renaming }) => renaming === key);
}

/** A field on the canvas, for whatever is being renamed. Its text is kept as it is typed, and Escape takes it back. */
export function InlineText({
  label,
  text,
  placeholder,
  className,
  hasLines,
  onChange,
  onDone,
}: InlineTextProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const first = useRef(text).current;
  useEffect(() => {
    beginGesture();
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, []);
  const pressKey = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key, shiftKey, currentTarget, nativeEvent } = event;
    const isDone = key === 'Escape' || (key === 'Enter' && !(hasLines && shiftKey));
    if (!isDone || nativeEvent.isComposing) return;
    event.preventDefault();
    if (key === 'Escape') currentTarget.value = first;
    currentTarget.closest<HTMLElement>('.react-flow__node')?.focus({ preventScroll: true });
  };
  return (
    <textarea
      ref={field}
      className={`${className} inline-text nodrag nokey`}
      aria-label={label}
      placeholder={placeholder}
      defaultValue={first}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={pressKey}
      onBlur={({ target }) => {
        onChange(target.value === first ? first : target.value.trim());
        useFocus.setState({ renaming: undefined });
        onDone?.(target.value.trim());
      }}
    />
  );
}
