// What a global tile id stands for.
import { compose, type Matrix, scale, translate } from 'transformation-matrix';
import type { Area, Vector } from '../../math/vector.ts';
import { own } from '../../values/json.ts';
import type { Signs } from '../guess.ts';
import type { Stamp } from '../level-file.ts';
import { pathFrom, stemOf } from '../named-files.ts';
import type { MapObject, MapTileset } from './schema.ts';

const FLIPPED_ACROSS = 0x80000000;
const FLIPPED_DOWN = 0x40000000;
const FLIPPED_DIAGONALLY = 0x20000000;
const WITHOUT_FLAGS = 0x0fffffff;
const SWAP_AXES: Matrix = { a: 0, b: 1, c: 1, d: 0, e: 0, f: 0 };

export interface Tileset {
  readonly firstId: number;
  /** Of the file that holds it, which is empty for the map's own. */
  readonly path: string;
  /** Undefined if that file is missing. */
  readonly content?: MapTileset;
}

export interface MapTile extends Pick<Signs, 'type' | 'properties'> {
  readonly kind: string;
  readonly tileset?: MapTileset;
  /** In its own pixels. */
  readonly collisionShapes: readonly MapObject[];
  /** As it is drawn. */
  readonly size: Vector;
  /** From its own pixels to a box of that size. */
  readonly flip: Matrix;
  readonly picture?: Omit<Stamp, 'placing'>;
}

/** The diagonal flip comes first. */
function flipped(id: number, [width, height]: Vector): Pick<MapTile, 'size' | 'flip'> {
  const isTurned = (id & FLIPPED_DIAGONALLY) !== 0;
  const size: Vector = isTurned ? [height, width] : [width, height];
  const [across, down] = [Number((id & FLIPPED_ACROSS) !== 0), Number((id & FLIPPED_DOWN) !== 0)];
  const mirror = compose(translate(across * size[0], down * size[1]), scale(1 - 2 * across, 1 - 2 * down));
  return { size, flip: isTurned ? compose(mirror, SWAP_AXES) : mirror };
}

function sourceInSheet(tileset: MapTileset, index: number, imageWidth: number): Area {
  const { tilewidth, tileheight, spacing, margin } = tileset;
  const columns = tileset.columns || Math.floor((imageWidth - margin + spacing) / (tilewidth + spacing)) || 1;
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return [margin + column * (tilewidth + spacing), margin + row * (tileheight + spacing), tilewidth, tileheight];
}

/** `tilesets` are in the order of their first ids. One that is missing has tiles of the `usualSize`. */
export function tileOf(tilesets: readonly Tileset[], id: number, usualSize: Vector): MapTile {
  const { firstId = 1, path = '', content } = tilesets.findLast((one) => one.firstId <= (id & WITHOUT_FLAGS)) ?? {};
  const index = (id & WITHOUT_FLAGS) - firstId;
  const kind = `${stemOf(path) || content?.name || 'tile'} ${index}`;
  if (!content) return { kind, collisionShapes: [], ...flipped(id, usualSize) };
  const tile = content.tiles?.get(index);
  const size: Vector = [
    tile?.width ?? tile?.imagewidth ?? content.tilewidth,
    tile?.height ?? tile?.imageheight ?? content.tileheight,
  ];
  const { image, transparentcolor } = tile?.image ? tile : content;
  const sourceIn = (imageWidth: number): Area =>
    tile?.image ? [tile.x, tile.y, ...size] : sourceInSheet(content, index, imageWidth);
  const type = tile?.type || tile?.class;
  return {
    kind: type || (tile?.image ? stemOf(pathFrom(path, tile.image)) : kind),
    tileset: content,
    type,
    properties: tile?.properties ?? own(content.tileproperties, String(index)),
    collisionShapes: tile?.objectgroup?.objects ?? [],
    ...flipped(id, size),
    picture: image ? { image: pathFrom(path, image), sourceIn, transparent: transparentcolor } : undefined,
  };
}
