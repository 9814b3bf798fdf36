// The shapes of a map's objects and tiles.
import { applyToPoint, compose, type Matrix, rotateDEG, scale, translate } from 'transformation-matrix';
import type { Vector } from '../../math/vector.ts';
import { roleNamed } from '../guess.ts';
import type { Outline } from '../level-file.ts';
import { boxData, ellipseData } from '../outlines.ts';
import type { Reading } from '../reading.ts';
import type { MapObject } from './schema.ts';
import type { MapTile } from './tilesets.ts';

/** In pixels. */
const TOLERANCE = 0.25;
/** A box that is drawn by hand counts as the whole cell if each corner is within this share of it. */
const CELL_SLACK = 0.05;

function pathDataOf({ polygon, polyline, ellipse, capsule, width = 0, height = 0 }: MapObject): string {
  const corners = (polygon ?? polyline)?.map(({ x, y }) => `${x} ${y}`).join(' ');
  if (corners !== undefined) return `M${corners}${polygon ? 'z' : ''}`;
  return ellipse
    ? ellipseData(width / 2, height / 2, width / 2, height / 2)
    : boxData(0, 0, width, height, capsule ? Math.min(width, height) / 2 : 0);
}

/** Before Tiled had points, people used boxes of no size. */
export function isPoint({ point, polygon, polyline, gid, width, height }: MapObject): boolean {
  return point === true || !(polygon || polyline || gid || width || height);
}

export function placingOf({ x, y, rotation = 0 }: MapObject, outer: Matrix): Matrix {
  return compose(outer, translate(x, y), rotateDEG(rotation));
}

export function outlinesOfObject(reading: Reading, object: MapObject, outer: Matrix): Outline[] {
  return reading.outlines(pathDataOf(object), placingOf(object, outer), TOLERANCE);
}

/** `placing` is from the tile's own pixels. The collision editor is also where people draw a tile's triggers. */
export function collisionOutlines(reading: Reading, { collisionShapes }: MapTile, placing: Matrix): Outline[] {
  return collisionShapes
    .filter((shape) => !isPoint(shape) && roleNamed(shape.type || shape.class || shape.name) !== 'none')
    .flatMap((shape) => outlinesOfObject(reading, shape, placing));
}

export function fillsCell({ points, closed }: Outline, [width, height]: Vector): boolean {
  const hasCorner = ([x, y]: Vector): boolean =>
    points.some(([across, down]) => Math.hypot((across - x) / width, (down - y) / height) <= CELL_SLACK);
  const corners = [0, width].flatMap((x) => [0, height].map((y): Vector => [x, y]));
  return closed === true && points.length === corners.length && corners.every(hasCorner);
}

function offsetOf({ tileset }: MapTile): Matrix {
  return translate(tileset?.tileoffset.x ?? 0, tileset?.tileoffset.y ?? 0);
}

/** From a tile's own pixels to its cell. One that is larger than its cell rises from the bottom left corner. */
export function placingInCell(tile: MapTile, [width, height]: Vector): Matrix {
  const fit =
    tile.tileset?.tilerendersize === 'grid'
      ? scale(width / tile.size[0], height / tile.size[1])
      : translate(0, height - tile.size[1]);
  return compose(fit, offsetOf(tile), tile.flip);
}

/** The point of a tile object that is at its place, as shares of its size. */
function anchorOf(alignment = 'unspecified'): Vector {
  const words = alignment === 'unspecified' ? 'bottomleft' : alignment;
  const shareBetween = (first: string, last: string): number =>
    words.includes(first) ? 0 : words.includes(last) ? 1 : 0.5;
  return [shareBetween('left', 'right'), shareBetween('top', 'bottom')];
}

/** From a tile's own pixels to where an object shows it. */
export function placingAsObject(tile: MapTile, object: MapObject, outer: Matrix): Matrix {
  const [width, height] = [object.width || tile.size[0], object.height || tile.size[1]];
  const [across, down] = anchorOf(tile.tileset?.objectalignment);
  return compose(
    placingOf(object, outer),
    translate(-across * width, -down * height),
    scale(width / tile.size[0], height / tile.size[1]),
    offsetOf(tile),
    tile.flip,
  );
}

export function boxOutlines(reading: Reading, size: Vector, placing: Matrix): Outline[] {
  return reading.outlines(boxData(0, 0, ...size), placing, TOLERANCE);
}

export function placeOf({ x, y }: MapObject, outer: Matrix): Vector {
  return applyToPoint(outer, [x, y]);
}
