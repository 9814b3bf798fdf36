import type { Vector } from './vector.ts';

/** The scene's size when its edges wrap. */
export type Wrap = Readonly<Vector> | undefined;
