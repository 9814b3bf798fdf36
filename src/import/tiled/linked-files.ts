// Reads the tilesets and the templates that a map keeps in files of their own.
import { type FileSource, inShape, pathFrom, readNamed } from '../named-files.ts';
import type { Reading } from '../reading.ts';
import { asTiledJson } from './from-xml.ts';
import {
  type MapLayer,
  type MapObject,
  type MapTileset,
  type TiledMap,
  templateSchema,
  tilesetSchema,
} from './schema.ts';
import type { Tileset } from './tilesets.ts';

interface Template {
  readonly object: MapObject;
  /** Those that its own tile id counts in. */
  readonly tilesets: readonly Tileset[];
}

export interface LinkedFiles {
  /** In the order of their first ids. */
  readonly tilesets: readonly Tileset[];
  /** By what an object calls them. One that is missing is left out. */
  readonly templates: ReadonlyMap<string, Template>;
}

function templatesNamedIn(layers: readonly MapLayer[]): string[] {
  return layers.flatMap(({ objects, layers: inner = [] }) => [
    ...objects.flatMap(({ template }) => template ?? []),
    ...templatesNamedIn(inner),
  ]);
}

export async function readLinkedFiles(map: TiledMap, source: FileSource, reading: Reading): Promise<LinkedFiles> {
  const contents = new Map<string, MapTileset | undefined>();
  async function readTileset(namer: string, listed: MapTileset): Promise<Tileset> {
    if (!listed.source) return { firstId: listed.firstgid, path: '', content: listed };
    const path = pathFrom(namer, listed.source);
    if (!contents.has(path)) {
      const content = await readNamed(source, path, (file) =>
        inShape(tilesetSchema, asTiledJson(file), 'a tileset as Tiled saves one'),
      );
      contents.set(path, content);
      if (!content) reading.missing.push(path);
    }
    return { firstId: listed.firstgid, path, content: contents.get(path) };
  }

  const tilesets: Tileset[] = [];
  for (const listed of map.tilesets) tilesets.push(await readTileset('', listed));
  const templates = new Map<string, Template>();
  for (const named of new Set(templatesNamedIn(map.layers))) {
    const path = pathFrom('', named);
    const template = await readNamed(source, path, (file) =>
      inShape(templateSchema, asTiledJson(file), 'a template as Tiled saves one'),
    );
    if (template)
      templates.set(named, {
        object: template.object,
        tilesets: template.tileset ? [await readTileset(path, template.tileset)] : [],
      });
    else reading.missing.push(path);
  }
  return { tilesets: tilesets.sort((a, b) => a.firstId - b.firstId), templates };
}
