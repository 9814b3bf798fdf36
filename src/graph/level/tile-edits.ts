import type { Vector } from '../../math/vector.ts';
import { type FullScene, fullScene } from '../../scene/defaults.ts';
import { columnCount, FREE_TILE, isSolidTile, SOLID_TILE } from '../../scene/tiles.ts';
import { withValueAt } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import type { Project } from '../model/project.ts';
import { itemsOf, withShapes } from './items.ts';
import { rounded } from './shapes.ts';

type Tiles = FullScene['tiles'];

/** In tiles. */
const WIDEST_DOORWAY = 6;

/** The first column and row, and the last. */
export type TileBox = readonly [from: Vector, to: Vector];

/** Its column and row, which may be outside the grid. */
export function tileUnder({ size, origin }: Tiles, place: Vector): Vector {
  return place.map((part, axis) => Math.floor((part - (origin[axis] ?? 0)) / size)) as Vector;
}

function middleOfTile({ size, origin }: Tiles, tile: Vector): Vector {
  return tile.map((index, axis) => rounded((origin[axis] ?? 0) + (index + 0.5) * size)) as Vector;
}

/** The columns and the rows that it takes to cover the scene, or those that there are if they are more. */
export function gridToCover(tiles: Tiles, sceneSize: Vector): Vector {
  const present = [columnCount(tiles), tiles.rows.length];
  return sceneSize.map((length, axis) => {
    const needed = Math.ceil((length - (tiles.origin[axis] ?? 0)) / tiles.size - 1e-9);
    return Math.max(present[axis] ?? 0, Math.min(needed, limits.tilesAcross));
  }) as Vector;
}

/** Makes the tiles in some boxes solid or free. The grid first grows to cover the scene, so that a game can set any tile. */
export function withTilesSet(project: Project, tiles: Tiles, boxes: readonly TileBox[], isSolid: boolean): Project {
  const [columns, rowCount] = gridToCover(tiles, fullScene(project).size);
  const rows = Array.from({ length: rowCount }, (_, row) => (tiles.rows[row] ?? '').padEnd(columns, FREE_TILE));
  for (const [[left, top], [right, bottom]] of boxes) {
    const [first, end] = [Math.max(left, 0), Math.min(right + 1, columns)];
    for (let row = Math.max(top, 0); row <= Math.min(bottom, rowCount - 1) && first < end; row++) {
      const text = rows[row] ?? '';
      rows[row] = text.slice(0, first) + (isSolid ? SOLID_TILE : FREE_TILE).repeat(end - first) + text.slice(end);
    }
  }
  return withValueAt(project, ['scene', 'tiles'], { size: tiles.size, ...project.scene?.tiles, rows });
}

/** The middle of the free tile that is nearest to one, within the grid. */
function nearestFreePlace(tiles: Tiles, [column, row]: Vector): Vector | undefined {
  let nearest: { tile: Vector; distance: number } | undefined;
  for (const [other, text] of tiles.rows.entries()) {
    for (const free of [text.lastIndexOf(FREE_TILE, column), text.indexOf(FREE_TILE, column)]) {
      const distance = Math.hypot(free - column, other - row);
      if (free >= 0 && distance < (nearest?.distance ?? Infinity)) nearest = { tile: [free, other], distance };
    }
  }
  return nearest && middleOfTile(tiles, nearest.tile);
}

/** An agent that is on a solid tile would be walled in, so it moves off, and so does a target. */
export function withPlacesOffTiles(project: Project): Project {
  const { tiles } = fullScene(project);
  const placed = itemsOf(project).filter(({ kind }) => kind === 'agent' || kind === 'target');
  const covered = placed.filter(
    ({ shape }) => 'position' in shape && isSolidTile(tiles, ...tileUnder(tiles, shape.position)),
  );
  return withShapes(project, covered, ({ shape }) => {
    const position = 'position' in shape ? nearestFreePlace(tiles, tileUnder(tiles, shape.position)) : undefined;
    return position ? { position } : shape;
  });
}

/** The shortest line, level or upright, through the middle of a tile from one solid tile to another near it. */
export function gapThrough(tiles: Tiles, tile: Vector): Vector[] | undefined {
  const lines = ([0, 1] as const).flatMap((axis) => {
    const moved = (steps: number): Vector => tile.with(axis, tile[axis] + steps) as Vector;
    const stepsTo = (way: number): number | undefined =>
      Array.from({ length: WIDEST_DOORWAY }, (_, step) => way * (step + 1)).find((steps) =>
        isSolidTile(tiles, ...moved(steps)),
      );
    const [before, after] = [stepsTo(-1), stepsTo(1)];
    if (before === undefined || after === undefined || after - before - 1 > WIDEST_DOORWAY) return [];
    return [{ width: after - before, ends: [moved(before + 0.5), moved(after - 0.5)] }];
  });
  return lines.sort((a, b) => a.width - b.width)[0]?.ends.map((end) => middleOfTile(tiles, end));
}
