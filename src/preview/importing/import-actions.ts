// An import, from the files that are given to the edit of the project.
import { create } from 'zustand';
import type { LevelImport, Project } from '../../graph/model/project.ts';
import type { LayerChoices } from '../../import/choices.ts';
import { firstChoices, withArtwork, withLevelAdded, withLevelImported } from '../../import/into-project.ts';
import type { LevelFile } from '../../import/level-file.ts';
import { isLevelFile, LEVEL_EXTENSIONS, PART_EXTENSIONS, readLevel } from '../../import/read-level.ts';
import { currentProject, editBase } from '../../state/document.ts';
import { orExplain, readBytes } from '../../state/file-reading.ts';
import { showSheet, useFocus } from '../../state/focus.ts';
import { readCanvas } from '../../state/images.ts';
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

interface Importing {
  readonly files: readonly GivenFile[];
  /** Those of them that are levels, and the one that is shown. */
  readonly candidates: readonly GivenFile[];
  readonly file: GivenFile;
  /** Or else why it cannot be read. */
  readonly opened: OpenLevel | string;
}

const PICKED_TYPES = [...LEVEL_EXTENSIONS, ...PART_EXTENSIONS, '.json', 'image/*'].join();

export const useImporting = create<Importing | undefined>()(() => undefined);

/** So that a slow reading cannot replace a later one. */
let readings = 0;

/** `earlier` holds the choices that have been made in the sheet. */
async function opened(file: GivenFile, files: readonly GivenFile[], earlier: Project): Promise<OpenLevel> {
  const level = await readLevel(await readBytes(file), sourceOf(file, files), earlier.levelImport?.level);
  const artwork = await drawArtwork(level, (named) => fileNamedBy(file, named, files));
  return { level, artwork, choices: firstChoices(earlier, file.name, level) };
}

/** Reads the level again, with another file, level or list of files. */
export async function reopen(
  change: Partial<Pick<Importing, 'file' | 'files' | 'candidates'>>,
  level?: string,
): Promise<void> {
  const before = useImporting.getState();
  const { file, files, candidates } = { ...before!, ...change };
  const choices = typeof before?.opened === 'object' ? before.opened.choices : currentProject().levelImport;
  const earlier = { ...currentProject(), levelImport: choices && { ...choices, level: level ?? choices.level } };
  const reading = ++readings;
  const result = await opened(file, files, earlier).catch((failure: unknown) => {
    if (failure instanceof ProjectError) return failure.message;
    throw failure;
  });
  if (reading === readings) useImporting.setState({ file, files, candidates, opened: result }, true);
}

/** A map may have an SVG among its images, so maps come first. */
async function levelsAmong(files: readonly GivenFile[]): Promise<GivenFile[]> {
  const isLevel = await Promise.all(files.map(isLevelFile));
  const keyOf = (file: GivenFile): string => `${Number(/\.svgz?$/i.test(file.name))} ${pathOf(file)}`;
  return files.filter((_, index) => isLevel[index]).sort((a, b) => keyOf(a).localeCompare(keyOf(b)));
}

/** False if they have nothing to do with a level. While the sheet is open, any file may be one that was missing. */
export async function takeLevelFiles(given: readonly GivenFile[]): Promise<boolean> {
  const candidates = await levelsAmong(given);
  const shown = useFocus.getState().sheet === 'import' ? useImporting.getState() : undefined;
  const [first] = candidates;
  if (!first) {
    if (shown) await reopen({ files: [...shown.files, ...given] });
    return shown !== undefined;
  }
  const file = candidates.find(({ name }) => name === currentProject().levelImport?.file) ?? first;
  useImporting.setState(undefined, true);
  showSheet();
  await reopen({ file, candidates, files: [...(shown?.files ?? []), ...given] });
  await orExplain(`${file.name} could not be imported`, async () => {
    const result = useImporting.getState()?.opened;
    if (typeof result === 'string' && candidates.length === 1) throw new ProjectError(result);
    if (result) showSheet('import');
    return true;
  });
  return true;
}

export async function explainNoLevel(name: string): Promise<boolean> {
  return orExplain(`${name} could not be imported`, () => {
    throw new ProjectError(
      'There is no map in it. Give a tileset or an image together with its map, or drop their folder.',
    );
  });
}

export async function chooseLevelFiles(): Promise<void> {
  const files = await pickSeveral(PICKED_TYPES);
  if (files[0] && !(await takeLevelFiles(files))) await explainNoLevel(files[0].name);
}

export function changeChoices(change: Partial<LevelImport>): void {
  const state = useImporting.getState();
  if (typeof state?.opened !== 'object') return;
  useImporting.setState({ opened: { ...state.opened, choices: { ...state.opened.choices, ...change } } });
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
