// Copy, paste and duplicate. The clipboard holds a small project, so it is opened as any file is.
import { exceedsFileLimit } from '../graph/decode.ts';
import { fragmentOf, pasteFragment } from '../graph/fragment.ts';
import { FILE_TOO_LARGE } from '../graph/limits.ts';
import { openProject } from '../graph/open.ts';
import { refusalOf } from '../graph/presets.ts';
import { ProjectError } from '../graph/problem.ts';
import type { Brain, Project } from '../graph/project.ts';
import { serializeProject } from '../graph/save.ts';
import { currentProject, edit } from '../state/document.ts';
import { currentBrain, inBrain, present, select, useFocus } from '../state/focus.ts';
import { remark } from '../state/messages.ts';
import { writeClipboard } from '../ui/clipboard.ts';
import type { Point } from '../ui/point.ts';
import { deleteSelection } from './graph-actions.ts';
import { boxesOf } from './placing/boxes.ts';
import { withHeld } from './placing/frames.ts';
import { layOut } from './placing/layout.ts';
import { atScreenOrFree, clearOfOthers, type Placer } from './placing/placers.ts';
import { boundsOf } from './placing/rects.ts';

/** A frame takes what it holds along. */
function selectedFragment(): Project | undefined {
  const brain = currentBrain();
  if (!brain) return undefined;
  select(withHeld(brain, useFocus.getState().nodes));
  return fragmentOf(currentProject(), brain, useFocus.getState().nodes);
}

/**
 * Adds the fragment as one step of the history, or says why not and gives false. `place` is told where the fragment
 * was, and `join` may wire it within the same step.
 */
export function addFragment(
  fragment: Project,
  place: (origin: Point) => Placer,
  join = (brain: Brain): Brain => brain,
): boolean {
  const refusal = refusalOf(() => {
    const brain = currentBrain();
    if (!brain) throw new ProjectError('Add a brain first.');
    const boxes = boxesOf(fragment.brains?.[0] ?? { id: '' });
    const bounds = boundsOf([...boxes.values()]);
    const avoids = fragment.brains?.[0]?.frames?.length ? 'frames too' : 'nodes';
    const { x, y } = clearOfOthers(place(bounds), avoids)(bounds, brain);
    const pasted = pasteFragment(currentProject(), brain, fragment, [x - bounds.x, y - bounds.y]);
    if (exceedsFileLimit(JSON.stringify(pasted.project))) throw new ProjectError(FILE_TOO_LARGE);
    if (pasted.keys.length === 0)
      throw new ProjectError(boxes.size > 0 ? 'A brain has one Mover.' : 'It holds no nodes.');
    edit(() => inBrain(join)(pasted.project));
    present(...pasted.keys);
  });
  if (refusal !== undefined) remark(`Nothing was added. ${refusal}`);
  return refusal === undefined;
}

/** False when the browser refuses. */
export async function copySelection(): Promise<boolean> {
  const fragment = selectedFragment();
  const isCopied = fragment !== undefined && (await writeClipboard(serializeProject(fragment)));
  if (!isCopied) remark('The browser did not allow copying.');
  return isCopied;
}

export async function cutSelection(): Promise<void> {
  const copying = copySelection();
  const { nodes } = useFocus.getState();
  if ((await copying) && useFocus.getState().nodes === nodes) deleteSelection();
}

/** `at` is a point of the screen. */
export function pasteText(text: string, at: Point | undefined): void {
  if (!text.includes('"scurry"')) {
    remark('The clipboard holds no Scurry nodes.');
    return;
  }
  const refusal = refusalOf(() => addFragment(layOut(openProject(text).project), () => atScreenOrFree(at, 'frame')));
  if (refusal !== undefined) remark(`That could not be pasted: ${refusal.split('\n')[0]}`);
}

export function duplicateSelection(): void {
  const fragment = selectedFragment();
  if (fragment) addFragment(fragment, (origin) => () => origin);
}
