import { getViewportForBounds, type Rect, useReactFlow } from '@xyflow/react';
import { useEffect, useRef } from 'react';
import { currentBrain, useFocus } from '../state/focus.ts';
import type { Size } from '../ui/use-size.ts';
import { boxesOf } from './boxes.ts';

export const MIN_ZOOM = 0.1;
/** A brain with little but its Mover is framed with room on its left, where the rest will go. */
const WORKING_WIDTH = 764;
const PADDING = { left: '10px', right: '10px', top: '40px', bottom: '16px' } as const;

function boundsOf(boxes: readonly Rect[], leastWidth: number): Rect {
  let [left, top, right, bottom] = boxes.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 1];
  for (const { x, y, width, height } of boxes) {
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
      const all = boxesOf(currentBrain() ?? { id: '' });
      const boxes = ids.length > 0 ? ids.flatMap((id) => all.get(id) ?? []) : [...all.values()];
      const bounds = boundsOf(boxes, all.size > 1 ? 0 : WORKING_WIDTH);
      isSteered.current = ids.length > 0;
      setViewport(getViewportForBounds(bounds, width, height, MIN_ZOOM, 1, PADDING));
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
