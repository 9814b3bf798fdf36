import { type RefObject, useEffect, useRef } from 'react';
import { useFocus } from '../../state/focus.ts';

/** For an element inside a node: gives that node the keyboard's focus when `present` asks for it. */
export function useWantedKeys(key: string): RefObject<HTMLDivElement | null> {
  const inside = useRef<HTMLDivElement>(null);
  const isWanted = useFocus(({ keysWantedBy }) => keysWantedBy === key);
  useEffect(() => {
    if (!isWanted) return;
    useFocus.setState({ keysWantedBy: undefined });
    // A menu that has opened meanwhile would close if it lost the focus.
    if (!document.querySelector('[role="menu"]'))
      inside.current?.closest<HTMLElement>('.react-flow__node')?.focus({ preventScroll: true });
  }, [isWanted]);
  return inside;
}
