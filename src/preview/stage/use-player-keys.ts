import { type DOMAttributes, type KeyboardEvent, useRef } from 'react';
import type { Vector } from '../../math/vector.ts';
import type { PreviewSession } from '../session/session.ts';

/** By the key's place, so that the four are together on any layout. */
const DIRECTIONS: Readonly<Record<string, Vector>> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

/** Handlers that steer the player, for an element that can have the focus. */
export function usePlayerKeys(
  session: PreviewSession,
): Pick<DOMAttributes<HTMLElement>, 'onKeyDown' | 'onKeyUp' | 'onBlur'> {
  const held = useRef(new Set<string>()).current;
  const send = (): void => {
    const along = (axis: 0 | 1): number =>
      Math.sign([...held].reduce((total, code) => total + DIRECTIONS[code]![axis], 0));
    session.input({ keys: [along(0), along(1)] });
  };
  return {
    onKeyDown(event: KeyboardEvent) {
      if (!DIRECTIONS[event.code] || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      // A repeat is sent too, so that a key held through a restart still counts.
      held.add(event.code);
      send();
    },
    onKeyUp({ code }: KeyboardEvent) {
      if (held.delete(code)) send();
    },
    // The release of a key would go elsewhere, and the player would run on for ever.
    onBlur() {
      if (held.size === 0) return;
      held.clear();
      send();
    },
  };
}
