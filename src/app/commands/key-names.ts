const MAC_NAMES: Readonly<Record<string, string>> = {
  'Mod+': '⌘',
  'Shift+': '⇧',
  'Alt+': '⌥',
  Delete: '⌫',
  Backspace: '⌫',
  Escape: 'Esc',
};
const OTHER_NAMES: Readonly<Record<string, string>> = { 'Mod+': 'Ctrl+', Escape: 'Esc' };

export function describeKeys(keys: string): string {
  const names = /Mac|iPhone|iPad/.test(navigator.platform) ? MAC_NAMES : OTHER_NAMES;
  return keys.replace(/\w+\+?/g, (part) => names[part] ?? part);
}

function keyName({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (key === ' ') return 'Space';
  if (/^[?+=-]$/.test(key)) return key;
  // Where a layout has no Latin letters, or needs Shift for digits, a shortcut goes by the key's place.
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  return digit ?? (key > '~' ? letter : undefined) ?? key;
}

/** The keys of an event, as the table of commands writes them. */
export function keysOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, shiftKey, altKey, key } = event;
  // Which of these need Shift depends on the layout.
  const isSign = /^[\d?+=-]$/.test(key);
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && !isSign && 'Shift', keyName(event)]
    .filter(Boolean)
    .join('+');
}
