import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { PortReading, Thought } from '../../compiler/probe/views.ts';
import { lengthOf, type Vector } from '../../math/vector.ts';
import { measureOf, portAt } from '../../replay/observers/journal.ts';
import { enteredPrefix, togglePin, useInspection } from '../../state/inspection.ts';
import { useReadout } from '../../state/readout.ts';
import { roughly } from '../../values/wording.ts';

interface Shown {
  readonly text: string;
  readonly detail?: string;
  /** Which way it points, in degrees. */
  readonly angle?: number;
}

export function pairText(vector: Vector): string {
  return `(${vector.map(roughly).join(', ')})`;
}

function shownVector(vector: Vector, text = roughly(lengthOf(vector))): Shown {
  const angle = Math.round((Math.atan2(vector[1], vector[0]) * 180) / Math.PI);
  return { text, detail: pairText(vector), angle: roughly(lengthOf(vector)) !== '0' ? angle : undefined };
}

function shownPort(port: PortReading): Shown {
  switch (port.type) {
    case 'vector':
      return shownVector(port.value);
    case 'target':
      return port.value.exists ? shownVector(port.value.offset, `${roughly(measureOf(port))} away`) : { text: 'none' };
    case 'boolean':
      return { text: port.value ? 'yes' : 'no' };
    case 'neighbours':
      return { text: `${port.value.size} seen` };
    case 'each':
      return {
        text: port.value.size > 0 ? `${port.value.size} × ${roughly(measureOf(port))}` : 'none',
        detail: 'How many there are, and their mean',
      };
    case 'number':
      return { text: roughly(port.value) };
  }
}

function Value({ text, angle }: Shown): ReactNode {
  return (
    <>
      {angle !== undefined && <ArrowRight style={{ rotate: `${angle}deg` }} />}
      {text}
    </>
  );
}

/** Only a change in what is shown renders it again. */
function useShown(show: (thought: Thought) => Shown | undefined): Shown | undefined {
  return useReadout(useShallow(({ thought }) => thought && show(thought)));
}

/** An output's value for the inspected agent. A click plots it. */
export function LivePortValue({ node, output }: { readonly node: string; readonly output: string }): ReactNode {
  const port = `${node}.${output}`;
  // The canvas is made afresh on entering a subgraph, so the way in need not be watched.
  const pin = enteredPrefix() + port;
  const isPinned = useInspection(({ pins }) => pins.includes(pin));
  const shown = useShown((thought) => {
    const reading = portAt(thought, port);
    return reading && shownPort(reading);
  });
  if (!shown) return null;
  return (
    <button
      type="button"
      className="port-value nodrag nokey"
      aria-pressed={isPinned}
      aria-label={`Plot ${port}, now ${shown.text}`}
      title={`${shown.detail ?? shown.text}. Click to ${isPinned ? 'stop plotting' : 'plot'} it.`}
      onClick={() => togglePin(pin)}
    >
      <Value {...shown} />
    </button>
  );
}

export function SteeringValue(): ReactNode {
  const shown = useShown(({ steering, maxForce }) => {
    const length = lengthOf(steering);
    return shownVector(
      steering,
      length > maxForce ? `${roughly(length)}, clipped to ${roughly(maxForce)}` : roughly(length),
    );
  });
  return (
    shown && (
      <span className="port-value" title={shown.detail}>
        <Value {...shown} />
      </span>
    )
  );
}
