// The canvas that is on the screen, for commands, which live outside React.
import { type Rect, useReactFlow } from '@xyflow/react';
import { type RefObject, useEffect } from 'react';
import { type Point, pointOf } from '../../ui/point.ts';
import { type ViewSteerer, watchWheel } from '../../ui/view-gestures.ts';

interface Canvas {
  /** What is in view, in the brain's units. */
  view(): Rect;
  fromScreen(point: Point): Point;
  toScreen(point: Point): Point;
  zoomBy(factor: number): void;
}

export const MIN_ZOOM = 0.1;
export const MAX_ZOOM = 2;

/** Stands in while the graph's panel is being restarted. */
const NO_CANVAS: Canvas = {
  view: () => ({ x: 0, y: 0, width: 800, height: 600 }),
  fromScreen: (point) => point,
  toScreen: (point) => point,
  zoomBy: () => undefined,
};

let shown = NO_CANVAS;
let pointer: Point | undefined;
let taken: Point | undefined;

export function canvas(): Canvas {
  return shown;
}

/** Where the pointer is on the screen, if it is over the canvas. */
export function pointerOnCanvas(): Point | undefined {
  return pointer;
}

/** The same, but only once for each place, so that nodes added from the keyboard do not gather under a resting mouse. */
export function takePointer(): Point | undefined {
  const fresh = pointer === taken ? undefined : pointer;
  taken = pointer;
  return fresh;
}

/** Makes this the canvas that commands act on, and lets wheels and trackpads move it. */
export function useAsCanvas(frame: RefObject<HTMLElement | null>, onSteered: () => void): void {
  const { getViewport, setViewport, screenToFlowPosition, flowToScreenPosition } = useReactFlow();
  useEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const steer: ViewSteerer = (about, { pan, zoom: factor }) => {
      const { left, top } = element.getBoundingClientRect();
      const { x, y } = screenToFlowPosition(about);
      const zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, getViewport().zoom * factor));
      onSteered();
      setViewport({ x: about.x - left + pan.x - x * zoom, y: about.y - top + pan.y - y * zoom, zoom });
    };
    const notePointer = (event: PointerEvent): void => {
      pointer = event.type === 'pointerleave' ? undefined : pointOf(event);
    };
    watchWheel(element, steer, signal);
    element.addEventListener('pointermove', notePointer, { signal });
    element.addEventListener('pointerleave', notePointer, { signal });
    shown = {
      view() {
        const { x, y, zoom } = getViewport();
        return { x: -x / zoom, y: -y / zoom, width: element.clientWidth / zoom, height: element.clientHeight / zoom };
      },
      fromScreen: screenToFlowPosition,
      toScreen: flowToScreenPosition,
      zoomBy(zoom) {
        const { x, y, width, height } = element.getBoundingClientRect();
        steer({ x: x + width / 2, y: y + height / 2 }, { pan: { x: 0, y: 0 }, zoom });
      },
    };
    return () => {
      listening.abort();
      shown = NO_CANVAS;
    };
  }, [frame, onSteered, getViewport, setViewport, screenToFlowPosition, flowToScreenPosition]);
}
