import { takePointer } from '../../editor/canvas.ts';
import { pasteText } from '../../editor/clipboard-actions.ts';
import { useFocus } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { readClipboard } from '../../ui/clipboard.ts';
import type { Point } from '../../ui/point.ts';
import { openLink } from '../files/open-actions.ts';
import { packedIn } from '../files/share-link.ts';
import { describeKeys } from './key-names.ts';

/** A share link opens, whichever copy of the editor made it. Anything else is taken for nodes. */
export function paste(text: string, at = takePointer()): void {
  const packed = text.includes('"scurry"') ? undefined : packedIn(text);
  if (packed !== undefined) openLink(packed);
  else if (useFocus.getState().maximised !== 'preview') pasteText(text, at);
}

export async function pasteFromMenu(at?: Point): Promise<void> {
  const text = await readClipboard();
  if (text === undefined) remark(`This browser lets only the keys paste. Press ${describeKeys('Mod+V')}.`);
  else paste(text, at);
}
