// Puts an imported level into a project.
import { appended, withNewBrain } from '../graph/edit/scene-edits.ts';
import { itemsOf, withoutUnusedImages, withShapes } from '../graph/level/items.ts';
import { withImage, withLevelReplaced } from '../graph/level/level-edits.ts';
import { mappedScenery, type Scenery, withScenery } from '../graph/level/scenery.ts';
import { mapped, rounded, scaledBy } from '../graph/level/shapes.ts';
import { withPlacesOffTiles } from '../graph/level/tile-edits.ts';
import type { LevelImport, Project } from '../graph/model/project.ts';
import { type Area, minus, times, type Vector } from '../math/vector.ts';
import { fullScene } from '../scene/defaults.ts';
import type { Group } from '../scene/scene.ts';
import { withValueAt } from '../values/json.ts';
import type { LevelFile } from './level-file.ts';
import { middleOf, Taking } from './taking.ts';

/** A page that is smaller than this many metres is a sheet of paper, and not a level at its true size. */
const LARGEST_PAPER = 1.2;
/** How many agents a new group has in its one spawn area. */
const FIRST_CROWD = 10;
/** In radii of the body. An area that is narrower than this is the place of one agent. */
const LEAST_AREA = 12;

/** What a new group does not take from the one that it is made like. */
const UNSHARED = ['agents', 'scatter', 'stream', 'color', 'label'];

/** The id of a backdrop that was drawn from a level's tiles. Unlike a plan that is traced, it is there to be seen. */
const ARTWORK = 'artwork';
const ARTWORK_OPACITY = 0.9;

function isDrawing(file: string): boolean {
  return /\.svg$/i.test(file);
}

/** As the project was last imported, so that the levels of one game come in alike. */
export function firstChoices(project: Project, file: string, level: LevelFile): LevelImport {
  const { levelImport: last } = project;
  const { unit, scale } = fullScene(project);
  const { metresPerPixel = 0, pageWidth, area } = level;
  const likely = unit === 'm' && pageWidth * metresPerPixel > LARGEST_PAPER ? metresPerPixel : scale;
  return {
    file,
    level: level.levels?.read,
    scale: last && isDrawing(last.file) === isDrawing(file) ? last.scale : likely,
    corner: area[0] === 0 && area[1] === 0 ? undefined : [rounded(area[0]), rounded(area[1])],
    layers: last?.layers,
  };
}

/** What is added to a place in the file, once that has been scaled. */
function shiftOf({ corner = [0, 0], scale }: LevelImport): Vector {
  return times(corner, -scale);
}

/** Where the level's area is in the scene. */
function areaInScene(level: LevelFile, choices: LevelImport): Area {
  return mapped({ area: level.area }, choices.scale, shiftOf(choices)).area;
}

/** One large area is where the group is scattered. Otherwise each has one agent, which keeps what it has of its own. */
function placedIn(group: Group, areas: readonly Area[], radius: number): Group {
  const { agents = [], scatter, ...rest } = group;
  const [area] = areas as [Area];
  if (
    areas.length === 1 &&
    (scatter?.count || Math.max(area[2], area[3]) >= radius * LEAST_AREA) &&
    area[2] * area[3] > 0
  )
    return { ...group, scatter: { count: FIRST_CROWD, ...scatter, area } };
  const placed = areas.map((place, index) => ({ ...agents[index], position: middleOf(place).map(rounded) as Vector }));
  return { ...rest, agents: placed, ...(scatter && { scatter }) };
}

/** A group that the project lacks is made like its first, with the same brain. */
function withGroupOfId(project: Project, id: string): [Project, number] {
  const groups = project.scene?.groups ?? [];
  const index = groups.findIndex((group) =>
    [id, `${id}s`].some((name) => name.toLowerCase() === group.id.toLowerCase()),
  );
  if (index >= 0) return [project, index];
  const edited = groups.length > 0 ? project : withNewBrain(project);
  const model = Object.entries(groups[0] ?? { brain: edited.brains!.at(-1)!.id }).filter(
    ([field]) => !UNSHARED.includes(field),
  );
  return [appended(edited, ['scene', 'groups'], { ...Object.fromEntries(model), id }), groups.length];
}

function withSpawns(project: Project, { spawns }: Taking, choices: LevelImport): Project {
  return [...spawns].reduce((before, [id, areas]) => {
    const [edited, index] = withGroupOfId(before, id);
    const inScene = areas.map((area) => mapped({ area }, choices.scale, shiftOf(choices)).area);
    const group = placedIn(edited.scene!.groups![index]!, inScene, fullScene(edited).groups[index]!.radius);
    return withValueAt(edited, ['scene', 'groups', index], group);
  }, project);
}

function withTiles(project: Project, { tiles }: Taking, choices: LevelImport): Project {
  if (!tiles) return project;
  const { position: origin } = mapped({ position: tiles.origin }, choices.scale, shiftOf(choices));
  const placed = {
    size: scaledBy(tiles.size, choices.scale),
    ...(origin.some(Boolean) && { origin }),
    rows: tiles.rows,
  };
  return withValueAt(project, ['scene', 'tiles'], placed);
}

function sceneryOf({ walls, obstacles, paths, targets }: Taking, choices: LevelImport): Scenery {
  return mappedScenery({ walls, obstacles, paths, targets }, choices.scale, shiftOf(choices));
}

/** Whether the project's level is an earlier version of this one. */
export function isImportedAgain({ levelImport: last }: Project, { file, level }: LevelImport): boolean {
  return last?.file === file && last.level === level;
}

/** When a map has grown up or left, what the user placed on it moves with it. */
function withPlacesFollowing(project: Project, choices: LevelImport): Project {
  const shift = minus(shiftOf(choices), shiftOf(project.levelImport!));
  return shift.some(Boolean) ? withShapes(project, itemsOf(project), ({ shape }) => mapped(shape, 1, shift)) : project;
}

/** Whether the project's backdrop is a picture of some other level. */
export function hasOtherArtwork(project: Project, choices: LevelImport): boolean {
  return project.backdrop?.image === ARTWORK && !isImportedAgain(project, choices);
}

function withoutBackdrop({ backdrop: _, ...project }: Project): Project {
  return withoutUnusedImages(project);
}

/** `data` is a picture of the level's area. */
export function withArtwork(project: Project, data: string, level: LevelFile, choices: LevelImport): Project {
  const opacity = project.backdrop?.image === ARTWORK ? project.backdrop.opacity : ARTWORK_OPACITY;
  const [edited, image] = withImage(withoutBackdrop(project), ARTWORK, data);
  return { ...edited, backdrop: { image, area: areaInScene(level, choices), opacity } };
}

/** For a level that the project has not had. A route would otherwise go round the outside of a map. */
function clearedFor(project: Project, level: LevelFile, choices: LevelImport): Project {
  const cleared = hasOtherArtwork(project, choices) ? withoutBackdrop(project) : project;
  const getsEdges = level.layers.some(({ grid }) => grid) && fullScene(project).edges === 'open';
  return getsEdges ? withValueAt(cleared, ['scene', 'edges'], 'solid') : cleared;
}

/** In place of the project's level. Doors are hung in Scurry, so those of an earlier version of this level stay. */
export function withLevelImported(project: Project, level: LevelFile, choices: LevelImport): Project {
  const taking = new Taking(level, choices.layers ?? {});
  const isAgain = isImportedAgain(project, choices);
  const [, , ...size] = areaInScene(level, choices);
  const before = isAgain ? withPlacesFollowing(project, choices) : clearedFor(project, level, choices);
  const replaced = withLevelReplaced(before, sceneryOf(taking, choices), size, isAgain);
  const placed = withSpawns(withPlacesOffTiles(withTiles(replaced, taking, choices)), taking, choices);
  return { ...placed, levelImport: choices };
}

/** Beside all that is there. A scene has one grid, so if it has tiles already these become walls. */
export function withLevelAdded(project: Project, level: LevelFile, choices: LevelImport): Project {
  const taking = new Taking(level, choices.layers ?? {}, !project.scene?.tiles);
  return withSpawns(withTiles(withScenery(project, sceneryOf(taking, choices), -1), taking, choices), taking, choices);
}
