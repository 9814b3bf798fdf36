import type { Rect } from '@xyflow/react';
import { commentKey } from '../../graph/edit/comment-edits.ts';
import type { Brain, Frame } from '../../graph/model/project.ts';
import { boxesOf, isFrameKey } from './boxes.ts';
import { boundsOf } from './rects.ts';

const FRAME_PADDING = 10;
const FRAME_TITLE_HEIGHT = 32;

/** A frame holds whatever is smaller than it and has its middle inside. */
function holds(frame: Rect, { x, y, width, height }: Rect): boolean {
  const [across, down] = [x + width / 2 - frame.x, y + height / 2 - frame.y];
  return width < frame.width && across > 0 && across < frame.width && down > 0 && down < frame.height;
}

export function heldBy(brain: Brain, frameKey: string): string[] {
  const boxes = boxesOf(brain);
  const frame = boxes.get(frameKey);
  return frame ? [...boxes].filter(([, box]) => holds(frame, box)).map(([key]) => key) : [];
}

/** These keys, and whatever the frames among them hold. */
export function withHeld(brain: Brain, keys: ReadonlySet<string>): Set<string> {
  return new Set([...keys, ...[...keys].filter(isFrameKey).flatMap((key) => heldBy(brain, key))]);
}

export function frameAround(boxes: readonly Rect[]): Rect {
  const { x, y, width, height } = boundsOf(boxes);
  return {
    x: x - FRAME_PADDING,
    y: y - FRAME_TITLE_HEIGHT,
    width: width + 2 * FRAME_PADDING,
    height: height + FRAME_TITLE_HEIGHT + FRAME_PADDING,
  };
}

export function frameFields({ x, y, width, height }: Rect): Pick<Frame, 'position' | 'size'> {
  return { position: [Math.round(x), Math.round(y)], size: [Math.round(width), Math.round(height)] };
}

/** An inner frame comes before the one that holds it. */
export function frameKeys({ frames = [] }: Brain): string[] {
  return frames.toSorted((first, second) => first.size[0] - second.size[0]).map(({ id }) => commentKey('frame', id));
}

/** After things have been moved, each frame still holds what it held: by growing, or by fitting itself round them. */
export function withFramesFollowing(before: Brain, after: Brain, way: 'grow' | 'fit'): Brain {
  if (!after.frames) return after;
  const [earlier, boxes] = [boxesOf(before), new Map(boxesOf(after))];
  const hasMoved = (key: string): boolean =>
    boxes.get(key)?.x !== earlier.get(key)?.x || boxes.get(key)?.y !== earlier.get(key)?.y;
  const fitted = new Map<string, Rect>();
  for (const key of frameKeys(before)) {
    const held = heldBy(before, key);
    const frame = boxes.get(key);
    if (!frame || !held.some(hasMoved)) continue;
    const around = frameAround(held.flatMap((inside) => boxes.get(inside) ?? []));
    const box = way === 'grow' ? boundsOf([frame, around]) : around;
    boxes.set(key, box);
    fitted.set(key, box);
  }
  const refit = (frame: Frame): Frame => {
    const box = fitted.get(commentKey('frame', frame.id));
    return box ? { ...frame, ...frameFields(box) } : frame;
  };
  return { ...after, frames: after.frames.map(refit) };
}
