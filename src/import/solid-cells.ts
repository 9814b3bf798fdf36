// Makes the scene's tiles of the cells that are solid. Cells that do not fit one grid of squares become walls.
import type { Area, Vector } from '../math/vector.ts';
import type { Tiles, Wall } from '../scene/scene.ts';
import { FREE_TILE, SOLID_TILE } from '../scene/tiles.ts';
import { areaHolding } from './areas.ts';
import { type Grid, rowCountOf } from './level-file.ts';

export interface SolidGrid extends Grid {
  /** For each value of a cell. */
  readonly isSolid: readonly boolean[];
}

function isSolidAt(grid: SolidGrid, column: number, row: number): boolean {
  return column >= 0 && column < grid.columns && grid.isSolid[grid.cells[row * grid.columns + column] ?? 0]!;
}

/** The column and the row of another grid's first cell. They are whole if its cells line up with this one's. */
function placeIn({ origin, cellSize }: Grid, other: Grid): Vector {
  return [(other.origin[0] - origin[0]) / cellSize[0], (other.origin[1] - origin[1]) / cellSize[1]];
}

/** Those that can be one grid of squares with the first that is. */
export function gridsOfSquares(grids: readonly SolidGrid[]): SolidGrid[] {
  const main = grids.find(({ cellSize }) => cellSize[0] === cellSize[1]);
  if (!main) return [];
  const fits = (grid: Grid): boolean =>
    grid.cellSize.every((side) => side === main.cellSize[0]) && placeIn(main, grid).every(Number.isInteger);
  return grids.filter(fits);
}

/** In columns and rows of the first. */
export function areaOfGrids(grids: readonly SolidGrid[]): Area {
  return areaHolding(grids.map((grid) => [...placeIn(grids[0]!, grid), grid.columns, rowCountOf(grid)]));
}

/** The grids must line up. */
export function tilesOf(grids: readonly SolidGrid[]): Required<Tiles> {
  const main = grids[0]!;
  const [left, top, columns, rowCount] = areaOfGrids(grids);
  const places = grids.map((grid) => placeIn(main, grid));
  const letterAt = (column: number, row: number): string =>
    grids.some((grid, index) => isSolidAt(grid, left + column - places[index]![0], top + row - places[index]![1]))
      ? SOLID_TILE
      : FREE_TILE;
  const size = main.cellSize[0];
  return {
    size,
    origin: [main.origin[0] + left * size, main.origin[1] + top * size],
    rows: Array.from({ length: rowCount }, (_, row) =>
      Array.from({ length: columns }, (_, column) => letterAt(column, row)).join(''),
    ),
  };
}

/** Each straight stretch between solid cells and free ones. */
export function* wallsRound(grid: SolidGrid): Generator<Wall> {
  const { origin, cellSize } = grid;
  const counts = [grid.columns, rowCountOf(grid)];
  for (const axis of [0, 1]) {
    const cellAt = (along: number, line: number): Vector => (axis === 0 ? [along, line] : [line, along]);
    const cornerAt = (along: number, line: number): Vector =>
      cellAt(along, line).map((index, part) => origin[part]! + index * cellSize[part]!) as Vector;
    for (let line = 0; line <= counts[1 - axis]!; line++) {
      let start: number | undefined;
      for (let along = 0; along <= counts[axis]!; along++) {
        const isEdge = isSolidAt(grid, ...cellAt(along, line - 1)) !== isSolidAt(grid, ...cellAt(along, line));
        if (!isEdge && start !== undefined) yield { points: [cornerAt(start, line), cornerAt(along, line)] };
        start = isEdge ? (start ?? along) : undefined;
      }
    }
  }
}
