// Drawings as data, so that the canvas and an SVG file show the same. Places are in world units, and sizes in pixels.
import type { Vector } from '../math/vector.ts';

export interface FigureStyle {
  readonly color: string;
  /** Of the outline. Without it there is none. */
  readonly width?: number;
  readonly isDashed?: boolean;
  /** How opaque the inside is. Without it there is none. */
  readonly fill?: number;
  readonly opacity?: number;
}

export type Figure =
  /** Chains of points, each as x, y, x, y and so on. */
  | (FigureStyle & { readonly kind: 'lines'; readonly chains: readonly (readonly number[])[] })
  | (FigureStyle & { readonly kind: 'circle'; readonly centre: Vector; readonly radius: number })
  /** Centred on the place. */
  | { readonly kind: 'text'; readonly text: string; readonly at: Vector; readonly color: string };

export const DASHES = [4, 3];
export const TEXT_SIZE = 12;
