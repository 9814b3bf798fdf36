import { type Frames, type Trail, tracePath } from '../../lab/trail.ts';
import type { Picture } from '../picture.ts';
import type { Wake } from '../wake.ts';
import { addCircle, type Easel, inBatches } from './easel.ts';
import { drawnGroups } from './groups.ts';

const FADE_BANDS = 8;
/** Up to this many trails are drawn bold. */
const FEW = 12;

function setPen({ context, pixel }: Easel, { agents }: Frames, color: string, alpha: number): void {
  context.strokeStyle = color;
  context.lineWidth = (agents <= FEW ? 2.25 : 1) * pixel;
  context.lineJoin = 'round';
  context.lineCap = 'butt';
  context.globalAlpha = alpha * (agents <= FEW ? 1 : 0.45);
}

function strokePaths({ context }: Easel, first: number, end: number, trace: (agent: number) => void): void {
  inBatches(context, first, end, trace, () => context.stroke());
  context.globalAlpha = 1;
}

export function paintContacts({ context, pixel, colors }: Easel, points: readonly number[]): void {
  context.fillStyle = colors.danger;
  context.strokeStyle = colors.floor;
  context.lineWidth = 1.5 * pixel;
  const add = (index: number): void => addCircle(context, points[2 * index]!, points[2 * index + 1]!, 4.5 * pixel);
  inBatches(context, 0, points.length / 2, add, () => {
    context.fill();
    context.stroke();
  });
}

export function paintGhost(easel: Easel, ghost: Trail): void {
  setPen(easel, ghost, easel.colors.soft, 0.3);
  strokePaths(easel, 0, ghost.agents, (agent) => tracePath(ghost, agent, easel.context));
}

export function paintTrails(easel: Easel, picture: Picture, trail: Trail, firstFrame = 0): void {
  for (const { first, end, color } of drawnGroups(picture)) {
    setPen(easel, trail, color, 1);
    strokePaths(easel, first, end, (agent) => tracePath(trail, agent, easel.context, firstFrame));
  }
}

/** Trails that fade with age, in a few bands. */
export function paintWake(easel: Easel, picture: Picture, wake: Wake): void {
  const framesPerBand = Math.ceil(wake.capacity / FADE_BANDS);
  for (const { first, end, color } of drawnGroups(picture)) {
    for (let newest = wake.frames; newest > 1; newest -= framesPerBand) {
      const oldest = Math.max(0, newest - framesPerBand - 1);
      setPen(easel, wake, color, 1 - (wake.frames - newest) / wake.capacity);
      strokePaths(easel, first, Math.min(end, wake.agents), (agent) =>
        tracePath(wake, agent, easel.context, oldest, newest),
      );
    }
  }
}
