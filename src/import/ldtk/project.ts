// Reads one level of an LDtk project.
import { compose, scale, translate } from 'transformation-matrix';
import { ProjectError, quote } from '../../values/wording.ts';
import type { Layer, LevelFile } from '../level-file.ts';
import { blaming, type FileSource, inShape, pathFrom, readNamed } from '../named-files.ts';
import { Reading } from '../reading.ts';
import { contentOf } from './layers.ts';
import { type Definitions, type LdtkLevel, levelSchema, projectSchema } from './schema.ts';

const A_LEVEL = 'a level as LDtk saves one';

function backgroundOf({ bgRelPath: path, __bgPos: place }: LdtkLevel): Layer[] {
  if (!path || !place) return [];
  const placing = compose(translate(...place.topLeftPx), scale(...place.scale));
  return [{ name: '', things: [], stamps: [{ image: pathFrom('', path), sourceIn: () => place.cropRect, placing }] }];
}

function levelFileOf(level: LdtkLevel, definitions: Definitions): LevelFile {
  const reading = new Reading();
  for (const { __cWid: columns, __cHei: rows } of level.layerInstances) reading.countCells(columns, rows);
  const layers = level.layerInstances.toReversed().map((layer) => {
    const name = reading.layerName(layer.__identifier);
    return { name, ...blaming(`In the layer ${quote(name)}`, () => contentOf(layer, definitions)) };
  });
  return {
    layers: [...backgroundOf(level), ...layers],
    area: [0, 0, level.pxWid, level.pxHei],
    pageWidth: level.pxWid,
    background: level.__bgColor,
    skipped: [],
    missing: [],
  };
}

/** Without a level of the wanted name, it reads the first. */
export async function readLdtk(value: unknown, source: FileSource, wanted: string | undefined): Promise<LevelFile> {
  const { levels, worlds, defs } = inShape(projectSchema, value, 'a project as LDtk saves one');
  const listed = [
    ...levels.map((level) => ({ name: level.identifier, level })),
    ...worlds.flatMap((world) =>
      world.levels.map((level) => ({ name: `${world.identifier}/${level.identifier}`, level })),
    ),
  ];
  const chosen = listed.find(({ name }) => name === wanted) ?? listed[0];
  if (!chosen) throw new ProjectError('It has no levels.');
  const path = chosen.level.externalRelPath && pathFrom('', chosen.level.externalRelPath);
  const level = path
    ? await readNamed(source, path, ({ json }) => inShape(levelSchema, json, A_LEVEL))
    : blaming(`In the level ${quote(chosen.name)}`, () => inShape(levelSchema, chosen.level, A_LEVEL));
  const names = { all: listed.map(({ name }) => name), read: chosen.name };
  if (level) return { ...levelFileOf(level, defs), levels: names };
  // Another of its levels can still be chosen.
  return { layers: [], area: [0, 0, 1, 1], pageWidth: 1, skipped: [], missing: [String(path)], levels: names };
}
