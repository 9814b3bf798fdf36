import type { Vector } from '../../math/vector.ts';
import { isDoor, type Wall } from '../../scene/scene.ts';
import { withValueAt } from '../../values/json.ts';
import { idSupply } from '../model/ids.ts';
import type { Project } from '../model/project.ts';
import { distanceBetween, distanceTo, legsOf, nearestLeg, rounded } from './shapes.ts';

/** The part of a chain between two distances along it. */
function stretchOf(legs: readonly [Vector, Vector][], from: number, to: number): Vector[] {
  const points: Vector[] = [];
  let start = 0;
  for (const [first, second] of legs) {
    const length = distanceBetween(first, second);
    const at = (distance: number): Vector =>
      first.map((part, axis) => rounded(part + (((second[axis] ?? 0) - part) * (distance - start)) / length)) as Vector;
    const [enters, leaves] = [Math.max(from, start), Math.min(to, start + length)];
    if (enters < leaves) points.push(...(points.length === 0 ? [at(enters)] : []), at(leaves));
    start += length;
  }
  return points;
}

/** What is left of a wall once a gap of this width is cut in it, round its point that is nearest to `place`, and what was cut out. */
export function withGap(wall: Wall, place: Vector, width: number): { left: Wall[]; gap: Vector[] } {
  const legs = legsOf(wall);
  const lengths = legs.map((leg) => distanceBetween(...leg));
  const sum = (parts: readonly number[]): number => parts.reduce((total, part) => total + part, 0);
  const { index, point } = nearestLeg(legs, place);
  const middle = sum(lengths.slice(0, index)) + distanceBetween(legs[index]?.[0] ?? point, point);
  const [opens, closes, whole] = [middle - width / 2, middle + width / 2, sum(lengths)];
  const stretches = wall.closed
    ? [stretchOf([...legs, ...legs], closes, opens + whole)]
    : [stretchOf(legs, 0, opens), stretchOf(legs, closes, whole)];
  return {
    left: stretches.filter(({ length }) => length > 1).map((points) => ({ points })),
    gap: wall.closed
      ? stretchOf([...legs, ...legs, ...legs], opens + whole, closes + whole)
      : stretchOf(legs, opens, closes),
  };
}

/** The place in the list of the door that is nearest to a place, if one is within reach. */
export function doorAt(walls: readonly Wall[], place: Vector, reach: number): number | undefined {
  const doors = walls.flatMap((wall, index) => (isDoor(wall) ? [{ index, distance: distanceTo(wall, place) }] : []));
  return doors.filter(({ distance }) => distance <= reach).sort((a, b) => a.distance - b.distance)[0]?.index;
}

/** Makes a wall a door that is shut, with an id by which a game can name it, or a plain wall again. */
export function withDoor(project: Project, index: number, isWanted: boolean): Project {
  const walls = project.scene?.walls ?? [];
  const { open: _, id, ...chain } = walls[index] ?? { points: [] };
  const wall = isWanted ? { id: id ?? idSupply(walls)('door'), ...chain, open: false } : { id, ...chain };
  return withValueAt(project, ['scene', 'walls', index], wall);
}
