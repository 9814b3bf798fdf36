import { beginGesture, endGesture, useDocument } from '../../state/document.ts';
import { remark, useMessages } from '../../state/messages.ts';
import { keysOf } from './key-names.ts';
import { commandFor, showContextMenu } from './menus.ts';
import { paste } from './paste.ts';

const FIELD = 'input, textarea, select';
const HOLDS_NO_TEXT = 'select, [type="checkbox"], [type="color"], [data-untouched="true"]';
const OWNS_ALL_KEYS = '[role="menu"], [role="dialog"], [role="alertdialog"]';
const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;
const HISTORY_KEYS = /^Mod\+(Shift\+)?[ZY]$/;

function targetOf({ target }: Event): HTMLElement {
  return target instanceof HTMLElement ? target : document.body;
}

/** Whether the focused control, or the text that is selected, has its own use for these keys. */
function ownsKeys(target: HTMLElement, keys: string): boolean {
  if (target.matches('[type="range"]')) return SLIDER_KEYS.test(keys);
  if (target.matches(FIELD)) return !(HISTORY_KEYS.test(keys) && target.matches(HOLDS_NO_TEXT));
  if (keys === 'Mod+C') return Boolean(getSelection()?.toString()) && !target.closest('.react-flow');
  if (keys.startsWith('Arrow')) return !target.matches('body, .preview-stage');
  return keys === 'Space' && target.matches('button');
}

function runShortcut(event: KeyboardEvent): void {
  // Autofill sends events with no key, and the player's keys have been taken by the preview.
  if (!event.key || event.defaultPrevented) return;
  const keys = keysOf(event);
  const command = commandFor(keys);
  const target = targetOf(event);
  if (!command || command.isLeftToBrowser) return;
  if (target.closest(OWNS_ALL_KEYS) && !command.worksOverPopups) return;
  if (ownsKeys(target, keys) && !command.worksWhileTyping) return;
  const isEnabled = command.isEnabled?.() ?? true;
  // With Alt, the browser has its own use for a key that does nothing here.
  if (isEnabled || !event.altKey) event.preventDefault();
  // A question must be answered first, since saving may ask another.
  if ((event.repeat && !command.repeats) || useMessages.getState().asked) return;
  // Leaving the field takes what was typed in it, so that Save saves it.
  if (command.worksWhileTyping && target.matches(FIELD)) target.blur();
  const refusal = command.keyRefusal?.();
  if (refusal) remark(refusal);
  else if (!useDocument.getState().isTentative && isEnabled) command.run();
}

/** Unlike the menu's command, the event can read the clipboard without asking the user. */
function takePaste(event: ClipboardEvent): void {
  if (document.activeElement?.closest(`${FIELD}, ${OWNS_ALL_KEYS}`)) return;
  event.preventDefault();
  paste(event.clipboardData?.getData('text/plain') ?? '');
}

/** A button that kept the focus after a click would be pressed again by Space, which is meant for the preview. */
function releaseClickedButton({ detail, target }: MouseEvent): void {
  const button = target instanceof Element && target.closest('button, input[type="checkbox"]');
  if (
    detail > 0 &&
    button instanceof HTMLElement &&
    !button.matches('[aria-haspopup]') &&
    !button.closest(OWNS_ALL_KEYS)
  )
    button.blur();
}

/** An arrow that is held down moves a node or steps a number many times, and that is one undo. */
function watchArrows({ type, key, target }: KeyboardEvent): void {
  if (!key?.startsWith('Arrow') || target instanceof HTMLTextAreaElement) return;
  if (type === 'keydown') beginGesture();
  else endGesture();
}

export function listenForCommands(): void {
  for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, watchArrows, { capture: true });
  window.addEventListener('blur', endGesture);
  window.addEventListener('keydown', runShortcut);
  window.addEventListener('paste', takePaste);
  window.addEventListener('click', releaseClickedButton);
  window.addEventListener('contextmenu', showContextMenu);
}
