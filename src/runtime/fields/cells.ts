import type { Vector } from '../../math/vector.ts';
import type { FieldGrid } from '../../scene/field-grid.ts';

export function centreOf({ cell, columns }: FieldGrid, index: number): Vector {
  return [((index % columns) + 0.5) * cell, (Math.floor(index / columns) + 0.5) * cell];
}

/** The nearest one, for a place outside the grid. */
export function cellAt({ cell, columns, rows }: FieldGrid, x: number, y: number): number {
  const within = (place: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(place / cell)));
  return within(y, rows) * columns + within(x, columns);
}

/** Visits each cell whose centre is within `reach` of a straight piece, with the offset from the piece to that centre. */
export function visitNear(
  { cell, columns, rows }: FieldGrid,
  [startX, startY]: Vector,
  [endX, endY]: Vector,
  reach: number,
  visit: (index: number, offsetX: number, offsetY: number, distance: number) => void,
): void {
  const [alongX, alongY] = [endX - startX, endY - startY];
  const squaredLength = alongX * alongX + alongY * alongY;
  const firstOf = (place: number): number => Math.max(0, Math.floor((place - reach) / cell));
  const lastOf = (place: number, count: number): number => Math.min(count - 1, Math.floor((place + reach) / cell));
  const share = (part: number, whole: number, otherwise: number): number =>
    whole === 0 ? otherwise : Math.max(0, Math.min(1, part / whole));
  const lastRow = lastOf(Math.max(startY, endY), rows);
  for (let row = firstOf(Math.min(startY, endY)); row <= lastRow; row++) {
    const y = (row + 0.5) * cell;
    // Only the stretch of the piece that is near this row counts, so a long slanting piece costs no more than a level one.
    const from = startX + alongX * share(y - reach - startY, alongY, 0);
    const to = startX + alongX * share(y + reach - startY, alongY, 1);
    const lastColumn = lastOf(Math.max(from, to), columns);
    for (let column = firstOf(Math.min(from, to)); column <= lastColumn; column++) {
      const x = (column + 0.5) * cell;
      const along = share((x - startX) * alongX + (y - startY) * alongY, squaredLength, 0);
      const offsetX = x - startX - along * alongX;
      const offsetY = y - startY - along * alongY;
      const distance = Math.sqrt(offsetX * offsetX + offsetY * offsetY);
      if (distance <= reach) visit(row * columns + column, offsetX, offsetY, distance);
    }
  }
}

/** The flow in each cell of a grid. */
export interface Flow {
  /** The direction, up to 1 long. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** How far the goal is by the way that the flow takes. Infinity where no way leads there. */
  readonly distance: Float64Array;
}

export function stillFlow({ columns, rows }: FieldGrid): Flow {
  const count = columns * rows;
  return { x: new Float64Array(count), y: new Float64Array(count), distance: new Float64Array(count).fill(Infinity) };
}

export function pointAlong({ x, y }: Pick<Flow, 'x' | 'y'>, index: number, towardsX: number, towardsY: number): void {
  const length = Math.sqrt(towardsX * towardsX + towardsY * towardsY);
  x[index] = length > 0 ? towardsX / length : 0;
  y[index] = length > 0 ? towardsY / length : 0;
}
