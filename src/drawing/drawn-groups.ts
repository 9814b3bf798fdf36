import type { Posed } from '../replay/poses.ts';
import { type FullScene, groupColor } from '../scene/defaults.ts';

/** A group's stretch of a frame of poses. */
export interface DrawnGroup {
  readonly index: number;
  readonly first: number;
  readonly end: number;
  readonly color: string;
}

export function drawnGroups(scene: FullScene, { groupSizes }: Pick<Posed, 'groupSizes'>): DrawnGroup[] {
  let end = 0;
  return groupSizes.map((size, index) => {
    end += size;
    return { index, first: end - size, end, color: groupColor(scene, index) };
  });
}
