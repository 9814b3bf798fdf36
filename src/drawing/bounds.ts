import type { Vector } from '../math/vector.ts';
import { POSE_SIZE } from '../replay/poses.ts';
import type { FullScene } from '../scene/defaults.ts';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function sceneBounds([width, height]: Vector): Bounds {
  return { left: 0, top: 0, right: width > 0 ? width : 1, bottom: height > 0 ? height : 1 };
}

/** The scene, and any target or pose that is outside it. */
export function boundsOfRun(scene: FullScene, poses: ArrayLike<number>): Bounds {
  let { left, top, right, bottom } = sceneBounds(scene.size);
  const include = (x: number, y: number): void => {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  };
  for (const { position } of scene.targets) include(...position);
  for (let at = 0; at < poses.length; at += POSE_SIZE)
    if (!Number.isNaN(poses[at])) include(poses[at]!, poses[at + 1]!);
  return { left, top, right, bottom };
}
