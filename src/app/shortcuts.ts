import { useDocument } from '../state/document.ts';
import { remark } from '../state/messages.ts';
import { menus } from './commands.ts';

const isMac = /Mac|iPhone|iPad/.test(navigator.platform);
const TEXT_ENTRY = 'input:not([type="checkbox"], [type="color"]), textarea';
const PRESSED_BY_SPACE = 'button, input';
const OWNS_ALL_KEYS = '[role="menu"], [role="dialog"], [role="alertdialog"]';
const HISTORY_KEYS = /^Mod\+(Shift\+)?[ZY]$/;

export function describeKeys(keys: string): string {
  const short = keys.replace('Escape', 'Esc');
  return isMac ? short.replace('Mod+', '⌘').replace('Shift+', '⇧') : short.replace('Mod', 'Ctrl');
}

function keyName({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (key === ' ') return 'Space';
  // Where a layout has no Latin letters, or needs Shift for digits, a shortcut goes by the key's place.
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  return digit ?? (key > '~' ? letter : undefined) ?? key;
}

function keysOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, shiftKey, altKey, key } = event;
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && !/^\d$/.test(key) && 'Shift', keyName(event)]
    .filter(Boolean)
    .join('+');
}

/** Whether the focused control has its own use for these keys. */
function ownsKeys(target: HTMLElement, keys: string): boolean {
  if (target.matches(TEXT_ENTRY)) return !(HISTORY_KEYS.test(keys) && target.dataset.untouched === 'true');
  if (target.matches('select')) return !keys.startsWith('Mod');
  return keys === 'Space' && target.matches(PRESSED_BY_SPACE);
}

export function runShortcut(event: KeyboardEvent): void {
  const keys = keysOf(event);
  const command = menus.flatMap(({ groups }) => groups.flat()).find((candidate) => candidate.keys?.includes(keys));
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (!command || target.closest(OWNS_ALL_KEYS)) return;
  if (ownsKeys(target, keys) && !command.worksWhileTyping) return;
  event.preventDefault();
  // Leaving the field takes what was typed in it, so that Save saves it.
  if (command.worksWhileTyping && target.matches(TEXT_ENTRY)) target.blur();
  const refusal = command.keyRefusal?.();
  if (refusal) remark(refusal);
  else if (!useDocument.getState().isDrafting && (command.isEnabled?.() ?? true)) command.run();
}

/** A button that kept the focus after a click would be pressed again by Space, which is meant for the preview. */
export function releaseClickedButton({ detail, target }: MouseEvent): void {
  const button = target instanceof Element && target.closest('button, input[type="checkbox"]');
  if (
    detail > 0 &&
    button instanceof HTMLElement &&
    !button.matches('[aria-haspopup]') &&
    !button.closest(OWNS_ALL_KEYS)
  )
    button.blur();
}
