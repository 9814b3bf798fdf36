import { groupColor } from '../../lab/group-color.ts';
import type { Picture } from '../picture.ts';

/** A group's stretch of a frame of poses. */
export interface DrawnGroup {
  readonly index: number;
  readonly first: number;
  readonly end: number;
  readonly color: string;
}

export function drawnGroups({ scene, cast }: Picture): DrawnGroup[] {
  let end = 0;
  return cast.groupSizes.map((size, index) => {
    end += size;
    return { index, first: end - size, end, color: groupColor(scene, index) };
  });
}
