// Where a level goes in a scene, and which of the last import's choices it starts with.
import { mapped, rounded, type Shape } from '../graph/level/shapes.ts';
import type { LevelImport, Project } from '../graph/model/project.ts';
import { times, type Vector } from '../math/vector.ts';
import { fullScene } from '../scene/defaults.ts';
import type { LevelFile } from './level-file.ts';

/** A page that is smaller than this many metres is a sheet of paper, and not a level at its true size. */
const LARGEST_PAPER = 1.2;

function isDrawing(file: string): boolean {
  return /\.svg$/i.test(file);
}

/** Another map of the same game has the same kinds of tiles, but its "Layer 1" may be anything. */
function kindsOnly(layers: LevelImport['layers'] = {}): LevelImport['layers'] {
  const kept = Object.entries(layers).flatMap(([name, { kinds }]) => (kinds ? [[name, { kinds }]] : []));
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** `last` has the choices of the last import. */
export function firstChoices(
  project: Project,
  file: string,
  level: LevelFile,
  last = project.levelImport,
): LevelImport {
  const { unit, scale } = fullScene(project);
  const { metresPerPixel = 0, pageWidth, area } = level;
  const likely = unit === 'm' && pageWidth * metresPerPixel > LARGEST_PAPER ? metresPerPixel : scale;
  const isSame = last?.file === file;
  const isAlike = last !== undefined && (isSame || !(isDrawing(last.file) || isDrawing(file)));
  return {
    file,
    level: level.levels?.read,
    scale: isAlike ? last.scale : likely,
    corner: area[0] === 0 && area[1] === 0 ? undefined : [rounded(area[0]), rounded(area[1])],
    layers: isSame ? last.layers : kindsOnly(isAlike ? last.layers : undefined),
  };
}

/** Whether the project's level is an earlier version of this one. */
export function isImportedAgain({ levelImport: last }: Project, { file, level }: LevelImport): boolean {
  return last?.file === file && last.level === level;
}

/** What is added to a place in the file, once that has been scaled. */
export function shiftOf({ corner = [0, 0], scale }: LevelImport): Vector {
  return times(corner, -scale);
}

export function inScene<Given extends Shape>(shape: Given, choices: LevelImport): Given {
  return mapped(shape, choices.scale, shiftOf(choices));
}
