// What the pointer is on, and where a point that it places goes.

import { type Item, itemsOf } from '../../graph/level/items.ts';
import { distanceBetween, distanceTo, legsOf, nearestLeg, rounded } from '../../graph/level/shapes.ts';
import type { Project } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import { placeObstacles } from '../../runtime/placing/place-obstacles.ts';
import { fullScene } from '../../scene/defaults.ts';
import { toolSize, useLevel } from '../../state/level.ts';
import type { Point } from '../../ui/point.ts';

export interface Pointer {
  readonly place: Vector;
  readonly screen: Point;
  /** The size of a screen pixel in the scene's units. */
  readonly pixel: number;
  readonly shiftKey: boolean;
  /** Ctrl, or Cmd. */
  readonly modKey: boolean;
}

/** In pixels: how near the pointer must be. */
export const REACH = 7;
const EXTRA_REACH: Partial<Record<Item['kind'], number>> = { target: 9, ownTarget: 4, agent: 4 };

/** On the grid if that is on, which Ctrl reverses. Otherwise to no more digits than a pixel can mean. */
export function snapped(place: Vector, { pixel, modKey }: Pointer): Vector {
  const grain = useLevel.getState().snaps !== modKey ? toolSize('grid') : 10 ** Math.floor(Math.log10(pixel));
  return place.map((part) => rounded(Math.round(part / grain) * grain)) as Vector;
}

/** A wall's end clings to another wall that is near, so that rooms have no cracks. */
export function clinging(project: Project, pointer: Pointer, exceptKey?: string): Vector | undefined {
  const { place, pixel } = pointer;
  const legs = itemsOf(project).flatMap(({ kind, key, shape }) =>
    kind === 'wall' && key !== exceptKey && 'points' in shape ? legsOf(shape) : [],
  );
  const { index, distance } = nearestLeg(legs, place);
  if (distance > REACH * pixel) return undefined;
  const corner = legs[index]!.find((end) => distanceBetween(end, place) <= REACH * pixel);
  return corner ?? (nearestLeg([legs[index]!], snapped(place, pointer)).point.map(rounded) as Vector);
}

/** A large area is taken only by its outline, or nothing under it could be reached and the view could not be dragged. */
function isInsideSmallArea({ kind, shape }: Item, [x, y]: Vector, [width, height]: Vector): boolean {
  if ((kind !== 'spawn' && kind !== 'spawner') || !('area' in shape)) return false;
  const [left, top, across, down] = shape.area;
  return across * down < (width * height) / 2 && x >= left && x <= left + across && y >= top && y <= top + down;
}

/** The topmost. A scattered obstacle stands for its scatter. */
export function itemAt(project: Project, { place, pixel }: Pointer): Item | undefined {
  const items = itemsOf(project);
  const scene = fullScene(project);
  const isOnScattered = (): boolean => {
    const { x, y, radius } = placeObstacles(scene);
    return radius.some((size, row) => distanceBetween([x[row]!, y[row]!], place) <= size);
  };
  return (
    items.findLast(({ kind, shape }) => distanceTo(shape, place) <= (REACH + (EXTRA_REACH[kind] ?? 0)) * pixel) ??
    items.find(({ kind }) => kind === 'scatter' && isOnScattered()) ??
    items.findLast((item) => isInsideSmallArea(item, place, scene.size))
  );
}
