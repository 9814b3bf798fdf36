import type Konva from 'konva';
import type { Vector } from '../graph/project.ts';
import { type Bounds, sceneBounds } from '../lab/bounds.ts';

const MARGIN_PIXELS = 14;
const ZOOM_PER_WHEEL_PIXEL = 0.0018;
/** A pinch on a trackpad comes as small wheel steps with Ctrl held. */
const PINCH_GAIN = 5;
const LONGEST_WHEEL_STEP = 200;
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

export function fitBounds(stage: Konva.Stage, bounds: Bounds): void {
  centreOn(stage, [(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2], fittingZoom(stage, bounds));
}

/** Zooms about the pointer. */
export function zoomByWheel(stage: Konva.Stage, size: Vector, { deltaY, ctrlKey }: WheelEvent): void {
  const screen = stage.getPointerPosition();
  const world = stage.getRelativePointerPosition();
  if (!screen || !world) return;
  const pixels = Math.max(-LONGEST_WHEEL_STEP, Math.min(LONGEST_WHEEL_STEP, deltaY * (ctrlKey ? PINCH_GAIN : 1)));
  const fitting = fittingZoom(stage, sceneBounds(size));
  const wanted = stage.scaleX() * Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL);
  const zoom = Math.max(Math.min(fitting / ZOOM_RANGE, stage.scaleX()), Math.min(fitting * ZOOM_RANGE, wanted));
  place(stage, zoom, [world.x, world.y], [screen.x, screen.y]);
}
