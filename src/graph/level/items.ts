// The things in a scene that can be selected, and pure edits of them.
import { fullScene } from '../../scene/defaults.ts';
import { isRecord, type Path, valueAt, withValueAt } from '../../values/json.ts';
import { withMappedAddresses } from '../address/address-edits.ts';
import type { Project } from '../model/project.ts';
import type { Shape } from './shapes.ts';

type ItemKind =
  | 'backdrop'
  | 'scatter'
  | 'spawn'
  | 'spawner'
  | 'path'
  | 'obstacle'
  | 'wall'
  | 'target'
  | 'agent'
  | 'ownPath'
  | 'ownTarget';

export interface Item {
  /** Its path, as text. */
  readonly key: string;
  readonly kind: ItemKind;
  readonly path: Path;
  readonly shape: Shape;
}

function itemKey(path: Path): string {
  return path.join('.');
}

function listItems(project: Project): Item[] {
  const scene = fullScene(project);
  const item = (kind: ItemKind, path: Path, shape: Shape): Item => ({ key: itemKey(path), kind, path, shape });
  const listed = (kind: ItemKind, path: Path, shapes: readonly Shape[]): Item[] =>
    shapes.map((shape, index) => item(kind, [...path, index], shape));
  const everyAgent = scene.groups.flatMap(({ agents }, group) =>
    agents.map((agent, serial) => ({ agent, path: ['scene', 'groups', group, 'agents', serial] })),
  );
  return [
    project.backdrop ? [item('backdrop', ['backdrop'], { area: project.backdrop.area })] : [],
    scene.obstacleScatter.count > 0
      ? [item('scatter', ['scene', 'obstacleScatter'], { area: scene.obstacleScatter.area })]
      : [],
    scene.groups.flatMap(({ scatter: { count, area } }, group) =>
      count > 0 ? item('spawn', ['scene', 'groups', group, 'scatter'], { area }) : [],
    ),
    scene.groups.flatMap(({ spawners }, group) =>
      listed(
        'spawner',
        ['scene', 'groups', group, 'spawners'],
        spawners.map(({ area }) => ({ area })),
      ),
    ),
    listed('path', ['scene', 'paths'], scene.paths),
    listed('obstacle', ['scene', 'obstacles'], scene.obstacles),
    listed('wall', ['scene', 'walls'], scene.walls),
    listed('target', ['scene', 'targets'], scene.targets),
    everyAgent.flatMap(({ agent, path }) => [
      ...Object.entries(agent.paths ?? {}).map(([id, points]) =>
        item('ownPath', [...path, 'paths', id], { points, closed: scene.paths.find((one) => one.id === id)?.closed }),
      ),
      ...Object.entries(agent.targets ?? {}).map(([id, position]) =>
        item('ownTarget', [...path, 'targets', id], { position }),
      ),
    ]),
    everyAgent.map(({ agent: { position }, path }) => item('agent', path, { position })),
  ].flat();
}

const known = new WeakMap<Project, readonly Item[]>();

/** From the bottom to the top. */
export function itemsOf(project: Project): readonly Item[] {
  const items = known.get(project) ?? listItems(project);
  known.set(project, items);
  return items;
}

/** Whether it is one agent's own path or target. */
export function isOwn({ kind }: Item): boolean {
  return kind === 'ownPath' || kind === 'ownTarget';
}

/** `path` ends in the kind and the id. With undefined the agent goes by the shared one, and no empty map is left. */
export function withOwnValue(project: Project, path: Path, value: unknown): Project {
  const edited = withValueAt(project, path, value);
  const isEmpty = Object.values(valueAt(edited, path.slice(0, -1)) ?? {}).every((other) => other === undefined);
  return isEmpty ? withValueAt(edited, path.slice(0, -1), undefined) : edited;
}

/** Gives each of these items another shape, or with undefined removes it. Each list is copied once. */
export function withShapes(
  project: Project,
  items: readonly Item[],
  change: (item: Item) => Shape | undefined,
): Project {
  const merged = (value: unknown, shape: Shape | undefined): unknown =>
    shape && { ...(isRecord(value) ? value : {}), ...shape };
  const lists = new Map<string, { path: Path; changes: Map<number, Shape | undefined> }>();
  let edited = project;
  for (const item of items) {
    const [index, path] = [item.path.at(-1), item.path.slice(0, -1)];
    if (typeof index === 'number') {
      const list = lists.get(itemKey(path)) ?? { path, changes: new Map() };
      lists.set(itemKey(path), list);
      list.changes.set(index, change(item));
    } else if (isOwn(item)) {
      const shape = change(item);
      edited = withOwnValue(edited, item.path, shape && valueAt(shape, ['points' in shape ? 'points' : 'position']));
    } else {
      edited = withValueAt(edited, item.path, merged(valueAt(edited, item.path), change(item)));
    }
  }
  for (const { path, changes } of lists.values()) {
    const values = [valueAt(edited, path) ?? []].flat();
    const kept = values.flatMap((value, index) =>
      changes.has(index) ? (merged(value, changes.get(index)) ?? []) : [value],
    );
    edited = withValueAt(edited, path, kept.length > 0 ? kept : undefined);
  }
  return edited;
}

/** A preset may name a list's item by its number, which changes as earlier ones go. */
function withRenumberedAddresses(project: Project, removed: readonly Item[]): Project {
  const groups = project.scene?.groups ?? [];
  return withMappedAddresses(project, (address) => {
    const [, list = '', number, rest] = /^(scene\.(?:groups\.[^.]+\.)?[a-z]+)\.(\d+)(\..*)$/.exec(address) ?? [];
    const byNumber = list.replace(/(?<=^scene\.groups\.)[A-Za-z][^.]*/, (id) =>
      String(groups.findIndex((group) => group.id === id)),
    );
    const gone = removed
      .filter(({ path }) => itemKey(path.slice(0, -1)) === byNumber)
      .map(({ path }) => Number(path.at(-1)));
    if (number === undefined) return address;
    return gone.includes(Number(number))
      ? undefined
      : `${list}.${Number(number) - gone.filter((index) => index < Number(number)).length}${rest}`;
  });
}

/** An image that nothing shows would only make the file larger. */
export function withoutUnusedImages(project: Project): Project {
  const inPresets = project.presets?.flatMap(({ set }) => Object.values(set)) ?? [];
  const used = new Set([
    project.backdrop?.image,
    ...(project.scene?.groups?.map(({ image }) => image) ?? []),
    ...inPresets,
  ]);
  const images = project.images?.filter(({ id }) => used.has(id));
  return images?.length === project.images?.length
    ? project
    : withValueAt(project, ['images'], images?.length ? images : undefined);
}

export function withoutItems(project: Project, items: readonly Item[]): Project {
  return withoutUnusedImages(withShapes(withRenumberedAddresses(project, items), items, () => undefined));
}
