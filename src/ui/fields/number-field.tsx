import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { FaultNote, useFault } from '../fault-note.tsx';
import { showMenu } from '../popups/point-menu.tsx';
import { type Stepping, stepped } from './number-stepping.ts';
import { type ParsedNumber, readNumber, tidyNumber } from './number-text.ts';
import { useScrub } from './use-scrub.ts';

export interface NumberFieldProps extends Stepping {
  readonly label: string;
  /** For a screen reader, where the label alone would not tell this field from others. */
  readonly name?: string;
  readonly help?: string;
  readonly value: number;
  readonly unit?: string;
  /** Its default. With one, clearing the field resets it. Infinity is no limit. */
  readonly fallback?: number;
  /** How far a drag goes for one step. */
  readonly pixelsPerStep?: number;
  readonly invalid?: boolean;
  /** Sets the number off from the others, as one that is not the usual. */
  readonly marked?: boolean;
  onTentative(value: number): void;
  /** Undefined goes back to the default. */
  onChange(value: number | undefined): void;
  onCancel(): void;
}

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };
const LONGEST_SHORT_TEXT = 4;
const NO_LIMIT = 'No limit';

function shown(value: number): string {
  return value === Infinity ? NO_LIMIT : String(tidyNumber(value));
}

function readTyped(typed: string, props: NumberFieldProps): ParsedNumber | { readonly value: undefined } {
  const { fallback, unit = '' } = props;
  const text = typed.trim().toLowerCase();
  const resets = text === '' ? fallback !== undefined : fallback === Infinity && text === NO_LIMIT.toLowerCase();
  return resets ? { value: undefined } : readNumber(typed, unit, props);
}

/** A number to drag sideways, or to click and type. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, name, help, value, unit = '', slider, fallback, pixelsPerStep = 1, onChange } = props;
  const input = useRef<HTMLInputElement>(null);
  const drag = useRef({ from: value, to: value });
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useFault();
  const reading = typed === undefined ? undefined : readTyped(typed, props);
  const typedValue = reading && 'value' in reading ? reading.value : undefined;
  const typedFault = reading && 'fault' in reading ? reading.fault : undefined;

  const startScrub = useScrub({
    onMove(pixels, modifiers) {
      const to = stepped(drag.current.from, pixels / pixelsPerStep, modifiers, props);
      if (to !== drag.current.to) props.onTentative(to);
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
    // While it is being edited, the pointer places the caret.
    if (document.activeElement === input.current && event.target === input.current) return;
    event.preventDefault();
    if (event.button !== 0 || typed !== undefined) return;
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
      onChange(stepped(typedValue ?? value, steps * (event.shiftKey ? 10 : 1), {}, props));
    } else if (event.key === 'Enter' && typedFault) {
      setFault(typedFault);
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      // The blur must see that Escape dropped the text.
      if (event.key === 'Escape') flushSync(() => type(undefined));
      event.currentTarget.blur();
    }
  };

  const leave = (): void => {
    if (reading && !typedFault) onChange(typedValue);
    setTyped(undefined);
    if (typedFault) setFault(`Not changed. ${typedFault}`);
  };

  const offerReset = (event: MouseEvent): void => {
    if (fallback === undefined || typed !== undefined) return;
    event.preventDefault();
    const reset = {
      label: 'Reset to the default',
      hint: shown(fallback),
      disabled: value === fallback,
      run: () => onChange(undefined),
    };
    showMenu({ label: name ?? label, at: { x: event.clientX, y: event.clientY }, groups: [[reset]] });
  };

  const text = typed ?? shown(value);
  const share = slider ? Math.min(1, Math.max(0, (value - slider[0]) / (slider[1] - slider[0]))) : 0;
  const isInvalid = props.invalid || fault !== undefined;
  return (
    <div
      className="field number-field nodrag nokey"
      title={help}
      data-slider={slider !== undefined}
      data-invalid={isInvalid}
      data-marked={props.marked}
      data-long={text.length > LONGEST_SHORT_TEXT}
      style={
        {
          '--share': `${share * 100}%`,
          '--digits': (text || shown(fallback ?? 0)).replace(/[.\s]/g, '').length,
        } as CSSProperties
      }
      onPointerDown={press}
      // Changing a number on a node must not select the node, which would open the inspector.
      onClickCapture={(event) => event.stopPropagation()}
      onContextMenuCapture={offerReset}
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
        placeholder={fallback === undefined ? undefined : shown(fallback)}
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
      <FaultNote fault={fault} />
    </div>
  );
}
