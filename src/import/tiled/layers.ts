// Turns one of a map's layers into tiles, things and stamps.
import { compose, type Matrix, translate } from 'transformation-matrix';
import type { Vector } from '../../math/vector.ts';
import { guessRoles, guessTileRoles, kindNamed, type LayerSigns, namesWall, type Signs } from '../guess.ts';
import type { Grid, Layer, Outline, Stamp, Tile } from '../level-file.ts';
import { areaOfOutlines, asRings } from '../outlines.ts';
import { paletteOf, type Reading } from '../reading.ts';
import { areaOfChunks, chunksOf, idsOfChunks } from './cells.ts';
import type { LinkedFiles } from './linked-files.ts';
import type { MapLayer, MapObject, TiledMap } from './schema.ts';
import {
  boxOutlines,
  collisionOutlines,
  fillsCell,
  isPoint,
  outlinesOfObject,
  placeOf,
  placingAsObject,
  placingInCell,
  placingOf,
} from './shapes.ts';
import { type MapTile, tileOf } from './tilesets.ts';

export interface MapContext extends LinkedFiles {
  readonly map: TiledMap;
  readonly reading: Reading;
  /** As it is seen from above. */
  readonly cellSize: Vector;
  /** Its tiles' pictures and shapes are then of no use, since they are seen from the side. */
  readonly isIsometric: boolean;
}

/** What a layer has from the groups that it is in, with its own. */
export interface LayerContext {
  readonly offset: Vector;
  readonly signs: readonly LayerSigns[];
}

interface ReadObject {
  readonly signs: Signs;
  readonly kind: string;
  readonly outlines: readonly Outline[];
  readonly place: Vector;
  readonly stamp?: Stamp;
}

export function gridOf(layer: MapLayer, { offset, signs }: LayerContext, context: MapContext): Grid | undefined {
  const { map, reading, tilesets, cellSize, isIsometric } = context;
  const chunks = chunksOf(layer, map);
  if (chunks.length === 0) return undefined;
  const [left, top, columns] = areaOfChunks(chunks);
  const { cells, used } = paletteOf(idsOfChunks(chunks, layer));
  const read = used.map((id) => {
    const tile = tileOf(tilesets, id, cellSize);
    const placing = placingInCell(tile, cellSize);
    const outlines = collisionOutlines(reading, tile, placing);
    return { ...tile, placing, outlines, hasCollisionShapes: outlines.length > 0 };
  });
  const guesses = guessTileRoles(read, signs);
  const tiles = read.map(({ kind, outlines, picture, placing }, index): Tile => {
    const isWhole = isIsometric || outlines.length === 0 || outlines.some((outline) => fillsCell(outline, cellSize));
    const stamp = picture && !isIsometric ? { ...picture, placing } : undefined;
    return { kind, guess: guesses[index]!, outlines: isWhole ? undefined : outlines, stamp };
  });
  return { origin: [offset[0] + left * cellSize[0], offset[1] + top * cellSize[1]], cellSize, columns, cells, tiles };
}

/** With what its template says. Undefined if that is missing. */
function completed(given: MapObject, context: MapContext): { object: MapObject; tile?: MapTile } | undefined {
  const template = given.template === undefined ? undefined : context.templates.get(given.template);
  if (given.template !== undefined && !template) return undefined;
  const own = Object.entries(given).filter(([, value]) => value !== undefined);
  const properties = new Map([...(template?.object.properties ?? []), ...(given.properties ?? [])]);
  const object = { ...template?.object, ...Object.fromEntries(own), properties } as MapObject;
  const { tilesets } = given.gid === undefined && template ? template : context;
  return { object, tile: object.gid ? tileOf(tilesets, object.gid, context.cellSize) : undefined };
}

function readTileObject(
  object: MapObject,
  tile: MapTile,
  outer: Matrix,
  context: MapContext,
): Pick<ReadObject, 'outlines' | 'stamp'> & Pick<Signs, 'hasCollisionShapes'> {
  const { reading, cellSize, isIsometric } = context;
  const placing = placingAsObject(tile, object, outer);
  const shapes = collisionOutlines(reading, tile, placing);
  const hasCollisionShapes = shapes.length > 0;
  if (isIsometric) {
    const footprint = compose(placingOf(object, outer), translate(-cellSize[0], -cellSize[1]));
    return { hasCollisionShapes, outlines: boxOutlines(reading, cellSize, footprint) };
  }
  const outlines = hasCollisionShapes ? shapes : boxOutlines(reading, tile.size, placing);
  return {
    hasCollisionShapes,
    outlines,
    stamp: tile.picture && object.visible ? { ...tile.picture, placing } : undefined,
  };
}

function shapeNameOf(object: MapObject): string {
  if (isPoint(object)) return 'point';
  return (['polygon', 'polyline', 'ellipse', 'capsule'] as const).find((shape) => object[shape]) ?? 'box';
}

/** It gives none for an object that it skips. */
function readObject(given: MapObject, outer: Matrix, context: MapContext): ReadObject[] {
  const { object, tile } = completed(given, context) ?? {};
  if (!object || object.text !== undefined) {
    context.reading.skip(object ? 'text' : 'template object');
    return [];
  }
  const { hasCollisionShapes, outlines, stamp } = tile
    ? readTileObject(object, tile, outer, context)
    : { outlines: isPoint(object) ? [] : outlinesOfObject(context.reading, object, outer) };
  const signs: Signs = {
    name: object.name || undefined,
    type: object.type || object.class || tile?.type,
    properties: new Map([...(tile?.properties ?? []), ...(object.properties ?? [])]),
    hasCollisionShapes,
    isPoint: isPoint(object),
    isBox: !object.polygon && !object.polyline,
  };
  const kind = signs.type || kindNamed(object.name) || tile?.kind || shapeNameOf(object);
  return signs.isPoint || outlines.length > 0 ? [{ signs, kind, outlines, stamp, place: placeOf(object, outer) }] : [];
}

export function objectsOf(
  layer: MapLayer,
  { offset, signs }: LayerContext,
  context: MapContext,
): Pick<Layer, 'things' | 'stamps'> {
  const read = layer.objects.flatMap((object) => readObject(object, translate(...offset), context));
  const guesses = guessRoles(
    read.map((object) => object.signs),
    signs,
  );
  const things = read.map(({ signs: { name, type }, kind, outlines, place }, index) => ({
    kind,
    name: name ?? type,
    guess: guesses[index]!,
    outlines: namesWall(type || name, ...signs.map((one) => one.name)) ? asRings(outlines) : outlines,
    bounds: outlines.length > 0 ? areaOfOutlines(outlines) : ([...place, 0, 0] as const satisfies number[]),
  }));
  const drawn = layer.draworder === 'index' ? read : read.toSorted((a, b) => a.place[1] - b.place[1]);
  return { things, stamps: drawn.flatMap(({ stamp }) => stamp ?? []) };
}
