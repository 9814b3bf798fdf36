/** For a popup that closes: if what it did has put the focus somewhere on purpose, it stays there. */
export function keepTakenFocus(event: Event): void {
  if (document.activeElement !== document.body) event.preventDefault();
}
