import { type PointerEvent, useEffect, useRef } from 'react';

export interface ScrubHandlers {
  /** How far the pointer has gone to the right, in pixels. With Shift held it counts a tenth as much. */
  onMove(pixels: number, fine: boolean): void;
  onEnd(): void;
  onCancel(): void;
  onClick(): void;
}

const CLICK_PIXELS = 3;
const FINE_SHARE = 0.1;
/** A pointermove waits for the next frame. The raw event comes at once, so its result can be in that frame already. */
const MOVE_EVENT = ('onpointerrawupdate' in window ? 'pointerrawupdate' : 'pointermove') as 'pointermove';

/** Tells a click from a sideways drag. Escape cancels the drag. Gives the handler for the pointer going down. */
export function useScrub(handlers: ScrubHandlers): (event: PointerEvent<HTMLElement>) => void {
  const latest = useRef(handlers);
  const cancelRunning = useRef<() => void>(undefined);
  useEffect(() => {
    latest.current = handlers;
  });
  useEffect(() => () => cancelRunning.current?.(), []);

  return (down) => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let lastX = down.clientX;
    let pixels = 0;
    let dragging = false;
    const finish = (outcome: 'onEnd' | 'onCancel' | 'onClick'): void => {
      listening.abort();
      cancelRunning.current = undefined;
      latest.current[outcome]();
    };
    const move = ({ clientX, shiftKey }: globalThis.PointerEvent): void => {
      dragging ||= Math.abs(clientX - down.clientX) >= CLICK_PIXELS;
      if (!dragging) return;
      pixels += (clientX - lastX) * (shiftKey ? FINE_SHARE : 1);
      lastX = clientX;
      latest.current.onMove(pixels, shiftKey);
    };
    const pressKey = (event: KeyboardEvent): void => {
      // No shortcut may edit the project under a drag.
      event.stopPropagation();
      if (event.key === 'Escape') finish('onCancel');
    };
    cancelRunning.current = () => finish('onCancel');
    down.currentTarget.setPointerCapture(down.pointerId);
    window.addEventListener(MOVE_EVENT, move, options);
    window.addEventListener('pointerup', () => finish(dragging ? 'onEnd' : 'onClick'), options);
    window.addEventListener('pointercancel', () => finish('onCancel'), options);
    window.addEventListener('keydown', pressKey, options);
  };
}
