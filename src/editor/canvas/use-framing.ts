import { type Rect, useReactFlow } from '@xyflow/react';
import { useCallback, useEffect, useRef } from 'react';
import { currentBrain, useFocus } from '../../state/focus.ts';
import type { Size } from '../../ui/use-size.ts';
import { boxesOf } from '../placing/boxes.ts';
import { boundsOf, contains } from '../placing/rects.ts';
import { canvas } from './canvas.ts';
import { readableViewOf, viewOf, withRoomToWork } from './framing.ts';

/** A socket that is nearer than this to the pane's edge cannot be grabbed. */
const EDGE = 8;

function visibleRect(): Rect {
  const { x, y, width, height } = canvas().view();
  return { x: x + EDGE, y: y + EDGE, width: width - 2 * EDGE, height: height - 2 * EDGE };
}

/** Keeps the brain in view as the pane resizes, until the user moves the view. Gives the handler for that. */
export function useFraming({ width, height }: Size): () => void {
  const { setViewport, getZoom } = useReactFlow();
  const isSteered = useRef(false);
  /** The pane's width when a node was last added. While it lasts, nodes that are in view stay under the user's hand. */
  const builtAtWidth = useRef<number>(undefined);
  /** The pane's width when the brain was last fitted whole. */
  const fittedAtWidth = useRef(0);
  useEffect(() => {
    const boxesByKey = (): ReadonlyMap<string, Rect> => boxesOf(currentBrain() ?? { id: '' });
    const show = (boxes: Rect[], mostZoom?: number): unknown => {
      const bounds = boundsOf(boxes);
      fittedAtWidth.current = width;
      return setViewport(viewOf(boxesByKey().size > 1 ? bounds : withRoomToWork(bounds), { width, height }, mostZoom));
    };
    const widenFor = (boxes: Rect[]): void => {
      const view = visibleRect();
      if (boxes.every((box) => contains(view, box))) return;
      const kept = [...boxesByKey().values()].filter((box) => !isSteered.current || contains(view, box));
      // A line across the view keeps the brain from sliding sideways when only height is lacking.
      const across = { x: view.x + EDGE, y: boundsOf(boxes).y, width: view.width - 2 * EDGE, height: 0 };
      show([...boxes, ...kept, across], getZoom());
    };
    const followResize = (): void => {
      const all = [...boxesByKey().values()];
      const isBeingBuilt = builtAtWidth.current === width && getZoom() === 1;
      if (isBeingBuilt) widenFor(all);
      else if (all.length > 1 && width < fittedAtWidth.current)
        setViewport(readableViewOf(boundsOf(all), { width, height }, getZoom()));
      else show(all);
    };
    if (width > 0 && !isSteered.current) followResize();
    return useFocus.subscribe(({ reveal }, before) => {
      if (!reveal || reveal === before.reveal) return;
      const boxes = reveal.nodes.flatMap((id) => boxesByKey().get(id) ?? []);
      builtAtWidth.current = reveal.isGentle ? width : undefined;
      if (reveal.isGentle) {
        widenFor(boxes);
        return;
      }
      isSteered.current = boxes.length > 0;
      show(isSteered.current ? boxes : [...boxesByKey().values()]);
    });
  }, [setViewport, getZoom, width, height]);
  return useCallback(() => {
    isSteered.current = true;
  }, []);
}
