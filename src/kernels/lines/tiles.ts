// A grid of solid tiles, and its outline as walls.
import { type Int, resized } from '../subset.ts';
import type { WallTable } from '../tables.ts';
import { cutLeg } from './walls.ts';

export class TileGrid {
  size = 1;
  originX = 0;
  originY = 0;
  columns: Int = 0;
  rows: Int = 0;
  /** Row after row: 1 for a solid tile. */
  solid: Int32Array = new Int32Array(0);
}

/** `numbers` has the size of a tile, the origin, the columns and the rows, and then the lengths of runs that are free and solid by turns. */
export function layTiles(tiles: TileGrid, numbers: ArrayLike<number>): void {
  tiles.size = numbers[0]!;
  tiles.originX = numbers[1]!;
  tiles.originY = numbers[2]!;
  tiles.columns = numbers[3]! | 0;
  tiles.rows = numbers[4]! | 0;
  tiles.solid = resized(tiles.solid, tiles.columns * tiles.rows);
  const count = numbers.length;
  let first: Int = 0;
  let isSolid: Int = 0;
  for (let run = 5; run < count; run++) {
    const end = first + (numbers[run]! | 0);
    for (let tile = first; tile < end; tile++) tiles.solid[tile] = isSolid;
    first = end;
    isSolid = 1 - isSolid;
  }
}

export function hasTile(tiles: TileGrid, column: number, row: number): boolean {
  return column >= 0 && column < tiles.columns && row >= 0 && row < tiles.rows;
}

/** 1 or 0. Outside the grid all is free. */
function tileAt(tiles: TileGrid, column: Int, row: Int): Int {
  return hasTile(tiles, column, row) ? tiles.solid[row * tiles.columns + column]! : 0;
}

/** The tile must be there. Whether that changed it. */
export function changeTile(tiles: TileGrid, column: number, row: number, isSolid: boolean): boolean {
  const tile = (row | 0) * tiles.columns + (column | 0);
  if (tiles.solid[tile] === +isSolid) return false;
  tiles.solid[tile] = +isSolid;
  return true;
}

export function isOnSolidTile(tiles: TileGrid, x: number, y: number): boolean {
  const column = Math.floor((x - tiles.originX) / tiles.size);
  const row = Math.floor((y - tiles.originY) / tiles.size);
  return hasTile(tiles, column, row) && tileAt(tiles, column | 0, row | 0) === 1;
}

/** Cuts the walls along one line between two rows of tiles, or with `isUpright` between two columns. */
function cutTileLine(
  walls: WallTable,
  first: Int,
  tiles: TileGrid,
  line: Int,
  isUpright: boolean,
  longest: number,
): Int {
  const count = isUpright ? tiles.rows : tiles.columns;
  const across = (isUpright ? tiles.originX : tiles.originY) + line * tiles.size;
  const origin = isUpright ? tiles.originY : tiles.originX;
  let end = first;
  let runStart: Int = 0;
  // Which side of the line is solid, as -1 or 1. It is 0 where both are, or neither.
  let runSide: Int = 0;
  for (let tile = 0; tile < count + 1; tile++) {
    const side = isUpright
      ? tileAt(tiles, line, tile) - tileAt(tiles, line - 1, tile)
      : tileAt(tiles, tile, line) - tileAt(tiles, tile, line - 1);
    if (side === runSide) continue;
    const from = origin + runStart * tiles.size;
    const to = origin + tile * tiles.size;
    if (runSide !== 0 && isUpright) end = cutLeg(walls, end, across, from, across, to, longest);
    else if (runSide !== 0) end = cutLeg(walls, end, from, across, to, across, longest);
    runStart = tile;
    runSide = side;
  }
  return end;
}

/** A row of tiles has one wall along each side, so there is no seam for a body to catch on. */
export function cutTiles(walls: WallTable, first: Int, tiles: TileGrid, longest: number): Int {
  const { columns, rows } = tiles;
  let end = first;
  for (let line = 0; line < rows + 1; line++) end = cutTileLine(walls, end, tiles, line, false, longest);
  for (let line = 0; line < columns + 1; line++) end = cutTileLine(walls, end, tiles, line, true, longest);
  return end;
}
