// A Tiled map's object layers. A TMX file is first given the shape of Tiled's JSON.
import { compose, rotateDEG, translate } from 'transformation-matrix';
import { z } from 'zod';
import type { Vector } from '../../math/vector.ts';
import { limits } from '../../values/limits.ts';
import { ProjectError } from '../../values/wording.ts';
import { Drawing, roleIn, type ShapeRole } from '../drawing.ts';
import { boxData, ellipseData } from '../outlines.ts';
import { childrenOf, type XmlElement } from '../xml.ts';

const number = z.coerce.number().default(0);
const words = z.string().default('');
const isShown = z
  .unknown()
  .optional()
  .transform((visible) => visible !== false && visible !== '0');
const points = z.array(z.object({ x: number, y: number })).optional();

const objectSchema = z.object({
  name: words,
  type: words,
  class: words,
  visible: isShown,
  x: number,
  y: number,
  width: number,
  height: number,
  rotation: number,
  polygon: points,
  polyline: points,
  ellipse: z.boolean().optional(),
  capsule: z.boolean().optional(),
  point: z.boolean().optional(),
  text: z.unknown().optional(),
  gid: z.unknown().optional(),
  template: z.unknown().optional(),
});

const layerSchema = z.object({
  type: words,
  name: words,
  class: words,
  visible: isShown,
  offsetx: number,
  offsety: number,
  objects: z.array(objectSchema).default([]),
  get layers() {
    return z.array(layerSchema).optional();
  },
});

const mapSchema = z.object({
  orientation: words,
  width: number,
  height: number,
  tilewidth: number,
  tileheight: number,
  layers: z.array(layerSchema),
});

type MapObject = z.infer<typeof objectSchema>;
type Layer = z.infer<typeof layerSchema>;

const LAYER_TYPES: Readonly<Record<string, string>> = {
  objectgroup: 'objectgroup',
  group: 'group',
  layer: 'tilelayer',
  imagelayer: 'imagelayer',
};

/** Boxes with such names mark a place for the game, and block nothing. */
const MARKER_WORDS = /spawn|trigger|player.?start/i;

function objectFromXml(element: XmlElement): object {
  const parts = childrenOf(element).map(({ name, attributes }) => {
    const pairs = attributes.points
      ?.trim()
      .split(/\s+/)
      .map((pair) => pair.split(','));
    return [name, pairs?.map(([x, y]) => ({ x, y })) ?? true];
  });
  return { ...element.attributes, ...Object.fromEntries(parts) };
}

export function mapFromXml(element: XmlElement, depth = 0): object {
  if (depth > limits.nesting)
    throw new ProjectError(`Its groups are nested deeper than the limit of ${limits.nesting}.`);
  const children = childrenOf(element);
  return {
    ...element.attributes,
    type: LAYER_TYPES[element.name],
    objects: children.filter(({ name }) => name === 'object').map(objectFromXml),
    layers: children
      .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
      .map((child) => mapFromXml(child, depth + 1)),
  };
}

function pathDataOf({ polygon, polyline, ellipse, capsule, width, height }: MapObject): string {
  const corners = (polygon ?? polyline)?.map(({ x, y }) => `${x} ${y}`).join(' ');
  if (corners !== undefined) return `M${corners}${polygon ? 'z' : ''}`;
  return ellipse
    ? ellipseData(width / 2, height / 2, width / 2, height / 2)
    : boxData(0, 0, width, height, capsule ? Math.min(width, height) / 2 : 0);
}

function reasonToSkip(object: MapObject): string | false {
  const { visible, template, gid, text, point } = object;
  if (!point && MARKER_WORDS.test(`${object.name} ${object.type} ${object.class}`)) return 'spawn or trigger zone';
  if (!visible) return 'hidden item';
  // The shapes of these two are in other files.
  if (template !== undefined) return 'template object';
  if (gid !== undefined) return 'tile object';
  return text !== undefined && 'text';
}

function addObject(
  drawing: Drawing,
  object: MapObject,
  [offsetX, offsetY]: Vector,
  layerRole: ShapeRole | undefined,
): void {
  const position: Vector = [object.x + offsetX, object.y + offsetY];
  const name = object.name || undefined;
  const role = roleIn(`${object.type} ${object.class}`) ?? roleIn(object.name) ?? layerRole;
  const reason = reasonToSkip(object);
  if (reason) drawing.skip(reason);
  else if (object.point) drawing.addTarget(position, name);
  else
    drawing.addShape(pathDataOf(object), compose(translate(...position), rotateDEG(object.rotation)), { role, name });
}

function addLayer(drawing: Drawing, layer: Layer, [outerX, outerY]: Vector, outerRole: ShapeRole | undefined): void {
  const offset: Vector = [outerX + layer.offsetx, outerY + layer.offsety];
  const role = roleIn(`${layer.name} ${layer.class}`) ?? outerRole;
  if (layer.type === 'tilelayer') drawing.skip('tile layer');
  else if (layer.type === 'imagelayer') drawing.skip('image layer');
  else if (!layer.visible) drawing.skip('hidden layer');
  if (!layer.visible) return;
  for (const object of layer.objects) addObject(drawing, object, offset, role);
  for (const inner of layer.layers ?? []) addLayer(drawing, inner, offset, role);
}

export function readTiled(value: unknown): Drawing {
  const { data: map, error } = mapSchema.safeParse(value);
  if (!map)
    throw new ProjectError(
      `It is not a map as Tiled saves one. At ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}.`,
    );
  // Tiled keeps an isometric map's objects as seen from above, where a tile is a square of its height.
  const tileWidth = map.orientation === 'isometric' ? map.tileheight : map.tilewidth;
  const isPacked = ['staggered', 'hexagonal'].includes(map.orientation);
  const drawing = new Drawing(
    isPacked ? [0, 0] : [Math.max(0, map.width * tileWidth), Math.max(0, map.height * map.tileheight)],
  );
  for (const layer of map.layers) addLayer(drawing, layer, [0, 0], undefined);
  return drawing;
}
