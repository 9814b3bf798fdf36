// What commands and buttons do to the level. Each edit is one step of the history.

import { serializeProject } from '../../graph/file/save.ts';
import { isOwn, itemsOf, withoutItems, withShapes } from '../../graph/level/items.ts';
import { isOfScatter, withoutScatter } from '../../graph/level/level-edits.ts';
import { mappedScenery, pastedPropKind, type Scenery, sceneryOf, withScenery } from '../../graph/level/scenery.ts';
import { mapped } from '../../graph/level/shapes.ts';
import { FORMAT_VERSION, type Project } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import { placeObstacles } from '../../runtime/placing/place-obstacles.ts';
import { fullScene } from '../../scene/defaults.ts';
import { currentProject, editBase } from '../../state/document.ts';
import { groupIndex, uncover, useFocus } from '../../state/focus.ts';
import { selectedItems, selectItems, type ToolName, toolSize, useLevel } from '../../state/level.ts';
import { remark } from '../../state/messages.ts';
import { writeClipboard } from '../../ui/clipboard.ts';
import { quote } from '../../values/wording.ts';
import { finishChain } from './chain-tool.ts';
import { commitAddition, reshape } from './gesture.ts';

/** Opens the level tools, if they are not open. */
export function chooseTool(tool: ToolName): void {
  finishChain();
  uncover('preview');
  selectItems(tool === 'select' ? useLevel.getState().selected : []);
  useLevel.setState({ isEditing: true, tool, cursor: undefined });
}

export function toggleEditing(): void {
  const { isEditing } = useLevel.getState();
  chooseTool('select');
  if (isEditing) useLevel.setState({ isEditing: false, hasKeys: false, selected: new Set() });
}

/** One step back: from a tool to selecting, then to nothing selected, then out. */
export function backOut(): void {
  if (useLevel.getState().tool !== 'select') chooseTool('select');
  else if (selectedItems().length > 0) selectItems([]);
  else toggleEditing();
}

export function selectAllItems(): void {
  chooseTool('select');
  selectItems(itemsOf(currentProject()).flatMap(({ kind, key }) => (kind === 'backdrop' ? [] : key)));
}

/** If one point of a chain is chosen, and the chain can spare it, only that goes. */
export function deleteItems(): void {
  const items = selectedItems();
  const { point } = useLevel.getState();
  const shape = items[0]?.shape;
  if (point !== undefined && shape && 'points' in shape && shape.points.length > 2) {
    reshape((project) => withShapes(project, items, () => ({ points: shape.points.toSpliced(point, 1) })));
    selectItems(items.map(({ key }) => key));
  } else {
    editBase((base) => withoutItems(base, items));
    selectItems([]);
  }
}

/** By a step of the grid while that is on, and otherwise by a pixel's worth. */
export function nudgeItems([across, down]: Vector): void {
  const step = useLevel.getState().snaps ? toolSize('grid') : fullScene(currentProject()).scale;
  const items = selectedItems();
  reshape((project) => withShapes(project, items, ({ shape }) => mapped(shape, 1, [across * step, down * step])));
}

/** A copy goes a step of the grid aside, so that it can be seen. */
function addCopy(scenery: Scenery, ratio: number): void {
  const step = toolSize('grid');
  chooseTool('select');
  commitAddition((base) =>
    withScenery(base, mappedScenery(scenery, ratio, [step, step]), groupIndex(base, useFocus.getState())),
  );
}

export function duplicateItems(): void {
  addCopy(sceneryOf(currentProject(), selectedItems()), 1);
}

/** False when the browser refuses. */
export async function copyItems(): Promise<boolean> {
  const project = currentProject();
  const scene = { scale: project.scene?.scale, ...sceneryOf(project, selectedItems()) };
  const isCopied = await writeClipboard(serializeProject({ format: 'scurry', version: FORMAT_VERSION, scene }));
  if (!isCopied) remark('The browser did not allow copying.');
  return isCopied;
}

export async function cutItems(): Promise<void> {
  useLevel.setState({ point: undefined });
  if (selectedItems().every(isOwn)) remark("An agent's own path or target is copied with its agent, and not alone.");
  else if (await copyItems()) deleteItems();
}

export function pasteScenery({ scene = {} }: Project): void {
  const { scale, groups } = fullScene(currentProject());
  const missing = (scene.groups ?? []).filter(
    (pasted) => !pastedPropKind(pasted) && !groups.some(({ id }) => id === pasted.id),
  );
  const previewed = groups[groupIndex(currentProject(), useFocus.getState())];
  addCopy(scene, scale / (scene.scale ?? 1));
  if (missing.length === 0) return;
  const outcome = previewed ? `are like those of ${quote(previewed.id)}` : 'were left out';
  remark(
    `This scene has no group ${missing.map(({ id }) => quote(id)).join(' or ')}, so the pasted agents ${outcome}.`,
  );
}

/** They keep every digit of their places, so that the run stays the same. */
export function bakeScatter(): void {
  const scene = fullScene(currentProject());
  const { x, y, radius } = placeObstacles(scene);
  const obstacles = Array.from(radius, (size, row) => ({ position: [x[row]!, y[row]!] as Vector, radius: size })).slice(
    scene.obstacles.length,
  );
  chooseTool('select');
  const isInPresets = currentProject().presets?.some(({ set }) => Object.keys(set).some(isOfScatter));
  commitAddition((base) => withScenery(withoutScatter(base), { obstacles }, -1));
  if (isInPresets) remark('Every preset now has these obstacles, in place of its own scatter.', 'info');
}

/** Turns the selected walls into paths, and the paths into walls. */
export function swapWallsAndPaths(): void {
  const items = selectedItems().filter(({ kind }) => kind === 'wall' || kind === 'path');
  const { walls = [], paths = [] } = sceneryOf(currentProject(), items);
  const swapped = { paths: walls.map(({ open: _, ...wall }) => ({ ...wall, id: wall.id ?? 'path' })), walls: paths };
  editBase((base) => withScenery(withoutItems(base, items), swapped, -1));
  selectItems([]);
}
