// Turns one of an LDtk level's layers into tiles, things and stamps.
import { compose, scale, translate } from 'transformation-matrix';
import { cornersOf } from '../../graph/level/shapes.ts';
import { type Area, plus, type Vector } from '../../math/vector.ts';
import { withCommas } from '../../values/wording.ts';
import { areaRound } from '../areas.ts';
import { guessRoles, guessTileRoles, roleNamed, type Signs } from '../guess.ts';
import type { Grid, Layer, Stamp, Thing } from '../level-file.ts';
import { pathFrom } from '../named-files.ts';
import { paletteOf, wrongCellCount } from '../reading.ts';
import { type Definitions, type Entity, type LdtkLayer, pointsSchema } from './schema.ts';

const FLIPPED_ACROSS = 1;
const FLIPPED_DOWN = 2;

type Tileset = Definitions['tilesets'][number];

function originOf(layer: LdtkLayer): Vector {
  return [layer.__pxTotalOffsetX, layer.__pxTotalOffsetY];
}

/** `signsOf` takes the value of a cell. */
function gridOf(
  layer: LdtkLayer,
  values: ArrayLike<number>,
  signsOf: (value: number) => Signs & { kind: string },
): Grid {
  const { cells, used } = paletteOf(values);
  const signs = used.map(signsOf);
  const guesses = guessTileRoles(signs, [{ name: layer.__identifier }]);
  const tiles = signs.map(({ kind }, index) => ({ kind, guess: guesses[index]! }));
  return {
    origin: originOf(layer),
    cellSize: [layer.__gridSize, layer.__gridSize],
    columns: layer.__cWid,
    cells,
    tiles,
  };
}

function intGridOf(layer: LdtkLayer, { layers }: Definitions): Grid {
  const { intGridCsv, __cWid: columns, __cHei: rows } = layer;
  if (intGridCsv.length !== columns * rows) throw wrongCellCount(withCommas(intGridCsv.length), columns * rows);
  const defined = layers.find(({ uid }) => uid === layer.layerDefUid)?.intGridValues;
  return gridOf(layer, intGridCsv, (value) => {
    const name = defined?.find((one) => one.value === value)?.identifier ?? undefined;
    return { kind: name ?? `value ${value}`, name };
  });
}

/** Where tiles are stacked, the top one counts. */
function tileGridOf(layer: LdtkLayer, tileset: Tileset | undefined): Grid {
  const { __cWid: columns, __cHei: rows, __gridSize: size } = layer;
  const values = new Uint32Array(columns * rows);
  for (const { px, t } of layer.gridTiles)
    values[Math.floor(px[1] / size) * columns + Math.floor(px[0] / size)] = t + 1;
  const solidTags = tileset?.enumTags.filter(({ enumValueId }) => roleNamed(enumValueId) === 'solid') ?? [];
  return gridOf(layer, values, (value) => ({
    kind: `${tileset?.identifier ?? 'tile'} ${value - 1}`,
    type: solidTags.find(({ tileIds }) => tileIds.includes(value - 1))?.enumValueId,
  }));
}

function stampsOf(layer: LdtkLayer, size: number): Stamp[] {
  if (!layer.__tilesetRelPath) return [];
  const image = pathFrom('', layer.__tilesetRelPath);
  return [...layer.autoLayerTiles, ...layer.gridTiles].map(({ px, src, f, a }) => {
    const [across, down] = [Number((f & FLIPPED_ACROSS) !== 0), Number((f & FLIPPED_DOWN) !== 0)];
    const corner = plus(plus(originOf(layer), px), [across * size, down * size]);
    const placing = compose(translate(...corner), scale(1 - 2 * across, 1 - 2 * down));
    return { image, sourceIn: (): Area => [...src, size, size], placing, opacity: a };
  });
}

function boundsOf({ px, width, height, __pivot: pivot }: Entity, layer: LdtkLayer): Area {
  return [...plus(plus(originOf(layer), px), [-pivot[0] * width, -pivot[1] * height]), width, height];
}

/** A field that is a list of points is a path from the entity through them, as LDtk draws it. */
function pathsOf(entity: Entity, layer: LdtkLayer): Thing[] {
  const [x, y, width, height] = boundsOf(entity, layer);
  const middleOf = (cell: number): number => (cell + 0.5) * layer.__gridSize;
  return entity.fieldInstances.flatMap(({ __identifier: field, __value: value }): Thing[] => {
    const cells = pointsSchema.safeParse(value).data;
    if (!cells) return [];
    const onward = cells.map(({ cx, cy }) => plus(originOf(layer), [middleOf(cx), middleOf(cy)]));
    const points: Vector[] = [[x + width / 2, y + height / 2], ...onward];
    const kind = `${entity.__identifier} ${field}`;
    return [{ kind, name: kind, guess: 'paths', outlines: [{ points }], bounds: areaRound(points) }];
  });
}

function thingsOf(layer: LdtkLayer): Thing[] {
  const signs = layer.entityInstances.map(({ __identifier: type, __tags: tags, fieldInstances }) => ({
    type: tags.find((tag) => roleNamed(tag) !== undefined) ?? type,
    properties: new Map(fieldInstances.map(({ __identifier: name, __value: value }) => [name, value])),
  }));
  const guesses = guessRoles(signs, [{ name: layer.__identifier }]);
  return layer.entityInstances.flatMap((entity, index): Thing[] => {
    const [bounds, kind] = [boundsOf(entity, layer), entity.__identifier];
    const outlines = [{ points: cornersOf(bounds), closed: true }];
    return [{ kind, name: kind, guess: guesses[index]!, outlines, bounds }, ...pathsOf(entity, layer)];
  });
}

/** An auto-layer's tiles are drawn from another layer's values, so they are only pictures. */
export function contentOf(layer: LdtkLayer, definitions: Definitions): Omit<Layer, 'name'> {
  const tileset = definitions.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid);
  const tileGrid = layer.gridTiles.length > 0 ? tileGridOf(layer, tileset) : undefined;
  return {
    opacity: layer.visible ? layer.__opacity : 0,
    grid: layer.intGridCsv.length > 0 ? intGridOf(layer, definitions) : tileGrid,
    things: thingsOf(layer),
    stamps: stampsOf(layer, tileset?.tileGridSize ?? layer.__gridSize),
  };
}
