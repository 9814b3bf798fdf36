// Puts an imported level into a project.
import { itemsOf, withoutItems, withShapes } from '../graph/level/items.ts';
import { withLevelReplaced } from '../graph/level/level-edits.ts';
import { mappedScenery, type Scenery, withScenery } from '../graph/level/scenery.ts';
import { mapped, scaledBy } from '../graph/level/shapes.ts';
import { withPlacesOffTiles } from '../graph/level/tile-edits.ts';
import { idSupply } from '../graph/model/ids.ts';
import type { LevelImport, Project } from '../graph/model/project.ts';
import { minus } from '../math/vector.ts';
import { fullScene } from '../scene/defaults.ts';
import { valueAt, withValueAt } from '../values/json.ts';
import { hasOtherArtwork, withoutBackdrop } from './artwork-backdrop.ts';
import type { LevelFile } from './level-file.ts';
import { inScene, isImportedAgain, shiftOf } from './placement.ts';
import { withSpawns } from './spawn-groups.ts';
import { Taking } from './taking.ts';

type Brought = NonNullable<LevelImport['brought']>;

function withTiles(project: Project, { tiles }: Taking, choices: LevelImport): Project {
  if (!tiles) return project;
  const { position: origin } = inScene({ position: tiles.origin }, choices);
  const size = scaledBy(tiles.size, choices.scale);
  return withValueAt(project, ['scene', 'tiles'], { size, ...(origin.some(Boolean) && { origin }), rows: tiles.rows });
}

function shapesInScene({ walls, obstacles, paths, targets }: Taking, choices: LevelImport): Scenery {
  return mappedScenery({ walls, obstacles, paths, targets }, choices.scale, shiftOf(choices));
}

/** When a map has grown up or left, what the user placed on it moves with it. */
function withPlacesFollowing(project: Project, choices: LevelImport): Project {
  const shift = minus(shiftOf(choices), shiftOf(project.levelImport!));
  return shift.some(Boolean) ? withShapes(project, itemsOf(project), ({ shape }) => mapped(shape, 1, shift)) : project;
}

/** For a level that the project has not had. A route would otherwise go round the outside of a map. */
function clearedFor(project: Project, level: LevelFile, choices: LevelImport): Project {
  const cleared = hasOtherArtwork(project, choices) ? withoutBackdrop(project) : project;
  const getsEdges = level.layers.some(({ grid }) => grid) && fullScene(project).edges === 'open';
  return getsEdges ? withValueAt(cleared, ['scene', 'edges'], 'solid') : cleared;
}

/** The paths and targets that the last import brought and this one does not. One that the project names anywhere stays. */
function withoutStale(project: Project, brought: Brought): Project {
  const { brains, presets, trials, preview, scene, levelImport } = project;
  const words = new Set(
    JSON.stringify([brains, presets, trials, preview, scene?.fields, scene?.groups]).match(/[\w-]+/g),
  );
  const staleOf = (list: 'paths' | 'targets'): Set<unknown> => {
    const kept = new Set(brought[list]);
    return new Set(levelImport?.brought?.[list]?.filter((id) => !kept.has(id) && !words.has(id)));
  };
  const stale = new Map([
    ['path', staleOf('paths')],
    ['target', staleOf('targets')],
  ]);
  return withoutItems(
    project,
    itemsOf(project).filter(({ kind, path }) => stale.get(kind)?.has(valueAt(project, [...path, 'id']))),
  );
}

/** As they will be in the scene. */
function idsOf(list: readonly { id: string }[]): string[] | undefined {
  const fresh = idSupply([]);
  return list.length > 0 ? list.map(({ id }) => fresh(id)) : undefined;
}

/** In place of the project's level. Doors are hung in Scurry, so those of an earlier version of this level stay. */
export function withLevelImported(project: Project, level: LevelFile, choices: LevelImport): Project {
  const taking = new Taking(level, choices.layers ?? {});
  const isAgain = isImportedAgain(project, choices);
  const [, , ...size] = inScene({ area: level.area }, choices).area;
  const named = { paths: idsOf(taking.paths), targets: idsOf(taking.targets) };
  const before = withoutStale(
    isAgain ? withPlacesFollowing(project, choices) : clearedFor(project, level, choices),
    named,
  );
  const tiled = withTiles(withLevelReplaced(before, shapesInScene(taking, choices), size, isAgain), taking, choices);
  const [placed, counts] = withSpawns(
    withPlacesOffTiles(tiled),
    taking,
    choices,
    project.levelImport?.brought?.agents ?? {},
  );
  const brought = { ...named, agents: Object.keys(counts).length > 0 ? counts : undefined };
  return {
    ...placed,
    levelImport: { ...choices, brought: Object.values(brought).some(Boolean) ? brought : undefined },
  };
}

/** Beside all that is there. A scene has one grid, so if it has tiles already these become walls. */
export function withLevelAdded(project: Project, level: LevelFile, choices: LevelImport): Project {
  const taking = new Taking(level, choices.layers ?? {}, !project.scene?.tiles);
  const tiled = withTiles(withScenery(project, shapesInScene(taking, choices), -1), taking, choices);
  return withSpawns(tiled, taking, choices)[0];
}
