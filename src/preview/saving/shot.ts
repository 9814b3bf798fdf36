// The part of the preview that goes into a saved picture or video.
import type Konva from 'konva';
import type { Bounds } from '../../drawing/bounds.ts';
import type { Vector } from '../../math/vector.ts';
import { fullScene } from '../../scene/defaults.ts';
import { currentProject } from '../../state/document.ts';
import { usePlayback } from '../../state/playback.ts';
import type { OpenPreview } from '../inspect/open-preview.ts';
import type { Easel } from '../paint/easel.ts';
import { paintMarks, paintMoving, paintOnTop, paintStill } from '../paint/layers.ts';
import { paintTargetAt } from '../paint/target.ts';
import { MARGIN_PIXELS, visibleBounds } from '../stage/camera.ts';
import { currentColors, pixelOf } from '../stage/painting.tsx';

const USUAL_SHAPE = 16 / 9;

/** In the screen's pixels: the stage, less what a very wide or tall one has to spare on either side of the scene. */
export function shotSize(stage: Konva.Stage): Vector {
  const { width, height } = stage.size();
  const [across, down] = fullScene(currentProject()).size.map((side) => side / pixelOf(stage) + 2 * MARGIN_PIXELS);
  return [
    Math.min(width, Math.max(across!, height * USUAL_SHAPE)),
    Math.min(height, Math.max(down!, width / USUAL_SHAPE)),
  ];
}

/** A part of what is in view, of this size on the screen, as near as it can be to the middle of the scene. */
export function shotBounds(stage: Konva.Stage, size = shotSize(stage)): Bounds {
  const view = visibleBounds(stage);
  const [width, height] = [size[0] * pixelOf(stage), size[1] * pixelOf(stage)];
  // A view that follows an agent has that in its middle.
  const [x, y] = usePlayback.getState().following
    ? [(view.left + view.right) / 2, (view.top + view.bottom) / 2]
    : fullScene(currentProject()).size.map((side) => side / 2);
  const left = Math.max(view.left, Math.min(view.right - width, x! - width / 2));
  const top = Math.max(view.top, Math.min(view.bottom - height, y! - height / 2));
  return { left, top, right: left + width, bottom: top + height };
}

/** A size in the shot's shape whose longer side is this many pixels. Both sides are even, as video encoders ask. */
export function canvasSizeFor(size: Vector, longerSide: number): Vector {
  const even = (side: number): number => 2 * Math.max(1, Math.round((side * longerSide) / Math.max(...size) / 2));
  return [even(size[0]), even(size[1])];
}

/** Fills a canvas with what the stage shows now. */
export function paintShot(context: CanvasRenderingContext2D, { stage, session }: OpenPreview, size: Vector): void {
  const { width, height } = context.canvas;
  const view = shotBounds(stage, size);
  const zoom = width / (view.right - view.left);
  const easel: Easel = { context, pixel: pixelOf(stage), colors: currentColors(), view, art: currentProject() };
  context.reset();
  context.fillStyle = easel.colors.outside;
  context.fillRect(0, 0, width, height);
  const paintTargets = (): void => {
    const { targets, scale } = fullScene(currentProject());
    // In a live run, those that follow input are painted with the agents.
    const resting = targets.filter(({ follows }) => !(follows && session.picture?.live));
    for (const target of resting) paintTargetAt(easel, target, scale);
  };
  context.setTransform(zoom, 0, 0, zoom, -zoom * view.left, -zoom * view.top);
  for (const paint of [paintStill, paintMarks, paintTargets, paintMoving, paintOnTop]) {
    context.save();
    paint(easel, session);
    context.restore();
  }
}
