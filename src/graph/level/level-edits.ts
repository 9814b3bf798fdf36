// Edits of a whole level: its size, its backdrop and what is imported into it.

import type { Vector } from '../../math/vector.ts';
import { fullScene } from '../../scene/defaults.ts';
import { withValueAt } from '../../values/json.ts';
import { withMappedAddresses, withPresetSets } from '../address/address-edits.ts';
import { appended } from '../edit/scene-edits.ts';
import { freshId, idSupply } from '../model/ids.ts';
import type { Project } from '../model/project.ts';
import { type Item, itemsOf, withoutItems, withoutUnusedImages, withShapes } from './items.ts';
import { type Scenery, withScenery } from './scenery.ts';
import { mapped, rounded, scaledBy } from './shapes.ts';

/** The addresses of places and sizes in a level. */
const GEOMETRY =
  /^scene\.(size|tiles\.(size|origin)|.*\.(position|points|area|cell)|.*\.agents\.\d+\.(targets|paths)\.[^.]+|obstacles\..*\.radius)(\.([xy]|\d+))*$/;

function itemsOfKinds(project: Project, ...kinds: Item['kind'][]): Item[] {
  return itemsOf(project).filter(({ kind }) => kinds.includes(kind));
}

export function isOfScatter(address: string): boolean {
  return address.startsWith('scene.obstacleScatter.');
}

/** A preset's own count would scatter obstacles again, so that goes too. */
export function withoutScatter(project: Project): Project {
  const cleared = withMappedAddresses(project, (address) => (isOfScatter(address) ? undefined : address));
  return project.scene?.obstacleScatter ? withValueAt(cleared, ['scene', 'obstacleScatter'], undefined) : cleared;
}

/** Targets, agents and spawn areas that would be outside it keep their share of the way across instead. */
function withSize(project: Project, size: Vector): Project {
  const before = fullScene(project).size;
  const isOutside = (x: number, y: number): boolean => x > size[0] || y > size[1];
  const stretched = <Parts extends number[]>(parts: Parts): Parts =>
    parts.map((part, index) => rounded((part * (size[index % 2] ?? 0)) / (before[index % 2] ?? 1))) as Parts;
  const brought = withShapes(project, itemsOfKinds(project, 'target', 'agent', 'spawn', 'spawner'), ({ shape }) => {
    if ('position' in shape) return isOutside(...shape.position) ? { position: stretched(shape.position) } : shape;
    return 'area' in shape && isOutside(shape.area[0] + shape.area[2], shape.area[1] + shape.area[3])
      ? { area: stretched(shape.area) }
      : shape;
  });
  return withValueAt(brought, ['scene', 'size'], size.map(rounded));
}

/** Gives the project with the image, and the id that it has there. */
export function withImage(project: Project, name: string, data: string): [Project, string] {
  const id = freshId(name, project.images ?? []);
  return [appended(project, ['images'], { id, data }), id];
}

export function withoutImages({ images: _images, backdrop: _backdrop, ...project }: Project): Project {
  const groups = project.scene?.groups?.map(({ image: _image, ...group }) => group);
  return groups ? withValueAt(project, ['scene', 'groups'], groups) : project;
}

/**
 * The backdrop of a scene with no walls gives the scene its shape, and takes the place of scattered obstacles. Any
 * other is as wide as what it replaces, or as the scene.
 */
export function withBackdrop(project: Project, data: string, [across, down]: Vector): Project {
  const scene = fullScene(project);
  const isBlank = scene.walls.length + scene.tiles.rows.length === 0;
  const [x, y, width] = (isBlank ? undefined : project.backdrop?.area) ?? [0, 0, scene.size[0]];
  const height = rounded((width * down) / across);

  const cleared = isBlank ? withSize(withoutScatter(project), [width, height]) : project;
  const [edited, image] = withImage(cleared, 'backdrop', data);
  return withoutUnusedImages({ ...edited, backdrop: { ...project.backdrop, image, area: [x, y, width, height] } });
}

/** Scales the scene with its backdrop and all that is placed on it. Bodies, speeds and brains stay as they are. */
export function withLevelScaled(project: Project, ratio: number): Project {
  const { size, fields } = fullScene(project);
  const times = <Value>(value: Value): Value => scaledBy(value, ratio);
  const scaled = withShapes(project, itemsOf(project), ({ shape }) => mapped(shape, ratio, [0, 0]));
  const repainted = fields.reduce((edited, { cell, strokes }, index) => {
    const moved = strokes?.map((stroke) => ({ ...mapped(stroke, ratio, [0, 0]), radius: times(stroke.radius) }));
    const path = ['scene', 'fields', index];
    return withValueAt(withValueAt(edited, [...path, 'strokes'], moved), [...path, 'cell'], times(cell));
  }, scaled);
  const tiles = project.scene?.tiles;
  const retiled = withValueAt(
    repainted,
    ['scene', 'tiles'],
    tiles && { ...tiles, size: times(tiles.size), origin: times(tiles.origin) },
  );
  const inPresets = withPresetSets(retiled, ([address, value]) => [
    [address, GEOMETRY.test(address) ? times(value) : value],
  ]);
  const { levelImport } = project;
  const resized = withValueAt(inPresets, ['scene', 'size'], times(size));
  return levelImport ? { ...resized, levelImport: { ...levelImport, scale: levelImport.scale * ratio } } : resized;
}

/** In place of the walls, tiles and obstacles. A path or target of the same id is replaced too, so brains go on naming it. */
export function withLevelReplaced(project: Project, scenery: Scenery, size: Vector, keepsDoors: boolean): Project {
  const gone = itemsOfKinds(project, 'wall', 'obstacle').filter(({ shape }) => !(keepsDoors && 'open' in shape));
  const bare = withValueAt(withoutItems(project, gone), ['scene', 'tiles'], undefined);
  const cleared = withSize(withoutScatter(bare), size);
  const named = (['paths', 'targets'] as const).reduce((edited, list) => {
    const fresh = idSupply([]);
    const byId = new Map<string, object>((edited.scene?.[list] ?? []).map((value) => [value.id, value]));
    for (const value of scenery[list] ?? []) {
      const id = fresh(value.id);
      // A target goes on following clicks.
      byId.set(id, { ...(list === 'targets' && byId.get(id)), ...value, id });
    }
    return byId.size > 0 ? withValueAt(edited, ['scene', list], [...byId.values()]) : edited;
  }, cleared);
  return withScenery(named, { walls: scenery.walls, obstacles: scenery.obstacles }, -1);
}
