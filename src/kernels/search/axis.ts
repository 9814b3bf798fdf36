import { clamped, greater } from '../arithmetic.ts';
import type { Int } from '../subset.ts';
import type { Members } from './members.ts';

/** One direction of a grid. Space is cut into cells without end, which are folded onto `cells` stored ones. */
export class Axis {
  cells: Int = 1;
  cellsPerUnit = 0.5;
  /** The number of the cell that is stored first, chosen so that most need no folding. */
  origin = 0.5;
  /** Zero when the edges are open. */
  period = 0;
  /** The extent of the points. */
  least = 0.5;
  most = 0.5;
  /** No point is outside a scene that wraps. */
  holdsAll = false;
  /** How wide a cell should be. */
  size = 0.5;
}

/** Finds the extent of the members, and gives the farthest coordinate that a cell must be found for. */
export function measureAxis(axis: Axis, coordinates: Float64Array, members: Members, period: number): number {
  const { rows, count } = members;
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < count; index++) {
    const coordinate = coordinates[rows[index]!]!;
    if (coordinate < least) least = coordinate;
    if (coordinate > most) most = coordinate;
  }
  axis.least = least;
  axis.most = most;
  axis.period = period;
  axis.holdsAll = least >= 0 && most <= period;
  return greater(greater(-least, most), period);
}

/** How many cells of its size it takes to cover the points, up to `budget`. */
export function wantedCells(axis: Axis, budget: Int): Int {
  const { period, size } = axis;
  const cells = period > 0 ? Math.floor(period / size) : 1 - Math.floor((axis.least - axis.most) / size);
  return clamped(cells, 1, budget) | 0;
}

export function divideAxis(axis: Axis, cells: Int): void {
  const { period, size } = axis;
  // A wrapping scene must hold a whole number of folds.
  const folds = greater(1, Math.floor(period / size / cells));
  axis.cells = cells;
  axis.cellsPerUnit = period > 0 ? (folds * cells) / period : 1 / size;
  axis.origin = period > 0 ? 0 : Math.floor(axis.least * axis.cellsPerUnit);
}

/** The stored cell for the cell of this number. It is in range even for NaN. */
export function folded(cell: number, cells: Int): Int {
  if (cell >= 0 && cell < cells) return cell | 0;
  const within = cell - Math.floor(cell / cells) * cells;
  return within >= 0 && within < cells ? within | 0 : 0;
}
