import type { FullScene } from './defaults.ts';
import type { FlowField } from './scene.ts';

export interface FieldGrid {
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
}

/** In pixels: the default body's radius. */
const USUAL_CELL = 6;

/** A large scene gets larger cells by default, so that it has about this many at most. */
const USUAL_MOST_CELLS = 65_536;

export function fieldGrid({ size: [width, height], scale }: FullScene, field: Pick<FlowField, 'cell'>): FieldGrid {
  const coarsest = Math.max(Math.sqrt((width * height) / USUAL_MOST_CELLS), Math.max(width, height) / USUAL_MOST_CELLS);
  const cell = field.cell ?? Math.max(USUAL_CELL * scale, coarsest);
  return { cell, columns: Math.ceil(width / cell), rows: Math.ceil(height / cell) };
}
