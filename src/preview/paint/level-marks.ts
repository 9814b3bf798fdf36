// What is drawn over the scene while its level is being edited.

import { type Item, itemsOf } from '../../graph/level/items.ts';
import { distanceBetween, handlesOf } from '../../graph/level/shapes.ts';
import type { Project } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import { fullScene, groupColor } from '../../scene/defaults.ts';
import { isDoor } from '../../scene/scene.ts';
import { selectedItems, toolSize, useLevel } from '../../state/level.ts';
import { paintedTiles } from '../level/tile-tool.ts';
import { addCircle, type Easel, paintText } from './easel.ts';
import { strokeChains, WALL_PIXELS } from './lines.ts';

/** In pixels. */
const CLOSEST_GRID_LINES = 7;
const MARK_RADIUS = { target: 16, agent: 9 };
const HANDLE_RADIUS = 4;
const MOST_HANDLES = 400;

function paintGrid({ context, pixel, colors, view }: Easel, step: number, [left, top]: Vector): void {
  if (step < CLOSEST_GRID_LINES * pixel) return;
  context.beginPath();
  const linesOver = (from: number, to: number, origin: number): number[] =>
    Array.from(
      { length: Math.ceil((to - from) / step) + 1 },
      (_, line) => origin + (Math.floor((from - origin) / step) + line) * step,
    );
  for (const x of linesOver(view.left, view.right, left)) context.rect(x, view.top, pixel, view.bottom - view.top);
  for (const y of linesOver(view.top, view.bottom, top)) context.rect(view.left, y, view.right - view.left, pixel);
  Object.assign(context, { fillStyle: colors.soft, globalAlpha: 0.14 });
  context.fill();
  context.globalAlpha = 1;
}

function strokeItem({ context, pixel }: Easel, { kind, shape }: Item, color: string, pixels: number): void {
  context.beginPath();
  if ('area' in shape) context.rect(...shape.area);
  else if ('points' in shape) for (const point of shape.points) context.lineTo(...point);
  else addCircle(context, ...shape.position, shape.radius ?? MARK_RADIUS[kind === 'target' ? kind : 'agent'] * pixel);
  if ('closed' in shape && shape.closed) context.closePath();
  Object.assign(context, { strokeStyle: color, lineWidth: pixels * pixel, lineJoin: 'round' });
  context.setLineDash('area' in shape || kind === 'agent' ? [5 * pixel, 3 * pixel] : []);
  context.stroke();
  context.setLineDash([]);
}

function paintHandles({ context, pixel, colors }: Easel, places: readonly Vector[], chosen?: number): void {
  for (const [index, place] of places.length > MOST_HANDLES ? [] : places.entries()) {
    context.beginPath();
    addCircle(context, ...place, HANDLE_RADIUS * pixel);
    Object.assign(context, {
      fillStyle: index === chosen ? colors.accent : colors.floor,
      strokeStyle: colors.accent,
      lineWidth: 1.5 * pixel,
    });
    context.fill();
    context.stroke();
  }
}

/** What a run does not show by itself: where agents start, and where things are scattered. */
function paintStarts(easel: Easel, project: Project): void {
  const scene = fullScene(project);
  for (const item of itemsOf(project)) {
    if (item.kind === 'agent' || item.kind === 'spawn' || item.kind === 'spawner')
      strokeItem(easel, item, groupColor(scene, Number(item.path[2])), 1.5);
    if (item.kind === 'scatter') strokeItem(easel, item, easel.colors['obstacle-edge'], 1);
  }
}

/** A floor plan has lines of its own, from which the traced ones must stand out. */
function paintTraced(easel: Easel, { scene }: Project): void {
  for (const [strokeStyle, pixels] of [
    [easel.colors.floor, WALL_PIXELS + 2],
    [easel.colors.traced, WALL_PIXELS],
  ] as const) {
    Object.assign(easel.context, { strokeStyle, lineWidth: pixels * easel.pixel });
    strokeChains(
      easel,
      (scene?.walls ?? []).filter((wall) => !isDoor(wall)),
    );
  }
}

/** Nodes choose targets and paths by these. */
function paintIds(easel: Easel, { scene }: Project): void {
  const named = [
    ...(scene?.targets ?? []),
    ...(scene?.paths ?? []).map(({ id, points }) => ({ id, position: points[0]! })),
  ];
  for (const {
    id,
    position: [x, y],
  } of named.slice(0, MOST_HANDLES))
    paintText(easel, id, x, y + 28 * easel.pixel, easel.colors.soft);
}

function paintPendingPoints(easel: Easel, { scene }: Project): void {
  const { context, pixel, colors } = easel;
  const { pendingPoints, cursor, tool } = useLevel.getState();
  const last = pendingPoints.at(-1);
  Object.assign(context, { strokeStyle: colors.accent, lineWidth: 1.5 * pixel });
  context.beginPath();
  for (const point of tool === 'scale' ? [...pendingPoints, cursor ?? last ?? [0, 0]] : [])
    context.lineTo(point[0], point[1]);
  if (cursor && (tool === 'field' || tool === 'door'))
    addCircle(context, ...cursor, toolSize(tool === 'field' ? 'brush' : 'door') / 2);
  context.stroke();
  paintHandles(easel, cursor && ['wall', 'path', 'scale'].includes(tool) ? [...pendingPoints, cursor] : pendingPoints);
  if (last && cursor)
    paintText(
      easel,
      `${Number(distanceBetween(last, cursor).toPrecision(3))} ${scene?.unit ?? 'px'}`,
      cursor[0],
      cursor[1] - 12 * pixel,
      colors.accent,
    );
}

export function paintLevelMarks(easel: Easel, project: Project): void {
  const { context, pixel, colors } = easel;
  const { snaps, selectionBox, point, tool } = useLevel.getState();
  const selected = selectedItems(project);
  const tiles = paintedTiles(project);
  if (tool === 'tiles') paintGrid(easel, tiles.size, tiles.origin);
  else if (snaps) paintGrid(easel, toolSize('grid'), [0, 0]);
  if (project.backdrop) paintTraced(easel, project);
  paintStarts(easel, project);
  paintIds(easel, project);
  for (const item of selected) strokeItem(easel, item, colors.accent, 2);
  if (selected.length === 1 && tool === 'select') paintHandles(easel, handlesOf(selected[0]!.shape), point);
  paintPendingPoints(easel, project);
  if (!selectionBox) return;
  Object.assign(context, { strokeStyle: colors.accent, lineWidth: pixel });
  context.strokeRect(...selectionBox);
}
