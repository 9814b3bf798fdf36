import { BaseEdge, type EdgeProps, getBezierPath, getSmoothStepPath } from '@xyflow/react';
import type { ReactNode } from 'react';

/** From an input's socket to just above its node, for the first row under a header. */
const ABOVE_NODE = 66;
const BEND = 14;

/** A wire curves to the right. One that must go back, to a node below, runs round above that node. */
export function WireLine(props: EdgeProps): ReactNode {
  const { sourceX, sourceY, targetX, targetY, style } = props;
  const centerY = targetY - sourceY > 2 * ABOVE_NODE ? targetY - ABOVE_NODE : undefined;
  const [path] =
    targetX < sourceX - BEND
      ? getSmoothStepPath({ ...props, centerY, offset: BEND, borderRadius: BEND })
      : getBezierPath(props);
  return <BaseEdge path={path} style={style} />;
}
