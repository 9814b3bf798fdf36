import { useEffect } from 'react';
import { clock } from '../../state/readout.ts';

/** Calls `show` now and at each change of the moment on show, with no render. */
export function useClock(show: (time: number) => void): void {
  useEffect(() => {
    show(clock.getState().time);
    return clock.subscribe(({ time }) => show(time));
  }, [show]);
}
