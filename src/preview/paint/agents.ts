import { POSE_SIZE } from '../../lab/poses.ts';
import type { Picture } from '../picture.ts';
import { type Easel, inBatches } from './easel.ts';
import { type DrawnGroup, drawnGroups } from './groups.ts';
import { paintMouse } from './mouse.ts';

/** A larger group is drawn as darts, which read better in a crowd and cost far less. */
const MOST_MICE = 60;
/** A mouse is long, so it is drawn a little slimmer than its round body, or a crowd would seem to overlap. */
const MOUSE_SIZE = 0.75;
/** In pixels: however far out the view is, an agent can be made out. */
const SMALLEST_MOUSE = 6;
const SMALLEST_MOUSE_IN_COMPANY = 3.5;
const SMALLEST_DART = 2;

function paintMice(
  { context }: Easel,
  poses: Float32Array,
  { first, end }: DrawnGroup,
  size: number,
  fur: string,
): void {
  for (let agent = first; agent < end; agent++) {
    const [x = 0, y = 0, headingX = 1, headingY = 0] = poses.subarray(agent * POSE_SIZE);
    context.save();
    context.translate(x, y);
    context.rotate(Math.atan2(headingY, headingX));
    context.scale(size, size);
    // The tail wags with the ground covered, so a mouse at rest is still.
    paintMouse(context, fur, Math.cos((x + 0.6 * y) / (3 * size)));
    context.restore();
  }
}

function paintDarts({ context }: Easel, poses: Float32Array, { first, end, color }: DrawnGroup, size: number): void {
  const add = (agent: number): void => {
    const at = agent * POSE_SIZE;
    const x = poses[at]!;
    const y = poses[at + 1]!;
    const aheadX = poses[at + 2]! * size;
    const aheadY = poses[at + 3]! * size;
    context.moveTo(x + 1.4 * aheadX, y + 1.4 * aheadY);
    context.lineTo(x - aheadX - 0.8 * aheadY, y - aheadY + 0.8 * aheadX);
    context.lineTo(x - 0.5 * aheadX, y - 0.5 * aheadY);
    context.lineTo(x - aheadX + 0.8 * aheadY, y - aheadY - 0.8 * aheadX);
  };
  context.fillStyle = color;
  inBatches(context, first, end, add, () => context.fill());
}

export function paintAgents(easel: Easel, picture: Picture, poses: Float32Array): void {
  const { groups } = picture.scene;
  for (const group of drawnGroups(picture)) {
    const { radius, color } = groups[group.index]!;
    const smallest = group.end - group.first > 3 ? SMALLEST_MOUSE_IN_COMPANY : SMALLEST_MOUSE;
    const fur = groups.length === 1 && color === undefined ? easel.colors.mouse : group.color;
    if (group.end - group.first > MOST_MICE)
      paintDarts(easel, poses, group, Math.max(radius, SMALLEST_DART * easel.pixel));
    else paintMice(easel, poses, group, Math.max(radius * MOUSE_SIZE, smallest * easel.pixel), fur);
  }
}
