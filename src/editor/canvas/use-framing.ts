import { type Rect, useReactFlow } from '@xyflow/react';
import { useCallback, useEffect, useRef } from 'react';
import { currentBrain, useFocus } from '../../state/focus.ts';
import type { Size } from '../../ui/use-size.ts';
import { boxesOf } from '../placing/boxes.ts';
import { boundsOf, contains } from '../placing/rects.ts';
import { canvas } from './canvas.ts';
import { viewOf, withRoomToWork } from './framing.ts';

/** A socket that is nearer than this to the pane's edge cannot be grabbed. */
const EDGE = 8;

/** Keeps the whole brain in view as the pane resizes, until the user moves the view. Gives the handler for that. */
export function useFraming({ width, height }: Size): () => void {
  const { setViewport, getZoom } = useReactFlow();
  const isSteered = useRef(false);
  useEffect(() => {
    const frame = (ids: readonly string[], isGentle = false): void => {
      const all = boxesOf(currentBrain() ?? { id: '' });
      const show = (bounds: Rect, mostZoom?: number): unknown =>
        setViewport(viewOf(bounds, { width, height }, mostZoom));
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
