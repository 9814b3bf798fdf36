// The clipboard holds a small project, so what is pasted is opened just like a file.

import { refusalOf } from '../../graph/address/presets.ts';
import { fragmentOf, pasteFragment } from '../../graph/clipboard/fragment.ts';
import { withSources } from '../../graph/edit/brain-edits.ts';
import { exceedsFileLimit } from '../../graph/file/decode.ts';
import { serializeProject } from '../../graph/file/save.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { roleOf } from '../../nodes/catalogue.ts';
import { chosenPreset, earlierVersions, editBase, useDocument } from '../../state/document.ts';
import { currentBrainIn, inBrain, present, select, useFocus } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { writeClipboard } from '../../ui/clipboard.ts';
import type { Point } from '../../ui/point.ts';
import { withValueAt } from '../../values/json.ts';
import { FILE_TOO_LARGE } from '../../values/limits.ts';
import { ProjectError } from '../../values/wording.ts';
import { boxesOf } from '../placing/boxes.ts';
import { withHeld } from '../placing/frames.ts';
import { layOut } from '../placing/layout.ts';
import { atScreenOrFree, clearOfOthers, nearestClear, type Placer } from '../placing/placers.ts';
import { boundsOf } from '../placing/rects.ts';
import { deleteSelection } from './graph-actions.ts';

/** A frame takes what it holds along. The nodes are Base's, and the presets' values go with them. */
function selectedFragment(): Project | undefined {
  const state = useDocument.getState();
  const brain = currentBrainIn(state.committed);
  if (!brain) return undefined;
  select(withHeld(brain, useFocus.getState().nodes));
  return fragmentOf(state.committed, brain, useFocus.getState().nodes, chosenPreset(state));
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
    const { committed } = useDocument.getState();
    const brain = currentBrainIn(committed);
    if (!brain) throw new ProjectError('Add a brain first.');
    const boxes = boxesOf(fragment.brains?.[0] ?? { id: '' });
    const bounds = boundsOf([...boxes.values()]);
    const avoids = fragment.brains?.[0]?.frames?.length ? 'frames too' : 'nodes';
    const { x, y } = clearOfOthers(place(bounds), avoids)(bounds, brain);
    const context = { preset: chosenPreset(useDocument.getState()), earlier: earlierVersions() };
    const pasted = pasteFragment(committed, brain, fragment, [x - bounds.x, y - bounds.y], context);
    if (exceedsFileLimit(JSON.stringify(pasted.project))) throw new ProjectError(FILE_TOO_LARGE);
    if (pasted.keys.length === 0)
      throw new ProjectError(boxes.size > 0 ? 'A brain has one Mover.' : 'It holds no nodes.');
    editBase(() => inBrain(join)(pasted.project));
    present(...pasted.keys);
    if (pasted.remarks.length > 0) remark(pasted.remarks.join(' '));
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
export function pasteNodes(fragment: Project, at: Point | undefined): void {
  addFragment(layOut(fragment), () => atScreenOrFree(at, 'frame'));
}

/** The newest nodes are copies of these, in order. Each gets the wires that its original has from other nodes. */
function withOuterWires(brain: Brain, originals: ReadonlySet<string>): Brain {
  const nodes = brain.nodes ?? [];
  const copied = nodes.filter((node) => originals.has(node.id) && roleOf(node) !== 'mover');
  const firstCopy = nodes.length - copied.length;
  const copyIds = new Map(copied.map(({ id }, index) => [id, nodes[firstCopy + index]?.id]));
  const rewired = (node: GraphNode, index: number): GraphNode => {
    const original = copied[index - firstCopy];
    return original ? withValueAt(node, ['inputs'], withSources(original, (id) => copyIds.get(id) ?? id).inputs) : node;
  };
  return { ...brain, nodes: nodes.map(rewired) };
}

export function duplicateSelection(): void {
  const fragment = selectedFragment();
  const { nodes } = useFocus.getState();
  if (fragment) addFragment(fragment, nearestClear, (brain) => withOuterWires(brain, nodes));
}
