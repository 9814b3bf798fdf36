import { isDrafting, useDocument } from '../state/document.ts';
import { menus } from './commands.ts';

const isMac = /Mac|iPhone|iPad/.test(navigator.platform);
const TEXT_ENTRY = 'input:not([type="checkbox"]), textarea';
const OWNS_PLAIN_KEYS = 'select';
const OWNS_SPACE = 'button:focus-visible, input, .react-flow__node:focus-visible';
const OWNS_ALL_KEYS = '[role="menu"], [role="dialog"], [role="alertdialog"]';

export function describeKeys(keys: string): string {
  return isMac ? keys.replace('Mod+', '⌘').replace('Shift+', '⇧') : keys.replace('Mod', 'Ctrl');
}

function keysOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // On a layout without Latin letters, a shortcut goes by the key's place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : key.length === 1 && key > '~' && /^Key(.)$/.exec(code)?.[1];
  const parts = [
    (ctrlKey || metaKey) && 'Mod',
    altKey && 'Alt',
    shiftKey && 'Shift',
    letter || (key === ' ' ? 'Space' : key),
  ];
  return parts.filter(Boolean).join('+');
}

export function runShortcut(event: KeyboardEvent): void {
  const keys = keysOf(event);
  const command = menus.flatMap(({ commands }) => commands).find((candidate) => candidate.keys?.includes(keys));
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (!command || target.closest(OWNS_ALL_KEYS)) return;
  const isTyping = target.matches(TEXT_ENTRY);
  if (isTyping && !command.worksWhileTyping) return;
  if (!keys.startsWith('Mod') && target.matches(OWNS_PLAIN_KEYS)) return;
  if (keys === 'Space' && target.matches(OWNS_SPACE)) return;
  event.preventDefault();
  // Leaving the field takes what was typed in it, so that Save saves it.
  if (isTyping) target.blur();
  if (!isDrafting(useDocument.getState()) && (command.isEnabled?.() ?? true)) command.run();
}
