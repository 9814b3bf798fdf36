import {
  BaseEdge,
  EdgeLabelRenderer,
  type EdgeProps,
  getBezierPath,
  getSmoothStepPath,
  type Rect,
  useReactFlow,
} from '@xyflow/react';
import type { ReactNode } from 'react';
import { nameIn } from '../cards/sockets.ts';
import { useWireLoad } from '../live/wire-load.ts';
import { useIsAimedAt } from './aim.ts';

const BEND = 14;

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
  const isAimedAt = useIsAimedAt(id);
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
