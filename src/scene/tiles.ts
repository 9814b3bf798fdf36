// A scene's tiles, as its file has them.
import type { Tiles } from './scene.ts';

export const SOLID_TILE = '#';
export const FREE_TILE = '.';

export function columnCount({ rows }: Pick<Tiles, 'rows'>): number {
  return rows.reduce((widest, { length }) => Math.max(widest, length), 0);
}

export function isSolidTile({ rows }: Pick<Tiles, 'rows'>, column: number, row: number): boolean {
  return rows[row]?.[column] === SOLID_TILE;
}

/** The same row with one tile changed. It is made longer if need be. */
export function rowWith(row: string, column: number, isSolid: boolean): string {
  return row.slice(0, column).padEnd(column, FREE_TILE) + (isSolid ? SOLID_TILE : FREE_TILE) + row.slice(column + 1);
}

/** Whether a solid tile is under the middle of a circle, or under a corner of the square round it. */
export function touchesTile(tiles: Required<Tiles>, circle: { x: number; y: number; radius: number }): boolean {
  if (tiles.rows.length === 0) return false;
  const { size, origin } = tiles;
  const isSolidAt = (across: number, down: number): boolean =>
    isSolidTile(
      tiles,
      Math.floor((circle.x + across * circle.radius - origin[0]) / size),
      Math.floor((circle.y + down * circle.radius - origin[1]) / size),
    );
  return isSolidAt(0, 0) || isSolidAt(-1, -1) || isSolidAt(1, -1) || isSolidAt(-1, 1) || isSolidAt(1, 1);
}

/** Each stretch of solid tiles in a row: the row, its first column, and the column after its last. */
export function* solidRuns({ rows }: Pick<Tiles, 'rows'>): Generator<[row: number, first: number, end: number]> {
  for (const [row, text] of rows.entries())
    for (const { index, 0: run } of text.matchAll(/#+/g)) yield [row, index, index + run.length];
}

/** How many straight pieces the outline of the solid tiles has. That is as many as it has corners. */
export function outlineCount(tiles: Pick<Tiles, 'rows'>): number {
  const columns = columnCount(tiles);
  let corners = 0;
  for (let row = 0; row <= tiles.rows.length; row++) {
    const [above = '', below = ''] = [tiles.rows[row - 1], tiles.rows[row]];
    let sideBefore = 0;
    for (let column = 0; column <= columns && above !== below; column++) {
      const side = Number(below[column] === SOLID_TILE) - Number(above[column] === SOLID_TILE);
      corners += Math.abs(side - sideBefore);
      sideBefore = side;
    }
  }
  return corners;
}
