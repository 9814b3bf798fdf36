import { stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { Command } from 'commander';
import { exceedsFileLimit } from '../graph/file/decode.ts';
import { serializeProject } from '../graph/file/save.ts';
import { FORMAT_VERSION, type Project } from '../graph/model/project.ts';
import { withSolidLayers } from '../import/choices.ts';
import { withLevelImported } from '../import/into-project.ts';
import { type Layer, type LevelFile, listedLayers } from '../import/level-file.ts';
import { type FileSource, stemOf } from '../import/named-files.ts';
import { firstChoices } from '../import/placement.ts';
import { readLevel } from '../import/read-level.ts';
import { Taking } from '../import/taking.ts';
import { FILE_TOO_LARGE } from '../values/limits.ts';
import { ProjectError, quote, suggest } from '../values/wording.ts';
import { exitCodes, print } from './output.ts';
import { blamingFile, readBytes, readProject, reportFailure, reportProblems } from './read-project.ts';

interface ImportOptions {
  readonly into?: string;
  readonly solid?: readonly string[];
  readonly level?: string;
}

/** Only plain files are read, since a map could name a pipe that never ends. */
function filesBeside(level: string): FileSource {
  return async (named) => {
    const path = resolve(dirname(level), named);
    const isFile = await stat(path).then(
      (found) => found.isFile(),
      () => false,
    );
    if (!isFile) return undefined;
    return readBytes(path).catch((failure: ProjectError) => {
      throw new ProjectError(`In ${quote(named)}: ${failure.message}`);
    });
  };
}

/** Undefined, with the fault reported, if it cannot be opened. */
async function projectFor(file: string, into: string | undefined): Promise<Project | undefined> {
  if (into === undefined) return { format: 'scurry', version: FORMAT_VERSION, name: stemOf(basename(file)) };
  try {
    const { project, problems } = await readProject(into);
    reportProblems(into, problems);
    return project;
  } catch (failure) {
    reportFailure(into, failure);
    process.exitCode = exitCodes.badFile;
    return undefined;
  }
}

/** A name need not have those of its groups, or be in the same case. */
function layersNamed(name: string, layers: readonly Layer[], command: Command): Layer[] {
  const exact = layers.filter((layer) => layer.name === name);
  const alike = layers.filter((layer) => `/${layer.name}/`.toLowerCase().includes(`/${name}/`.toLowerCase()));
  if (alike.length === 0)
    command.error(
      `error: There is no layer ${quote(name)} with anything in it.${suggest(
        name,
        layers.map((layer) => layer.name),
      )}`,
    );
  return exact.length > 0 ? exact : alike;
}

function report(file: string, level: LevelFile, taking: Taking): void {
  const lines = [
    ...(level.levels && level.levels.all.length > 1
      ? [`It took the level ${quote(level.levels.read)}, of ${level.levels.all.length}.`]
      : []),
    ...listedLayers(level).map((layer) => `${quote(layer.name)}: ${taking.summaryOf(layer) || 'left out'}`),
    ...(level.skipped.length > 0 ? [`Skipped: ${level.skipped.join(', ')}.`] : []),
    ...level.missing.map((path) => `warning: ${quote(path)} is missing, so what it holds is left out.`),
    ...(level.warning ? [`warning: ${level.warning}`] : []),
  ];
  for (const line of lines) console.error(`${file}: ${line}`);
}

async function importLevel(file: string, options: ImportOptions, command: Command): Promise<void> {
  const project = await projectFor(file, options.into);
  if (!project) return;
  const level = await readLevel(await readBytes(file), filesBeside(file), options.level ?? project.levelImport?.level);
  if (options.level !== undefined && !level.levels) command.error('error: --level is only for an LDtk project.');
  if (options.level !== undefined && options.level !== level.levels?.read)
    command.error(
      `error: There is no level ${quote(options.level)}.${suggest(options.level, level.levels?.all ?? [])}`,
    );

  const first = firstChoices(project, basename(file), level);
  const layers = listedLayers(level);
  if (layers.length === 0 && level.missing[0])
    throw new ProjectError(`Its level is kept in ${quote(level.missing[0])}, which is missing.`);
  const solid = options.solid?.flatMap((name) => layersNamed(name, layers, command));
  const choices = solid ? { ...first, layers: withSolidLayers(first.layers ?? {}, layers, solid) } : first;
  const taking = new Taking(level, choices.layers ?? {});
  report(file, level, taking);
  if (!taking.hasSolid)
    command.error(
      `error: ${solid ? 'Nothing in those layers can be solid.' : 'Nothing in the file says what is solid. Name those layers with --solid.'}`,
    );

  const imported = withLevelImported(project, level, choices);
  const text = serializeProject(imported);
  if (exceedsFileLimit(text))
    throw new ProjectError(`With this level, the project could not be opened. ${FILE_TOO_LARGE}`);
  if (imported.backdrop)
    console.error(`${options.into}: note: Its backdrop stays as it is. The editor draws a new one when it imports.`);
  await print(text);
}

export const importCommand = new Command('import')
  .description('print a project that has the level of a Tiled map, an LDtk project or an SVG')
  .argument('<level>', "the level's file")
  .option('--into <project>', 'replace the level of this project, with the choices of its last import')
  .option('--solid <layer>', 'a layer that blocks; give it once for each', (name, names: string[] = []) => [
    ...names,
    name,
  ])
  .option('--level <name>', 'which level of an LDtk project')
  .action(blamingFile(importLevel));
