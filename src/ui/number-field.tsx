import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { type NumberRange, type Reading, readNumber, tidy } from './number-text.ts';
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
  /** Sets the number off from the others, as one that is not the usual. */
  readonly marked?: boolean;
  /** For a limit that may be left out, which is the value Infinity: where stepping from that starts. */
  readonly firstLimit?: number;
  onDraft(value: number): void;
  /** Undefined lifts a limit. */
  onChange(value: number | undefined): void;
  onCancel(): void;
}

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };
const NO_LIMIT = 'No limit';
const FAULT_MILLISECONDS = 4000;

/** The value so many steps from another. Stepping stops at a slider's low end, unless it began below. */
function stepped(from: number, steps: number, fine: boolean, props: NumberFieldProps): number {
  const { step, whole, slider, firstLimit = 0, min = -Infinity, max = Infinity } = props;
  const start = from === Infinity ? firstLimit : from;
  const grain = fine && !whole ? step / 10 : step;
  const lowest = slider && start >= slider[0] ? slider[0] : min;
  const floor = lowest > 0 ? Math.max(lowest, Math.min(grain, start)) : lowest;
  return tidy(Math.min(max, Math.max(floor, Math.round((start + steps * step) / grain) * grain)));
}

function readTyped(typed: string, props: NumberFieldProps): Reading {
  const liftsLimit =
    props.firstLimit !== undefined && ['', NO_LIMIT.toLowerCase()].includes(typed.trim().toLowerCase());
  return liftsLimit ? { value: Infinity } : readNumber(typed, props.unit ?? '', props);
}

/** Why the last text was refused. It stays for a while, since the field may have been left. */
function useFault(): [string | undefined, (fault: string | undefined) => void] {
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const timer = fault === undefined ? undefined : setTimeout(() => setFault(undefined), FAULT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [fault]);
  return [fault, setFault];
}

/** A number to drag sideways, or to click and type. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, name, help, value, unit = '', slider, pixelsPerStep = 1, onChange } = props;
  const input = useRef<HTMLInputElement>(null);
  const drag = useRef({ from: value, to: value });
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useFault();
  const reading = typed === undefined ? undefined : readTyped(typed, props);
  const typedValue = reading && 'value' in reading ? reading.value : undefined;
  const typedFault = reading && 'fault' in reading ? reading.fault : undefined;

  const startScrub = useScrub({
    onMove(pixels, fine) {
      const to = stepped(drag.current.from, pixels / pixelsPerStep, fine, props);
      if (to !== drag.current.to) props.onDraft(to);
      drag.current.to = to;
    },
    onEnd: () => onChange(drag.current.to),
    onCancel: props.onCancel,
    onClick: () => input.current?.focus(),
  });

  const type = (text: string | undefined): void => {
    setTyped(text);
    setFault(undefined);
  };

  const press = (event: PointerEvent<HTMLElement>): void => {
    if (event.button !== 0 || typed !== undefined) return;
    event.preventDefault();
    // Another field may hold typed text, which must be taken before this drag starts.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    drag.current = { from: value, to: value };
    startScrub(event);
  };

  const pressKey = (event: KeyboardEvent<HTMLInputElement>): void => {
    const steps = ARROW_STEPS[event.key];
    if (steps !== undefined) {
      event.preventDefault();
      type(undefined);
      onChange(stepped(typedValue ?? value, steps * (event.shiftKey ? 10 : 1), false, props));
    } else if (event.key === 'Enter' && typedFault) {
      setFault(typedFault);
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      // The blur must see that Escape dropped the text.
      if (event.key === 'Escape') flushSync(() => type(undefined));
      event.currentTarget.blur();
    }
  };

  const leave = (): void => {
    if (typedValue !== undefined) onChange(typedValue === Infinity ? undefined : typedValue);
    setTyped(undefined);
    if (typedFault) setFault(`Not changed. ${typedFault}`);
  };

  const text = typed ?? (value === Infinity ? NO_LIMIT : String(tidy(value)));
  const share = slider ? Math.min(1, Math.max(0, (value - slider[0]) / (slider[1] - slider[0]))) : 0;
  const isInvalid = props.invalid || fault !== undefined;
  return (
    <div
      className="field number-field nodrag nokey"
      title={help}
      data-slider={slider !== undefined}
      data-invalid={isInvalid}
      data-marked={props.marked}
      style={{ '--share': `${share * 100}%`, '--digits': text.replace(/[.\s]/g, '').length } as CSSProperties}
      onPointerDown={press}
    >
      <span className="field-label ellipsis">{label}</span>
      <input
        ref={input}
        role="spinbutton"
        inputMode="decimal"
        autoComplete="off"
        aria-label={name ?? label}
        aria-valuenow={value === Infinity ? undefined : value}
        aria-invalid={isInvalid}
        data-untouched={typed === undefined}
        value={text}
        onFocus={(event) => event.target.select()}
        onChange={(event) => type(event.target.value)}
        onKeyDown={pressKey}
        onBlur={leave}
      />
      {unit !== '' && text !== NO_LIMIT && (
        <span className="field-unit" data-tight={unit.startsWith('°')}>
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
