import { flushSync } from 'react-dom';
import { create } from 'zustand';

interface PopupSlot<Content> {
  useContent(): Content | undefined;
  show(content: Content): void;
  /** Closes it and gives the keys back to whatever had them, at once, so that an action can move them on from there. */
  close(): void;
}

/** For a popup that closes: if what it did has put the focus somewhere on purpose, it stays there. */
export function keepTakenFocus(event: Event): void {
  if (document.activeElement !== document.body) event.preventDefault();
}

/** A place for one popup, which any code can fill. */
export function popupSlot<Content>(): PopupSlot<Content> {
  const useSlot = create<{ content?: Content; opener?: Element | null }>()(() => ({}));
  return {
    useContent: () => useSlot(({ content }) => content),
    show: (content) => useSlot.setState({ content, opener: document.activeElement }),
    close() {
      const { opener } = useSlot.getState();
      flushSync(() => useSlot.setState({ content: undefined, opener: undefined }));
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
  };
}
