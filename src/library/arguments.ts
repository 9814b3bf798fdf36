// Checks the arguments of a game's calls. Each throws a `ProjectError` for a wrong argument.

import type { Vector } from '../math/vector.ts';
import type { Circle } from '../runtime/placing/place-obstacles.ts';
import { isPoint } from '../runtime/user-input.ts';
import type { World } from '../runtime/world.ts';
import { isDoor, type SceneObstacle } from '../scene/scene.ts';
import { isRecord } from '../values/json.ts';
import { limits } from '../values/limits.ts';
import { counted, ProjectError, quote, suggest, withCommas } from '../values/wording.ts';

export function requireName(kind: string, name: string, names: readonly string[]): number {
  const index = names.indexOf(name);
  if (index < 0) throw new ProjectError(`There is no ${kind} ${quote(name)}.${suggest(String(name), names)}`);
  return index;
}

export function requireVector(value: unknown, what: string): Vector {
  if (isPoint(value)) return [value[0], value[1]];
  throw new ProjectError(
    `${what} is an [x, y] of finite numbers, not ${Array.isArray(value) ? `[${value.slice(0, 4).map(quote)}]` : quote(value)}.`,
  );
}

export function rowOfTarget({ scene }: World, id: string): number {
  return requireName('target', id, idsOf(scene.targets));
}

function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

export function checkedCircles({ groups }: World, circles: unknown): Circle[] {
  const findsRoutes = groups.some(({ trips }) => trips.length > 0);
  const most = findsRoutes ? limits.routedObstacles : limits.obstacles;
  if (!Array.isArray(circles) || circles.length > most)
    throw new ProjectError(
      `setObstacles takes a list of at most ${withCommas(most)} of { position, radius }${findsRoutes ? ', where a brain finds routes' : ''}.`,
    );
  return Array.from(circles, (circle: Partial<SceneObstacle> | undefined) => {
    const [[x, y], radius] = [requireVector(circle?.position, 'A position'), circle?.radius];
    if (typeof radius === 'number' && radius >= limits.smallest && radius <= limits.largest) return { x, y, radius };
    throw new ProjectError(`A radius is a number above 0, not ${quote(radius)}.`);
  });
}

export function rowOfObstacle({ tables }: World, obstacle: number): number {
  const { length } = tables.obstacles.x;
  if (Number.isInteger(obstacle) && obstacle >= 0 && obstacle < length) return obstacle;
  throw new ProjectError(
    `There is no obstacle ${quote(obstacle)}: the scene has ${counted(length, 'obstacle')}, counted from 0.`,
  );
}

export function checkedCorners(points: unknown): Vector[] {
  if (points === null || points === undefined) return [];
  if (!Array.isArray(points)) throw new ProjectError(`A route is a list of points or null, not ${quote(points)}.`);
  return Array.from(points, (point) => requireVector(point, 'A point of a route'));
}

export function requireDoors({ scene }: World, doors: unknown): void {
  if (!isRecord(doors)) return;
  const ids = scene.walls.filter(isDoor).flatMap(({ id }) => id ?? []);
  for (const id of Object.keys(doors)) requireName('door', id, ids);
}

export function checkedTile(
  { level }: World,
  column: number,
  row: number,
  isSolid: boolean,
): [number, number, boolean] {
  const [columns, rows] = [level.columnCount, level.tiles.rows.length];
  const isAmong = (index: number, count: number): boolean => Number.isInteger(index) && index >= 0 && index < count;
  if (typeof isSolid !== 'boolean')
    throw new ProjectError(`A tile is solid or not: true or false, not ${quote(isSolid)}.`);
  if (isAmong(column, columns) && isAmong(row, rows)) return [column, row, isSolid];
  throw new ProjectError(
    `There is no tile in column ${quote(column)} and row ${quote(row)}: the scene has ${counted(columns, 'column')} and ${counted(rows, 'row')}, counted from 0.`,
  );
}

export function checkedPath({ scene }: World, id: string, points: readonly Vector[] | null): Vector[] | null {
  requireName('path', id, idsOf(scene.paths));
  if (points === null) return null;
  if (!Array.isArray(points) || points.length < 2)
    throw new ProjectError('A path is a list of two or more points. Start it where the agent is.');
  return Array.from(points, (point) => requireVector(point, 'A point of a path'));
}
