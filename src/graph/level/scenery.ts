// Scenery is some of a scene's things, on their way in: copied, pasted or imported.

import type { Area, Vector } from '../../math/vector.ts';
import { fullScene } from '../../scene/defaults.ts';
import type { Group, ListedAgent, Scene, Spawner } from '../../scene/scene.ts';
import { valueAt, withValueAt } from '../../values/json.ts';
import { withCopiedValues } from '../address/address-edits.ts';
import { appended } from '../edit/scene-edits.ts';
import { freshId, idSupply } from '../model/ids.ts';
import type { Project } from '../model/project.ts';
import { type Item, itemsOf } from './items.ts';
import { type PropKind, propKindOf, withProp } from './props.ts';
import { mapped, type Shape } from './shapes.ts';

export type Scenery = Pick<Scene, 'obstacles' | 'walls' | 'paths' | 'targets' | 'groups'>;

const LISTS = ['obstacles', 'walls', 'paths', 'targets'] as const;

/** On a duplicated spawner: its original's place in the group's list. A symbol is never saved, so a pasted one has none. */
const ORIGINAL = Symbol('original');

type CopiedSpawner = Spawner & { readonly [ORIGINAL]?: number };

export function sceneryOf({ scene = {} }: Project, items: readonly Item[]): Scenery {
  const wholeScene: Area = [0, 0, ...fullScene({ scene }).size];
  const keys = new Set(items.map(({ key }) => key));
  const chosen = <Value>(path: string, values: readonly Value[] = []): Value[] =>
    values.filter((_, index) => keys.has(`scene.${path}.${index}`));
  const spawnAreas = new Map(items.flatMap(({ kind, path, shape }) => (kind === 'spawn' ? [[path[2], shape]] : [])));
  const groups = (scene.groups ?? []).map((group, index) => ({
    ...group,
    agents: chosen(`groups.${index}.agents`, group.agents),
    scatter: spawnAreas.has(index) ? { ...group.scatter, ...spawnAreas.get(index) } : undefined,
    spawners: chosen(
      `groups.${index}.spawners`,
      group.spawners?.map((spawner, place) => ({ area: wholeScene, ...spawner, [ORIGINAL]: place })),
    ),
  }));
  return {
    ...Object.fromEntries(LISTS.map((list) => [list, chosen<unknown>(list, scene[list])])),
    groups: groups.filter(({ agents, scatter, spawners }) => agents.length + spawners.length > 0 || scatter),
  };
}

function mappedAgent({ targets, paths, ...agent }: ListedAgent, ratio: number, shift: Vector): ListedAgent {
  const each = <Value>(values: Record<string, Value>, change: (value: Value) => Value): Record<string, Value> =>
    Object.fromEntries(Object.entries(values).map(([id, value]) => [id, change(value)]));
  return {
    ...mapped(agent, ratio, shift),
    ...(targets && { targets: each(targets, (position) => mapped({ position }, ratio, shift).position) }),
    ...(paths && { paths: each(paths, (points) => mapped({ points }, ratio, shift).points) }),
  };
}

/** Scaled about the origin, and then shifted. */
export function mappedScenery<Given extends Scenery>(scenery: Given, ratio: number, shift: Vector): Given {
  const moved = <Value extends Shape>(shapes: readonly Value[] | undefined): Value[] | undefined =>
    shapes?.map((shape) => mapped(shape, ratio, shift));
  const groups = scenery.groups?.map(({ agents, scatter, spawners, ...group }) => ({
    ...group,
    agents: agents?.map((agent) => mappedAgent(agent, ratio, shift)),
    scatter: scatter?.area && mapped({ ...scatter, area: scatter.area }, ratio, shift),
    spawners: spawners?.map(({ area, ...waves }) => (area ? mapped({ area, ...waves }, ratio, shift) : waves)),
  }));
  return { ...scenery, ...Object.fromEntries(LISTS.map((list) => [list, moved<Shape>(scenery[list])])), groups };
}

/** A group has one spawn area, so a second goes to a new group that is otherwise the same. */
export function withSpawnArea(project: Project, index: number, scatter: Group['scatter']): Project {
  const groups = project.scene?.groups ?? [];
  const { agents: _, stream: __, spawners: ___, ...group } = groups[index] ?? { id: '' };
  if (!groups[index]?.scatter?.count) return withValueAt(project, ['scene', 'groups', index, 'scatter'], scatter);
  const id = freshId(group.id, groups);
  const edited = appended(project, ['scene', 'groups'], { ...group, id, scatter });
  return withCopiedValues(edited, `scene.groups.${group.id}`, `scene.groups.${id}`, [
    'agents',
    'scatter',
    'spawners',
    'stream',
  ]);
}

/** In Base and in each preset, a duplicate has its original's values. Only its area is its own. */
function withSpawner(project: Project, index: number, { [ORIGINAL]: place, ...spawner }: CopiedSpawner): Project {
  const { id, spawners = [] } = project.scene?.groups?.[index] ?? {};
  const path = ['scene', 'groups', index, 'spawners'];
  if (place === undefined) return appended(project, path, spawner);
  // What was copied may have been the project as a preset shows it.
  const edited = appended(project, path, { ...spawners[place], area: spawner.area });
  const list = `scene.groups.${id}.spawners`;
  return withCopiedValues(edited, `${list}.${place}`, `${list}.${spawners.length}`, ['area']);
}

/** Only props that were placed one by one can be made again in a scene that lacks their group. */
export function pastedPropKind(group: Group): PropKind | undefined {
  return group.spawners?.length || group.scatter ? undefined : propKindOf(group);
}

/**
 * Ids are made fresh where they clash. Agents go to the group of their group's id. If there is none, props stay props, and
 * other agents go to the group at `groupIndex`.
 */
export function withScenery(project: Project, scenery: Scenery, groupIndex: number): Project {
  let edited = project;
  for (const list of LISTS) {
    const fresh = idSupply(project.scene?.[list] ?? []);
    const values = (scenery[list] ?? []).map((value) =>
      value.id === undefined ? value : { ...value, id: fresh(value.id) },
    );
    if (values.length > 0)
      edited = withValueAt(edited, ['scene', list], [valueAt(edited, ['scene', list]) ?? [], values].flat());
  }
  for (const group of groupIndex < 0 ? [] : (scenery.groups ?? [])) {
    const { agents = [], spawners = [], scatter } = group;
    const namesake = project.scene?.groups?.findIndex(({ id }) => id === group.id) ?? -1;
    const kind = namesake < 0 ? pastedPropKind(group) : undefined;
    if (kind) {
      for (const { position } of agents) edited = withProp(edited, kind, position, groupIndex);
      continue;
    }
    const index = namesake < 0 ? groupIndex : namesake;
    const path = ['scene', 'groups', index, 'agents'];
    if (agents.length > 0) edited = withValueAt(edited, path, [valueAt(edited, path) ?? [], agents].flat());
    for (const spawner of spawners) edited = withSpawner(edited, index, spawner);
    if (scatter) edited = withSpawnArea(edited, index, scatter);
  }
  return edited;
}

/** The keys of the items that an edit has added. */
export function addedKeys(before: Project, after: Project): string[] {
  const earlier = new Set(itemsOf(before).map(({ key }) => key));
  return itemsOf(after).flatMap(({ key }) => (earlier.has(key) ? [] : key));
}
