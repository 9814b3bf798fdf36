import {
  BaseEdge,
  EdgeLabelRenderer,
  type EdgeProps,
  getBezierPath,
  getSmoothStepPath,
  type Rect,
  useReactFlow,
} from '@xyflow/react';
import type { CSSProperties, ReactNode } from 'react';
import { create } from 'zustand';
import type { Thought } from '../../compiler/probe/views.ts';
import type { Wire } from '../../graph/model/wires.ts';
import { lengthOf } from '../../math/vector.ts';
import { portAt } from '../../replay/observers/journal.ts';
import { useReadout } from '../../state/readout.ts';
import { nameIn, wireId } from '../cards/sockets.ts';

const BEND = 14;

const useAim = create<{ readonly wire?: Wire }>()(() => ({}));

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

/** How a wire looks for the inspected agent. `from` is `node.output`, and `to` the wire's id. */
function useWireLoad(from: string, to: string): CSSProperties | undefined {
  const width = useReadout(({ thought }) => thought && widthOf(thought, from, to));
  if (width === undefined) return undefined;
  return width === IDLE ? { strokeWidth: THINNEST, opacity: 0.25 } : { strokeWidth: width };
}

/** Lights the wire that a dragged node would go into. */
export function aimAt(wire: Wire | undefined): void {
  useAim.setState({ wire });
}

export function aimedWire(): Wire | undefined {
  return useAim.getState().wire;
}

export function wireElement(id: string): Element | null {
  return document.querySelector(`.react-flow__edge[data-id="${CSS.escape(id)}"]`);
}

/** The height at which a wire runs back: between its two nodes if there is a gap, and otherwise under both. */
function laneBetween(source: Rect, target: Rect): number {
  const [sourceBottom, targetBottom] = [source.y + source.height, target.y + target.height];
  if (target.y > sourceBottom) return Math.max(target.y - BEND, (sourceBottom + target.y) / 2);
  if (source.y > targetBottom) return Math.min(targetBottom + BEND, (targetBottom + source.y) / 2);
  return Math.max(sourceBottom, targetBottom) + BEND;
}

/** Undefined for a wire that goes forwards. */
function useLane({ source, target, sourceX, targetX }: EdgeProps): number | undefined {
  const { getNodesBounds } = useReactFlow();
  return targetX < sourceX - BEND ? laneBetween(getNodesBounds([source]), getNodesBounds([target])) : undefined;
}

/** A wire curves to the right. One that must go back runs round its two nodes. */
export function WireLine(props: EdgeProps): ReactNode {
  const { id, style, label } = props;
  const isAimedAt = useAim(({ wire }) => wire !== undefined && wireId(wire) === id);
  const load = useWireLoad(`${props.source}.${nameIn(props.sourceHandleId ?? '')}`, id);
  const centerY = useLane(props);
  const [path, middleX, middleY] =
    centerY === undefined
      ? getBezierPath(props)
      : getSmoothStepPath({ ...props, centerY, offset: BEND, borderRadius: BEND });
  return (
    <>
      <BaseEdge path={path} style={{ ...style, ...load }} className={isAimedAt ? 'aimed-at' : undefined} />
      {label && (
        <EdgeLabelRenderer>
          <p className="wire-fault" style={{ left: middleX, top: middleY }}>
            {label}
          </p>
        </EdgeLabelRenderer>
      )}
    </>
  );
}
