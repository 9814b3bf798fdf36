import type { Wrap } from '../runtime/grid.ts';
import type { GuideRing } from './guides.ts';
import { type Cast, POSE_SIZE } from './poses.ts';

/** Poses over time: frame after frame, and within a frame agent after agent. */
export interface Frames {
  readonly poses: Float32Array;
  readonly agents: number;
  readonly frames: number;
  readonly wrap: Wrap;
}

export interface Outcome {
  /** Of the watched group, until each reached the goal. */
  readonly agents: number;
  readonly contacts: number;
  /** Undefined when the drawing has no goal. */
  readonly reached: number | undefined;
  readonly seconds: number;
}

/** The start of a run, whole. */
export interface Trail extends Frames, Cast {
  readonly secondsPerFrame: number;
  /** For each frame. */
  readonly guides: readonly (readonly GuideRing[])[];
  /** x and y of each place where an agent came into contact with something. */
  readonly contactPoints: readonly number[];
  /** For each group, the strongest steering that it asked for. */
  readonly peakForces: readonly number[];
  readonly outcome: Outcome;
  readonly finished: boolean;
}

export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
}

/** Draws one agent's path over a range of frames, lifting the pen where it goes round a wrapping edge. */
export function tracePath(
  { poses, agents, frames, wrap }: Frames,
  agent: number,
  pen: Pen,
  first = 0,
  end = frames,
): void {
  const [width, height] = wrap ?? [Infinity, Infinity];
  let lastX = 0;
  let lastY = 0;
  for (let frame = first; frame < end; frame++) {
    const at = (frame * agents + agent) * POSE_SIZE;
    const x = poses[at]!;
    const y = poses[at + 1]!;
    const wentRound = Math.abs(x - lastX) > width / 2 || Math.abs(y - lastY) > height / 2;
    if (frame === first || wentRound) pen.moveTo(x, y);
    else if (x !== lastX || y !== lastY) pen.lineTo(x, y);
    lastX = x;
    lastY = y;
  }
}
