import { getViewportForBounds, type Rect, useReactFlow } from '@xyflow/react';
import { useCallback, useEffect, useRef } from 'react';
import { currentBrain, useFocus } from '../../state/focus.ts';
import type { Size } from '../../ui/use-size.ts';
import { boxesOf } from '../placing/boxes.ts';
import { boundsOf, contains } from '../placing/rects.ts';
import { canvas, MIN_ZOOM } from './canvas.ts';

/** A brain with little but its Mover is framed with room on its left, where the rest will go. */
const WORKING_WIDTH = 764;
/** A socket that is nearer than this to the pane's edge cannot be grabbed. */
const EDGE = 8;
const PADDING = { left: '10px', right: '10px', top: '40px', bottom: '16px' } as const;

function withRoomToWork(bounds: Rect): Rect {
  const width = Math.max(bounds.width, WORKING_WIDTH);
  return { ...bounds, x: bounds.x + bounds.width - width, width, height: Math.max(1, bounds.height) };
}

/** Keeps the whole brain in view as the pane resizes, until the user moves the view. Gives the handler for that. */
export function useFraming({ width, height }: Size): () => void {
  const { setViewport, getZoom } = useReactFlow();
  const isSteered = useRef(false);
  useEffect(() => {
    const frame = (ids: readonly string[], isGentle = false): void => {
      const all = boxesOf(currentBrain() ?? { id: '' });
      const show = (bounds: Rect, mostZoom = 1): unknown =>
        setViewport(getViewportForBounds(bounds, width, height, MIN_ZOOM, mostZoom, PADDING));
      const boxes = ids.flatMap((id) => all.get(id) ?? []);
      const { x, y, ...size } = canvas().view();
      const view = { x: x + EDGE, y: y + EDGE, width: size.width - 2 * EDGE, height: size.height - 2 * EDGE };
      if (isGentle && boxes.every((box) => contains(view, box))) return;
      if (isGentle && isSteered.current) {
        show(boundsOf([...boxes, ...[...all.values()].filter((box) => contains(view, box))]), getZoom());
        return;
      }
      isSteered.current = !isGentle && boxes.length > 0;
      const bounds = boundsOf(isSteered.current ? boxes : [...all.values()]);
      show(all.size > 1 ? bounds : withRoomToWork(bounds));
    };
    if (width > 0 && !isSteered.current) frame([]);
    return useFocus.subscribe(({ reveal }, before) => {
      if (reveal && reveal !== before.reveal) frame(reveal.nodes, reveal.isGentle);
    });
  }, [setViewport, getZoom, width, height]);
  return useCallback(() => {
    isSteered.current = true;
  }, []);
}
