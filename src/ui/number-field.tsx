import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type NumberRange, readNumber, tidy } from './number-text.ts';
import { useScrub } from './use-scrub.ts';

export interface NumberFieldProps extends NumberRange {
  readonly label: string;
  /** For a screen reader, where the label alone would not tell this field from others. */
  readonly name?: string;
  readonly help?: string;
  readonly value: number;
  readonly unit?: string;
  /** What an arrow key adds, and a drag of `pixelsPerStep`. */
  readonly step: number;
  readonly pixelsPerStep?: number;
  readonly slider?: readonly [low: number, high: number];
  readonly invalid?: boolean;
  onDraft(value: number): void;
  onChange(value: number): void;
  onCancel(): void;
}

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** The value so many steps from `start`. Stepping stops at a slider's low end, unless it began below. */
function stepped(start: number, steps: number, fine: boolean, props: NumberFieldProps): number {
  const { step, whole, slider, min = -Infinity, max = Infinity } = props;
  const grain = fine && !whole ? step / 10 : step;
  const lowest = slider && start >= slider[0] ? slider[0] : min;
  const floor = lowest > 0 ? Math.max(lowest, Math.min(grain, start)) : lowest;
  return tidy(Math.min(max, Math.max(floor, Math.round((start + steps * step) / grain) * grain)));
}

/** A number to drag sideways, or to click and type. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, name, help, value, unit = '', slider, pixelsPerStep = 1, onChange } = props;
  const input = useRef<HTMLInputElement>(null);
  const dragStart = useRef(value);
  const [typed, setTyped] = useState<string>();
  const reading = typed === undefined ? undefined : readNumber(typed, unit, props);
  const [showsFault, setShowsFault] = useState(false);
  const fault = showsFault && reading && 'fault' in reading ? reading.fault : undefined;
  const dragged = useRef(value);

  const startScrub = useScrub({
    onMove(pixels, fine) {
      dragged.current = stepped(dragStart.current, pixels / pixelsPerStep, fine, props);
      props.onDraft(dragged.current);
    },
    onEnd: () => onChange(dragged.current),
    onCancel: props.onCancel,
    onClick: () => input.current?.focus(),
  });

  const press = (event: PointerEvent<HTMLElement>): void => {
    if (event.button !== 0 || document.activeElement === input.current) return;
    event.preventDefault();
    // Another field may hold typed text, which must be taken before this drag starts.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    dragStart.current = value;
    startScrub(event);
  };

  const stopTyping = (): void => {
    setTyped(undefined);
    setShowsFault(false);
  };

  const pressKey = (event: KeyboardEvent<HTMLInputElement>): void => {
    const steps = ARROW_STEPS[event.key];
    if (steps !== undefined) {
      event.preventDefault();
      stopTyping();
      onChange(
        stepped(reading && 'value' in reading ? reading.value : value, steps * (event.shiftKey ? 10 : 1), false, props),
      );
    } else if (event.key === 'Enter' && reading && 'fault' in reading) {
      setShowsFault(true);
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      // The blur must see that Escape dropped the text.
      if (event.key === 'Escape') flushSync(stopTyping);
      event.currentTarget.blur();
    }
  };

  const share = slider && Math.min(1, Math.max(0, (value - slider[0]) / (slider[1] - slider[0])));
  return (
    <div
      className="field number-field nodrag nokey"
      title={help}
      data-slider={slider !== undefined}
      data-invalid={props.invalid || fault !== undefined}
      style={{ '--share': `${(share ?? 0) * 100}%` } as CSSProperties}
      onPointerDown={press}
    >
      <span className="field-label">{label}</span>
      <input
        ref={input}
        role="spinbutton"
        inputMode="decimal"
        autoComplete="off"
        aria-label={name ?? label}
        aria-valuenow={value}
        aria-invalid={props.invalid || fault !== undefined}
        value={typed ?? String(tidy(value))}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={pressKey}
        onBlur={() => {
          if (reading && 'value' in reading) onChange(reading.value);
          stopTyping();
        }}
      />
      {unit !== '' && (
        <span className="field-unit" data-tight={unit === '°'}>
          {unit}
        </span>
      )}
      {fault && (
        <span className="field-fault" role="alert">
          {fault}
        </span>
      )}
    </div>
  );
}
