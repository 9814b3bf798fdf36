import type { Bool, Num } from './scalar.ts';
import type { Vec } from './vector.ts';

/** A ring that a node draws in the preview to show what it is working with. With no radius it is a point. */
export interface Guide {
  readonly centre: Vec;
  readonly radius: Num;
  readonly isShown: Bool;
}

export const GUIDE_PARTS = ['x', 'y', 'radius', 'shown'] as const;

/** No node's memory has a space in its name. */
export function guideMemory(index: number, part: (typeof GUIDE_PARTS)[number]): string {
  return `guide ${index} ${part}`;
}
