import type { Vector } from './vector.ts';

/** The scene's size when its edges wrap. */
export type Wrap = Readonly<Vector> | undefined;

/** The same as kernels take it: zeros when the edges do not wrap. */
export type Periods = readonly [x: number, y: number];
