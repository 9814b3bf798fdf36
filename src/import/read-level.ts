import { valueAt } from '../values/json.ts';
import { ProjectError } from '../values/wording.ts';
import { readLdtk } from './ldtk/project.ts';
import { type LevelFile, listedLayers } from './level-file.ts';
import { type FileSource, NOT_A_LEVEL, type Parsed, parsed } from './named-files.ts';
import { readSvg } from './svg/svg.ts';
import { asTiledJson } from './tiled/from-xml.ts';
import { readTiled } from './tiled/map.ts';

/** The endings of files that can only be levels. A Tiled map may also end in `.json`. */
export const LEVEL_EXTENSIONS = ['.svg', '.svgz', '.tmx', '.tmj', '.ldtk'];
/** Those of the files that a level may name, besides images. */
export const LINKED_EXTENSIONS = ['.tsx', '.tsj', '.tx', '.tj', '.ldtkl'];

/** The formats, as the editor names them. */
export const LEVEL_FORMATS = 'a Tiled map, an LDtk project or an SVG';

const SNIFFED_BYTES = 4096;

/** A project ends in `.json` too, but a level says what it is at its start or its end, which is all that is read. */
export async function isLevelFile(file: File): Promise<boolean> {
  if (LEVEL_EXTENSIONS.some((extension) => file.name.toLowerCase().endsWith(extension))) return true;
  if (!file.name.toLowerCase().endsWith('.json')) return false;
  const ends = await new Blob([file.slice(0, SNIFFED_BYTES), file.slice(-SNIFFED_BYTES)]).text().catch(() => '');
  return (
    /"(renderorder|nextobjectid|nextlayerid|tilesets|jsonVersion)"\s*:|"type"\s*:\s*"map"/.test(ends) &&
    !ends.includes('"scurry"')
  );
}

function readAny(file: Parsed, source: FileSource, level: string | undefined): LevelFile | Promise<LevelFile> {
  const { xml, json } = file;
  if (xml?.name === 'map' || valueAt(json, ['layers']) !== undefined) return readTiled(asTiledJson(file), source);
  if (valueAt(json, ['defs']) !== undefined) return readLdtk(json, source, level);
  if (xml && /^(svg:)?svg$/.test(xml.name)) return readSvg(xml);
  throw new ProjectError(NOT_A_LEVEL);
}

/** Throws a `ProjectError` when it is broken, or holds nothing to import. `level` chooses among several in one file. */
export async function readLevel(content: string | Uint8Array, source: FileSource, level?: string): Promise<LevelFile> {
  const file = await readAny(parsed(content), source, level);
  if (listedLayers(file).length === 0 && !file.levels) {
    const others = file.skipped.length > 0 ? ` Skipped: ${file.skipped.join(', ')}.` : '';
    throw new ProjectError(`It has no tiles or shapes to import.${others}`);
  }
  if (!file.area.every((part) => Math.abs(part) < Number.MAX_SAFE_INTEGER))
    throw new ProjectError('It is too large: a size or a place in it has more than 15 digits.');
  return file;
}
