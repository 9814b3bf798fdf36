import { pasteNodes } from '../../editor/actions/clipboard-actions.ts';
import { pointerOnCanvas } from '../../editor/canvas/canvas.ts';
import { refusalOf } from '../../graph/address/presets.ts';
import { openProject } from '../../graph/file/open.ts';
import { pasteScenery } from '../../preview/level/level-actions.ts';
import { isInSight } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { readClipboard } from '../../ui/clipboard.ts';
import type { Point } from '../../ui/point.ts';
import { openLink } from '../files/open-actions.ts';
import { packedIn } from '../files/share-link.ts';
import { describeKeys } from './key-names.ts';

function pasteProject(text: string, at: Point | undefined): void {
  const refusal = refusalOf(() => {
    const { project } = openProject(text);
    if (!project.brains?.length) pasteScenery(project);
    else if (isInSight('graph')) pasteNodes(project, at);
  });
  if (refusal !== undefined) remark(`That could not be pasted: ${refusal.split('\n')[0]}`);
}

/** A share link opens, whichever copy of the editor made it. A project gives its nodes, or if it has none its scenery. */
export function paste(text: string, at = pointerOnCanvas()): void {
  const isProject = text.includes('"scurry"');
  const packed = isProject ? undefined : packedIn(text);
  if (packed !== undefined) openLink(packed);
  else if (!isProject) remark('The clipboard holds nothing from Scurry.');
  else pasteProject(text, at);
}

export async function pasteFromMenu(at?: Point): Promise<void> {
  const text = await readClipboard();
  if (text === undefined) remark(`This browser lets only the keys paste. Press ${describeKeys('Mod+V')}.`);
  else paste(text, at);
}
