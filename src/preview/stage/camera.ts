import type Konva from 'konva';
import { type Bounds, sceneBounds } from '../../drawing/bounds.ts';
import type { Vector } from '../../math/vector.ts';
import type { Point } from '../../ui/point.ts';
import type { ViewMove } from '../../ui/wheel.ts';

export const MARGIN_PIXELS = 14;
/** How far the view can zoom from the one that fits the scene. */
const ZOOM_RANGE = 200;

export function visibleBounds(stage: Konva.Stage): Bounds {
  const zoom = stage.scaleX();
  const [left, top] = [-stage.x() / zoom, -stage.y() / zoom];
  return { left, top, right: left + stage.width() / zoom, bottom: top + stage.height() / zoom };
}

function fittingZoom(stage: Konva.Stage, { left, top, right, bottom }: Bounds): number {
  const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN_PIXELS);
  return Math.min(room(stage.width()) / (right - left), room(stage.height()) / (bottom - top));
}

function place(stage: Konva.Stage, zoom: number, world: Vector, screen: Vector): void {
  stage.scale({ x: zoom, y: zoom });
  stage.position({ x: screen[0] - world[0] * zoom, y: screen[1] - world[1] * zoom });
}

export function centreOn(stage: Konva.Stage, world: Vector, zoom = stage.scaleX()): void {
  place(stage, zoom, world, [stage.width() / 2, stage.height() / 2]);
}

/**
 * Beside a column of controls, the scene goes as near as it can to the middle of the whole pane. That leaves room on its
 * other side, so it hardly moves when the inspector opens there.
 */
export function fitBounds(stage: Konva.Stage, bounds: Bounds): void {
  const { left, top, right, bottom } = bounds;
  const zoom = fittingZoom(stage, bounds);
  const columnWidth = stage.container().closest<HTMLElement>('.preview-view')?.offsetLeft ?? 0;
  const middle = Math.max((stage.width() - columnWidth) / 2, MARGIN_PIXELS + (zoom * (right - left)) / 2);
  place(stage, zoom, [(left + right) / 2, (top + bottom) / 2], [middle, stage.height() / 2]);
}

/** `about` is a point of the window. */
export function moveView(stage: Konva.Stage, size: Vector, about: Point, { pan, zoom: factor }: ViewMove): void {
  const { left, top } = stage.container().getBoundingClientRect();
  const [x, y] = [about.x - left, about.y - top];
  const present = stage.scaleX();
  const fitting = fittingZoom(stage, sceneBounds(size));
  const zoom = Math.max(Math.min(fitting / ZOOM_RANGE, present), Math.min(fitting * ZOOM_RANGE, present * factor));
  place(stage, zoom, [(x - stage.x()) / present, (y - stage.y()) / present], [x + pan.x, y + pan.y]);
}
