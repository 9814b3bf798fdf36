import { decode } from '../graph/file/decode.ts';
import { readJson } from '../graph/file/read-json.ts';
import { mappedScenery, type Scenery } from '../graph/level/scenery.ts';
import type { Vector } from '../math/vector.ts';
import { valueAt } from '../values/json.ts';
import { ProjectError } from '../values/wording.ts';
import { boundsOfPoints, type Drawing } from './drawing.ts';
import { readSvg } from './svg/svg.ts';
import { mapFromXml, readTiled } from './tiled/map.ts';
import { readXml } from './xml.ts';

export interface Level {
  /** In the file's pixels, from a corner at (0, 0). */
  readonly scenery: Required<Omit<Scenery, 'groups'>>;
  /** The page, grown to hold whatever was outside it. */
  readonly size: Vector;
  /** Of the page alone, if the file gives one. */
  readonly pageWidth: number;
  readonly metresPerPixel: number | undefined;
  readonly skipped: readonly string[];
}

/** The endings of files that can only be levels. A Tiled map may also end in `.json`. */
export const LEVEL_EXTENSIONS = ['.svg', '.svgz', '.tmx', '.tmj'];

/** The formats, as the editor names them. */
export const LEVEL_FORMATS = 'an SVG or a Tiled map';

const NOT_A_LEVEL = 'It is neither an SVG nor a Tiled map.';
const SNIFFED_BYTES = 4096;

/** A project ends in `.json` too, but a Tiled map says what it is at its start or its end, which is all that is read. */
export async function isLevelFile(file: File): Promise<boolean> {
  if (LEVEL_EXTENSIONS.some((extension) => file.name.toLowerCase().endsWith(extension))) return true;
  const ends = await new Blob([file.slice(0, SNIFFED_BYTES), file.slice(-SNIFFED_BYTES)]).text().catch(() => '');
  return /"(tiledversion|tilewidth|nextobjectid|nextlayerid)"\s*:/.test(ends) && !ends.includes('"scurry"');
}

function readDrawing(text: string): Drawing {
  if (text.trim() === '') throw new ProjectError('The file is empty.');
  if (/^\s*(\{|\/[/*])/.test(text)) {
    const { value } = readJson(text);
    if (valueAt(value, ['layers']) === undefined) throw new ProjectError(NOT_A_LEVEL);
    return readTiled(value);
  }
  if (!text.trimStart().startsWith('<')) throw new ProjectError(NOT_A_LEVEL);
  const root = readXml(text);
  if (root.name === 'map') return readTiled(mapFromXml(root));
  if (!/^(svg:)?svg$/.test(root.name)) throw new ProjectError(NOT_A_LEVEL);
  return readSvg(root);
}

function* cornersOf({ size, walls, paths, obstacles, targets }: Drawing): Generator<Vector> {
  if (size[0] > 0 && size[1] > 0) yield* [[0, 0], size] as Vector[];
  for (const { points } of [...walls, ...paths]) yield* points;
  for (const { position } of targets) yield position;
  for (const {
    position: [x, y],
    radius,
  } of obstacles)
    yield* [
      [x - radius, y - radius],
      [x + radius, y + radius],
    ] as Vector[];
}

/** Reads an SVG or a Tiled map. Throws a `ProjectError` when it is broken, or holds nothing to import. */
export function readLevel(content: string | Uint8Array): Level {
  if (content[0] === 0x1f && content[1] === 0x8b) throw new ProjectError('It is compressed. Save it as a plain SVG.');
  const drawing = readDrawing(decode(content).text);
  const { walls, obstacles, paths, targets, skipped, metresPerPixel } = drawing;
  if (walls.length + obstacles.length + paths.length + targets.length === 0) {
    const others = skipped.length > 0 ? ` Skipped: ${skipped.join(', ')}.` : '';
    throw new ProjectError(
      `It has no shapes to import.${others} Draw walls as shapes, in Tiled on an object layer, and make their layer visible.`,
    );
  }
  const { low, high } = boundsOfPoints(cornersOf(drawing));
  const longest = Math.max(high[0] - low[0], high[1] - low[1]) || 1;
  if (!(longest < Number.MAX_SAFE_INTEGER))
    throw new ProjectError('It is too large: a size or a place in it has more than 15 digits.');
  const scenery = mappedScenery({ walls, obstacles, paths, targets }, 1, [-low[0], -low[1]]);
  return {
    scenery,
    size: [high[0] - low[0] || longest, high[1] - low[1] || longest],
    pageWidth: drawing.size[0] || high[0] - low[0] || longest,
    metresPerPixel,
    skipped,
  };
}
