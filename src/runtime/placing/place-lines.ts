// The scene's walls, paths and strokes, as the kernels take them.
import { createTable, type Table, type Tables } from '../../expr/tables.ts';
import { layPath } from '../../kernels/lines/paths.ts';
import { cutTiles, type TileGrid } from '../../kernels/lines/tiles.ts';
import { cutEdges, cutWalls, longestPiece, trimWalls } from '../../kernels/lines/walls.ts';
import { type FullScene, periodsOf } from '../../scene/defaults.ts';
import type { Chain, Stroke } from '../../scene/scene.ts';

/** One wall of the list that `cutWalls` takes. */
export function wallNumbers({ closed = false, points }: Chain): number[] {
  return [Number(closed), points.length, ...points.flat()];
}

/** One stroke of the list that `paintFlow` takes. */
export function strokeNumbers({ erases = false, radius, points }: Stroke): number[] {
  return [Number(erases), radius, points.length, ...points.flat()];
}

/** The walls that are shut, then the outline of the tiles, and then the edges. */
export function placeWalls(scene: FullScene, tiles: TileGrid): Table<'walls'> {
  const { edges, size } = scene;
  const walls = createTable('walls');
  const longest = longestPiece(...periodsOf(scene));
  const shut = scene.walls.filter(({ open }) => !open);
  const end = cutTiles(walls, cutWalls(walls, 0, shut.flatMap(wallNumbers), longest), tiles, longest);
  trimWalls(walls, edges === 'wrap' ? end : cutEdges(walls, end, ...size, edges === 'solid'));
  return walls;
}

export function placePaths(list: readonly Chain[]): Pick<Tables, 'waypoints' | 'paths'> {
  const pointCount = list.reduce((total, { points }) => total + points.length, 0);
  const [waypoints, paths] = [createTable('waypoints', pointCount), createTable('paths', list.length)];
  let end = 0;
  for (const [row, { points, closed = false }] of list.entries())
    end = layPath(paths, row, waypoints, end, points.flat(), closed);
  return { waypoints, paths };
}
