import { shortest } from '../../kernels/arithmetic.ts';
import type { LiveFrame } from '../../replay/live-run.ts';
import type { GroupGuide } from '../../replay/observers/guides.ts';
import { type Cast, POSE_SIZE } from '../../replay/poses.ts';
import type { Trail } from '../../replay/trail.ts';
import type { FullScene } from '../../scene/defaults.ts';
import type { Wake } from './wake.ts';

/** All that the stage draws. Until a run has begun it is the bare scene. */
export interface Picture {
  readonly scene: FullScene;
  readonly cast: Cast;
  readonly trail?: Trail;
  readonly live?: { readonly frame: LiveFrame; readonly wake: Wake };
}

export interface Moment {
  readonly poses: Float32Array;
  readonly guides: readonly GroupGuide[];
  readonly glows?: Uint32Array;
}

export function barePicture(scene: FullScene): Picture {
  return {
    scene,
    cast: {
      obstacles: Float64Array.from(scene.obstacles.flatMap(({ position, radius }) => [...position, radius])),
      groupSizes: [],
    },
  };
}

/** A time between two frames of a trail. */
export function momentOfTrail(
  { poses, guides, glows, agents, frames, secondsPerFrame, wrap }: Trail,
  seconds: number,
): Moment {
  const exact = Math.min(seconds / secondsPerFrame, frames - 1);
  const frameSize = agents * POSE_SIZE;
  const start = Math.floor(exact) * frameSize;
  const next = Math.ceil(exact) * frameSize;
  const between = (value: number, at: number): number =>
    value + shortest(poses[next + at]! - value, wrap?.[at % POSE_SIZE] ?? 0) * (exact % 1);
  return {
    poses: poses.slice(start, start + frameSize).map(between),
    guides: guides[Math.ceil(exact)] ?? [],
    glows: glows[Math.ceil(exact)],
  };
}

export function momentOf({ trail, live }: Picture, playhead: number): Moment | undefined {
  return trail ? momentOfTrail(trail, playhead) : live?.frame;
}
