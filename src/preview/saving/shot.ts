// The part of the preview that goes into a saved picture or video.
import { type Bounds, boundsOfRun } from '../../drawing/bounds.ts';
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

/** From the lower end to the higher. */
type Span = readonly [number, number];

/** The part of `wanted` that is in `view`, lengthened within the view to `least` if it is shorter. */
function spanInView(wanted: Span, view: Span, least: number): Span {
  const within = (value: number): number => Math.max(view[0], Math.min(view[1], value));
  const [low, high] = [within(wanted[0]), within(wanted[1])];
  const length = Math.min(view[1] - view[0], Math.max(high - low, least));
  const start = Math.max(view[0], Math.min(view[1] - length, (low + high - length) / 2));
  return [start, start + length];
}

function sizeOf({ left, top, right, bottom }: Bounds): Vector {
  return [right - left, bottom - top];
}

/**
 * What is in view, less the empty sides of a very wide or tall stage. With `holdsStill` it ignores where live agents are,
 * since a video would zoom with every one that strays.
 */
export function shotBounds({ stage, session }: OpenPreview, holdsStill = false): Bounds {
  const view = visibleBounds(stage);
  // A view that follows an agent has no empty side that would stay so.
  if (usePlayback.getState().following) return view;
  const { trail, live } = session.picture ?? {};
  const run = boundsOfRun(fullScene(currentProject()), (trail ?? (holdsStill ? undefined : live?.frame))?.poses ?? []);
  const margin = MARGIN_PIXELS * pixelOf(stage);
  const [width, height] = sizeOf(view);
  const [left, right] = spanInView(
    [run.left - margin, run.right + margin],
    [view.left, view.right],
    height * USUAL_SHAPE,
  );
  const [top, bottom] = spanInView(
    [run.top - margin, run.bottom + margin],
    [view.top, view.bottom],
    width / USUAL_SHAPE,
  );
  return { left, top, right, bottom };
}

/** A size in this shape whose longer side is so many pixels. Both sides are even, as video encoders ask. */
export function canvasSizeFor(bounds: Bounds, longerSide: number): Vector {
  const size = sizeOf(bounds);
  const even = (side: number): number => 2 * Math.max(1, Math.round((side * longerSide) / Math.max(...size) / 2));
  return [even(size[0]), even(size[1])];
}

/** Fills a canvas with all of these bounds, and with what is round them if the canvas has another shape. */
export function paintShot(context: CanvasRenderingContext2D, { stage, session }: OpenPreview, bounds: Bounds): void {
  const { width, height } = context.canvas;
  const [across, down] = sizeOf(bounds);
  const zoom = Math.min(width / across, height / down);
  const [left, top] = [bounds.left - (width / zoom - across) / 2, bounds.top - (height / zoom - down) / 2];
  const view = { left, top, right: left + width / zoom, bottom: top + height / zoom };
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
