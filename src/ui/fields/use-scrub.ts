import { type PointerEvent, useEffect, useRef } from 'react';
import { holdKeys } from '../hold-keys.ts';
import type { Modifiers } from './number-stepping.ts';

export interface ScrubHandlers {
  /** How far the pointer has gone to the right, in pixels. With Shift held it counts a tenth as much. */
  onMove(pixels: number, modifiers: Modifiers): void;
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
    const move = ({ clientX, shiftKey, ctrlKey, metaKey }: globalThis.PointerEvent): void => {
      dragging ||= Math.abs(clientX - down.clientX) >= CLICK_PIXELS;
      if (!dragging) return;
      pixels += (clientX - lastX) * (shiftKey ? FINE_SHARE : 1);
      lastX = clientX;
      latest.current.onMove(pixels, { fine: shiftKey, snaps: ctrlKey || metaKey });
    };
    cancelRunning.current = () => finish('onCancel');
    holdKeys(() => finish('onCancel'));
    down.currentTarget.setPointerCapture(down.pointerId);
    window.addEventListener(MOVE_EVENT, move, options);
    window.addEventListener('pointerup', () => finish(dragging ? 'onEnd' : 'onClick'), options);
    window.addEventListener('pointercancel', () => finish('onCancel'), options);
  };
}
