import { getViewportForBounds, type Rect, useReactFlow } from '@xyflow/react';
import { useEffect, useRef } from 'react';
import type { GraphNode } from '../graph/project.ts';
import { currentBrain, useFocus } from '../state/focus.ts';
import type { Size } from '../ui/use-size.ts';
import { nodeSize } from './node-rows.ts';

export const MIN_ZOOM = 0.1;
/** A small brain is framed with room on its left, where the rest will go. */
const WORKING_WIDTH = 720;

function boundsOf(nodes: readonly GraphNode[], leastWidth: number): Rect {
  let [left, top, right, bottom] = nodes.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 1];
  for (const node of nodes) {
    const [x, y] = node.position ?? [0, 0];
    const { width, height } = nodeSize(node);
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  const width = Math.max(right - left, leastWidth);
  return { x: right - width, y: top, width, height: bottom - top };
}

/** Keeps the whole brain in view as the pane resizes, until the user moves the view. Gives the handler for that. */
export function useFraming({ width, height }: Size): () => void {
  const { setViewport } = useReactFlow();
  const isSteered = useRef(false);
  useEffect(() => {
    const frame = (ids: readonly string[]): void => {
      const nodes = currentBrain()?.nodes ?? [];
      const bounds =
        ids.length > 0
          ? boundsOf(
              nodes.filter(({ id }) => ids.includes(id)),
              0,
            )
          : boundsOf(nodes, WORKING_WIDTH);
      isSteered.current = ids.length > 0;
      setViewport(getViewportForBounds(bounds, width, height, MIN_ZOOM, 1, '16px'));
    };
    if (width > 0 && !isSteered.current) frame([]);
    return useFocus.subscribe(({ reveal }, before) => {
      if (reveal && reveal !== before.reveal) frame(reveal.nodes);
    });
  }, [setViewport, width, height]);
  return () => {
    isSteered.current = true;
  };
}
