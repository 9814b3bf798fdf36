// A level in the form that flow fields and routes are worked out from.
import type { Tables } from '../../expr/tables.ts';
import { layTiles, TileGrid } from '../../kernels/lines/tiles.ts';
import type { FullScene } from '../../scene/defaults.ts';
import { columnCount, solidRuns } from '../../scene/tiles.ts';
import { placeWalls } from '../placing/place-lines.ts';

/** None of it is ever changed. */
export interface LaidLevel extends Readonly<Pick<Tables, 'obstacles' | 'walls'>> {
  readonly tiles: TileGrid;
}

/** The list that `layTiles` takes. */
export function tileNumbers(tiles: FullScene['tiles']): number[] {
  const columns = columnCount(tiles);
  const numbers = [tiles.size, ...tiles.origin, columns, tiles.rows.length];
  let laid = 0;
  for (const [row, first, end] of solidRuns(tiles)) {
    numbers.push(row * columns + first - laid, end - first);
    laid = row * columns + end;
  }
  numbers.push(columns * tiles.rows.length - laid);
  return numbers;
}

export function layLevel(scene: FullScene, obstacles: Tables['obstacles']): LaidLevel {
  const tiles = new TileGrid();
  layTiles(tiles, tileNumbers(scene.tiles));
  return { obstacles, walls: placeWalls(scene, tiles), tiles };
}
