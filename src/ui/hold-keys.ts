/** Until the pointer is let go, no shortcut may edit the project under its drag, and Escape cancels that drag. */
export function holdKeys(onEscape: () => void): void {
  const holding = new AbortController();
  const { signal } = holding;
  const pressKey = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Escape') onEscape();
  };
  window.addEventListener('keydown', pressKey, { signal, capture: true });
  for (const type of ['pointerup', 'pointercancel'])
    window.addEventListener(type, () => holding.abort(), { signal, capture: true });
  window.addEventListener('blur', () => holding.abort(), { signal });
}
