import { BaseEdge, EdgeLabelRenderer, type EdgeProps, getBezierPath, getSmoothStepPath } from '@xyflow/react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Wire } from '../../graph/model/wires.ts';
import { wireId } from '../cards/sockets.ts';
import { useWireLoad } from '../live/wire-load.ts';

/** From an input's socket to just above its node, for the first row under a header. */
const ABOVE_NODE = 66;
const BEND = 14;

const useAim = create<{ readonly wire?: Wire }>()(() => ({}));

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

/** A wire curves to the right. One that must go back, to a node below, runs round above that node. */
export function WireLine(props: EdgeProps): ReactNode {
  const { id, sourceX, sourceY, targetX, targetY, style, label } = props;
  const isAimedAt = useAim(({ wire }) => wire !== undefined && wireId(wire) === id);
  const load = useWireLoad(`${props.source}.${props.sourceHandleId}`, id);
  const centerY = targetY - sourceY > 2 * ABOVE_NODE ? targetY - ABOVE_NODE : undefined;
  const [path, middleX, middleY] =
    targetX < sourceX - BEND
      ? getSmoothStepPath({ ...props, centerY, offset: BEND, borderRadius: BEND })
      : getBezierPath(props);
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
