// The parts of Tiled's JSON that matter here. Its XML is given the same shape, with text for numbers.
import { z } from 'zod';

const number = z.coerce.number();
const whole = number.int().min(0);
const words = z.string().optional();
const isShown = z
  .unknown()
  .optional()
  .transform((visible) => visible !== false && visible !== '0');
const point = z.object({ x: number.default(0), y: number.default(0) });

/** Tiled 1.1 and before wrote them as one object. */
const properties = z
  .union([
    z
      .array(z.object({ name: z.string(), value: z.unknown().optional() }))
      .transform((list) => new Map(list.map(({ name, value }) => [name, value]))),
    z.record(z.string(), z.unknown()).transform((record) => new Map(Object.entries(record))),
  ])
  .optional();

/** What it leaves out, its template may say. Only Tiled 1.9 calls its type a class. */
const objectSchema = z.object({
  name: words,
  type: words,
  class: words,
  visible: isShown,
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  polygon: z.array(point).optional(),
  polyline: z.array(point).optional(),
  ellipse: z.boolean().optional(),
  capsule: z.boolean().optional(),
  point: z.boolean().optional(),
  text: z.unknown().optional(),
  gid: whole.optional(),
  template: words,
  properties,
});

const imageFields = {
  image: words,
  imagewidth: number.optional(),
  imageheight: number.optional(),
  transparentcolor: words,
};

const tileFields = z.object({
  type: words,
  class: words,
  properties,
  objectgroup: z.object({ objects: z.array(objectSchema).default([]) }).optional(),
  ...imageFields,
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
});

export const tilesetSchema = z.object({
  firstgid: whole.default(1),
  source: words,
  name: words,
  tilewidth: number.default(0),
  tileheight: number.default(0),
  spacing: number.default(0),
  margin: number.default(0),
  columns: number.optional(),
  objectalignment: words,
  tilerendersize: words,
  tileoffset: point.default({ x: 0, y: 0 }),
  ...imageFields,
  /** Tiled 1.1 and before listed them by id, with their properties apart. */
  tiles: z
    .union([
      z.array(tileFields.extend({ id: whole })).transform((list) => new Map(list.map((tile) => [tile.id, tile]))),
      z
        .record(z.string(), tileFields)
        .transform((record) => new Map(Object.entries(record).map(([id, tile]) => [Number(id), tile]))),
    ])
    .optional(),
  tileproperties: z.record(z.string(), properties).optional(),
});

export const templateSchema = z.object({ object: objectSchema, tileset: tilesetSchema.optional() });

/** A list is checked as it is unpacked, since it may be long. */
const cellData = z.union([z.string(), z.custom<unknown[]>(Array.isArray)]);
const chunkSchema = z.object({ x: number.int(), y: number.int(), width: whole, height: whole, data: cellData });

const layerFields = z.object({
  type: words,
  name: words,
  class: words,
  visible: isShown,
  opacity: number.default(1),
  offsetx: number.default(0),
  offsety: number.default(0),
  properties,
  width: whole.optional(),
  height: whole.optional(),
  encoding: words,
  compression: words,
  data: cellData.optional(),
  chunks: z.array(chunkSchema).optional(),
  draworder: words,
  objects: z.array(objectSchema).default([]),
  ...imageFields,
});

export interface MapLayer extends z.infer<typeof layerFields> {
  layers?: MapLayer[];
}

const layerSchema: z.ZodType<MapLayer> = layerFields.extend({ layers: z.lazy(() => z.array(layerSchema)).optional() });

export const mapSchema = z.object({
  orientation: z.string().default('orthogonal'),
  width: whole.default(0),
  height: whole.default(0),
  tilewidth: number.positive(),
  tileheight: number.positive(),
  infinite: z
    .unknown()
    .optional()
    .transform((infinite) => infinite === true || infinite === '1'),
  backgroundcolor: words,
  tilesets: z.array(tilesetSchema).default([]),
  layers: z.array(layerSchema),
});

export type MapObject = z.infer<typeof objectSchema>;
export type MapTileset = z.infer<typeof tilesetSchema>;
export type MapChunk = z.infer<typeof chunkSchema>;
export type TiledMap = z.infer<typeof mapSchema>;
