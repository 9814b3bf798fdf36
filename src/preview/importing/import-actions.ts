// An import, from the files that are given to the edit of the project.
import { create } from 'zustand';
import type { LevelImport } from '../../graph/model/project.ts';
import { withArtwork } from '../../import/artwork-backdrop.ts';
import type { LayerChoices } from '../../import/choices.ts';
import { withLevelAdded, withLevelImported } from '../../import/into-project.ts';
import type { LevelFile } from '../../import/level-file.ts';
import { firstChoices } from '../../import/placement.ts';
import { isLevelFile, LEVEL_EXTENSIONS, LINKED_EXTENSIONS, readLevel } from '../../import/read-level.ts';
import { currentProject, editBase } from '../../state/document.ts';
import { orExplain, readBytes } from '../../state/file-reading.ts';
import { showSheet, useFocus } from '../../state/focus.ts';
import { readCanvas } from '../../state/images.ts';
import { ask } from '../../state/messages.ts';
import { fitScene } from '../../state/playback.ts';
import { pickSeveral } from '../../ui/file-transfer.ts';
import { ProjectError } from '../../values/wording.ts';
import { chooseTool } from '../level/level-actions.ts';
import { type Artwork, drawArtwork } from './artwork.ts';
import { fileNamedBy, type GivenFile, pathOf, sourceOf } from './given-files.ts';

export interface OpenLevel {
  readonly level: LevelFile;
  readonly artwork: Artwork;
  readonly choices: LevelImport;
}

interface Given {
  readonly files: readonly GivenFile[];
  /** Those of them that are levels, and the one that is shown. */
  readonly candidates: readonly GivenFile[];
  readonly file: GivenFile;
}

/** With a fault, `opened` is the level that was shown before it, if any, whose choices are not to be lost. */
interface Importing extends Given {
  readonly opened?: OpenLevel;
  readonly fault?: string;
}

const PICKED_TYPES = [...LEVEL_EXTENSIONS, ...LINKED_EXTENSIONS, '.json', 'image/*'].join();

export const useImporting = create<Importing | undefined>()(() => undefined);

/** So that a slow reading cannot replace a later one. */
let readings = 0;

async function opened({ file, files }: Given, last: LevelImport | undefined, wanted = last?.level): Promise<OpenLevel> {
  const level = await readLevel(await readBytes(file), sourceOf(file, files), wanted);
  const artwork = await drawArtwork(level, (named) => fileNamedBy(file, named, files));
  return { level, artwork, choices: firstChoices(currentProject(), file.name, level, last) };
}

/** Undefined if a later reading has begun meanwhile. */
async function read(given: Given, before: OpenLevel | undefined, level?: string): Promise<Importing | undefined> {
  const reading = ++readings;
  const outcome = await opened(given, before?.choices ?? currentProject().levelImport, level).then(
    (result) => ({ opened: result, fault: undefined }),
    (failure: unknown) => {
      if (failure instanceof ProjectError) return { opened: before, fault: failure.message };
      throw failure;
    },
  );
  return reading === readings ? { ...given, ...outcome } : undefined;
}

/** Reads the level again, with another file, level or list of files. */
export async function reopen(change: Partial<Given>, level?: string): Promise<void> {
  const before = useImporting.getState()!;
  const after = await read({ ...before, ...change }, before.opened, level);
  if (after) useImporting.setState(after, true);
}

export function missingFrom({ level, artwork }: OpenLevel): string[] {
  return [...level.missing, ...artwork.missing];
}

/** A map may have an SVG among its images, so maps come first. */
async function levelsAmong(files: readonly GivenFile[]): Promise<GivenFile[]> {
  const isLevel = await Promise.all(files.map(isLevelFile));
  const keyOf = (file: GivenFile): string => `${Number(/\.svgz?$/i.test(file.name))} ${pathOf(file)}`;
  return files.filter((_, index) => isLevel[index]).sort((a, b) => keyOf(a).localeCompare(keyOf(b)));
}

function refuse(name: string, cause: string): void {
  ask({ title: `${name} could not be imported`, lines: [cause], choices: [] });
}

/** False if they have nothing to do with a level. While the sheet is open, any file may be one that was missing. */
export async function takeLevelFiles(given: readonly GivenFile[]): Promise<boolean> {
  const shown = useFocus.getState().sheet === 'import' ? useImporting.getState() : undefined;
  const wanted = shown?.opened ? missingFrom(shown.opened).map((path) => fileNamedBy(shown.file, path, given)) : [];
  const candidates = await levelsAmong(given.filter((file) => !wanted.includes(file)));
  const files = [...(shown?.files ?? []), ...given];
  const file = candidates.find(({ name }) => name === currentProject().levelImport?.file) ?? candidates[0];
  if (!file) {
    if (shown) await reopen({ files });
    return shown !== undefined;
  }
  const importing = await read({ file, candidates, files }, shown?.opened);
  if (importing?.fault !== undefined && candidates.length === 1) refuse(file.name, importing.fault);
  else if (importing) {
    useImporting.setState(importing, true);
    showSheet('import');
  }
  return true;
}

export function explainNoLevel(name: string): void {
  refuse(name, 'There is no map in it. Give a tileset or an image together with its map, or drop their folder.');
}

export async function chooseLevelFiles(): Promise<void> {
  const files = await pickSeveral(PICKED_TYPES);
  if (files[0] && !(await takeLevelFiles(files))) explainNoLevel(files[0].name);
}

export function changeChoices(change: Partial<LevelImport>): void {
  const before = useImporting.getState()?.opened;
  if (before) useImporting.setState({ opened: { ...before, choices: { ...before.choices, ...change } } });
}

export function chooseLayers(layers: LayerChoices): void {
  changeChoices({ layers: Object.keys(layers).length > 0 ? layers : undefined });
}

export function closeImport(): void {
  readings++;
  showSheet();
  useImporting.setState(undefined, true);
}

export function finishImport({ level, artwork, choices }: OpenLevel, way: 'add' | 'replace'): Promise<boolean> {
  closeImport();
  return orExplain(`${choices.file} could not be imported`, async () => {
    const backdrop = way === 'replace' && artwork.canvas && (await readCanvas(artwork.canvas));
    editBase((base) => {
      const edited = (way === 'add' ? withLevelAdded : withLevelImported)(base, level, choices);
      return backdrop ? withArtwork(edited, backdrop, level, choices) : edited;
    });
    chooseTool('select');
    fitScene();
    return true;
  });
}
