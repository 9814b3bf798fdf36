// How thick a wire is drawn while an agent is inspected.

import type { CSSProperties } from 'react';
import type { Thought } from '../../compiler/probe/views.ts';
import { lengthOf } from '../../math/vector.ts';
import { portAt } from '../../replay/observers/journal.ts';
import { useReadout } from '../../state/readout.ts';

/** In pixels. */
const THINNEST = 1.5;
const AT_MAX_FORCE = 8;
const WITHOUT_FORCE = 2;
const IDLE = 0;

/** A wire is idle when it carries nothing, or when none of what it carries reaches the Mover. */
function widthOf(thought: Thought, from: string, to: string): number {
  const port = portAt(thought, from);
  const [consumer = ''] = to.split('.');
  if (!port || !thought.nodes.has(consumer) || thought.inputGains.get(to) === 0) return IDLE;
  if (port.type === 'target') return port.value.exists ? WITHOUT_FORCE : IDLE;
  if (port.type === 'neighbours' || port.type === 'each') return port.value.size > 0 ? WITHOUT_FORCE : IDLE;
  if (port.type !== 'vector') return port.value === false ? IDLE : WITHOUT_FORCE;
  const load = Math.min(1, lengthOf(port.value) / thought.maxForce);
  return load > 0 ? Math.round(2 * (THINNEST + (AT_MAX_FORCE - THINNEST) * Math.sqrt(load))) / 2 : IDLE;
}

/** `from` is `node.output`, and `to` the wire's id. */
export function useWireLoad(from: string, to: string): CSSProperties | undefined {
  const width = useReadout(({ thought }) => thought && widthOf(thought, from, to));
  if (width === undefined) return undefined;
  return width === IDLE ? { strokeWidth: THINNEST, opacity: 0.25 } : { strokeWidth: width };
}
