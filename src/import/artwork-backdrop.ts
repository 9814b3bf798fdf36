// A backdrop that was drawn from a level's tiles.
import { withoutUnusedImages } from '../graph/level/items.ts';
import { withImage } from '../graph/level/level-edits.ts';
import type { LevelImport, Project } from '../graph/model/project.ts';
import type { LevelFile } from './level-file.ts';
import { inScene, isImportedAgain } from './placement.ts';

/** The id of its image. */
const ARTWORK = 'artwork';
/** Unlike a plan that is traced, it is there to be seen. */
const OPACITY = 0.9;

/** Whether the project's backdrop is a picture of some other level. */
export function hasOtherArtwork(project: Project, choices: LevelImport): boolean {
  return project.backdrop?.image === ARTWORK && !isImportedAgain(project, choices);
}

export function withoutBackdrop({ backdrop: _, ...project }: Project): Project {
  return withoutUnusedImages(project);
}

/** `data` is a picture of the level's area. */
export function withArtwork(project: Project, data: string, { area }: LevelFile, choices: LevelImport): Project {
  const opacity = project.backdrop?.image === ARTWORK ? project.backdrop.opacity : OPACITY;
  const [edited, image] = withImage(withoutBackdrop(project), ARTWORK, data);
  return { ...edited, backdrop: { image, ...inScene({ area }, choices), opacity } };
}
