import { columnOf, type FieldGrid, rowOf } from '../kernels/fields/cells.ts';
import type { Vector } from '../math/vector.ts';
import type { FullScene } from './defaults.ts';
import type { FlowField } from './scene.ts';

/** In pixels: the default body's radius. */
const USUAL_CELL = 6;

/** A large scene gets larger cells by default, so that it has about this many at most. */
const USUAL_MOST_CELLS = 65_536;

export function fieldGrid({ size: [width, height], scale }: FullScene, field: Pick<FlowField, 'cell'>): FieldGrid {
  const coarsest = Math.max(Math.sqrt((width * height) / USUAL_MOST_CELLS), Math.max(width, height) / USUAL_MOST_CELLS);
  const cell = field.cell ?? Math.max(USUAL_CELL * scale, coarsest);
  return { cell, columns: Math.ceil(width / cell), rows: Math.ceil(height / cell) };
}

export function centreOf(grid: FieldGrid, index: number): Vector {
  return [(columnOf(grid, index) + 0.5) * grid.cell, (rowOf(grid, index) + 0.5) * grid.cell];
}

/** For a place outside the grid, it gives the nearest cell. */
export function cellAt({ cell, columns, rows }: FieldGrid, x: number, y: number): number {
  const within = (place: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(place / cell)));
  return within(y, rows) * columns + within(x, columns);
}
