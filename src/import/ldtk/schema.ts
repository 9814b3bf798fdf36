// The parts of an LDtk project that matter here. A name that begins with __ is one that LDtk adds for games to read.
import { z } from 'zod';

const pair = z.tuple([z.number(), z.number()]);
const count = z.int().min(0);

const tileSchema = z.object({
  px: pair,
  src: pair,
  f: count.default(0),
  t: count.default(0),
  a: z.number().default(1),
});

const entitySchema = z.object({
  __identifier: z.string(),
  __tags: z.array(z.string()).default([]),
  __pivot: pair.default([0, 0]),
  px: pair,
  width: z.number(),
  height: z.number(),
  fieldInstances: z.array(z.object({ __identifier: z.string(), __value: z.unknown().optional() })).default([]),
});

const layerSchema = z.object({
  __identifier: z.string(),
  __cWid: count,
  __cHei: count,
  __gridSize: z.number().positive(),
  __opacity: z.number().default(1),
  __pxTotalOffsetX: z.number().default(0),
  __pxTotalOffsetY: z.number().default(0),
  __tilesetDefUid: z.number().nullish(),
  __tilesetRelPath: z.string().nullish(),
  layerDefUid: z.number().optional(),
  visible: z.boolean().default(true),
  intGridCsv: z.array(count).default([]),
  autoLayerTiles: z.array(tileSchema).default([]),
  gridTiles: z.array(tileSchema).default([]),
  entityInstances: z.array(entitySchema).default([]),
});

export const levelSchema = z.object({
  pxWid: z.number().positive(),
  pxHei: z.number().positive(),
  __bgColor: z.string().optional(),
  bgRelPath: z.string().nullish(),
  __bgPos: z
    .object({ topLeftPx: pair, scale: pair, cropRect: z.tuple([z.number(), z.number(), z.number(), z.number()]) })
    .nullish(),
  /** The top one first. */
  layerInstances: z.array(layerSchema),
});

/** Only the level that is chosen is read further. */
const listedLevels = z
  .array(z.looseObject({ identifier: z.string(), externalRelPath: z.string().nullish() }))
  .default([]);

const tilesetSchema = z.object({
  uid: z.number(),
  identifier: z.string(),
  tileGridSize: z.number().positive(),
  enumTags: z.array(z.object({ enumValueId: z.string(), tileIds: z.array(count) })).default([]),
});

const intGridValues = z.array(z.object({ value: count, identifier: z.string().nullish() })).default([]);

export const projectSchema = z.object({
  levels: listedLevels,
  worlds: z.array(z.object({ identifier: z.string(), levels: listedLevels })).default([]),
  defs: z.object({
    layers: z.array(z.object({ uid: z.number(), intGridValues })).default([]),
    tilesets: z.array(tilesetSchema).default([]),
  }),
});

/** The value of a field that is a list of points, in cells. */
export const pointsSchema = z.array(z.object({ cx: z.number(), cy: z.number() })).min(1);

export type Definitions = z.infer<typeof projectSchema>['defs'];
export type LdtkLevel = z.infer<typeof levelSchema>;
export type LdtkLayer = z.infer<typeof layerSchema>;
export type Entity = z.infer<typeof entitySchema>;
