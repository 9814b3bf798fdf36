// Drawing a wall or a path: point by point, or as a box.
import { withScenery } from '../../graph/level/scenery.ts';
import { areaBetween, cornersOf, distanceBetween } from '../../graph/level/shapes.ts';
import type { Vector } from '../../math/vector.ts';
import type { Wall } from '../../scene/scene.ts';
import { dropTentativeEdit, editTentatively, type ProjectEdit, useDocument } from '../../state/document.ts';
import { useLevel } from '../../state/level.ts';
import { commitAddition, type Tool, tentativeGesture } from './gesture.ts';
import { clinging, type Pointer, REACH, snapped } from './pointing.ts';

function adding(chain: Wall): ProjectEdit {
  const scenery = useLevel.getState().tool === 'path' ? { paths: [{ id: 'path', ...chain }] } : { walls: [chain] };
  return (project) => withScenery(project, scenery, -1);
}

/** Shift keeps a leg level or upright. */
export function nextPoint(pointer: Pointer): Vector {
  const { pendingPoints, tool } = useLevel.getState();
  const [first, last] = [pendingPoints[0], pendingPoints.at(-1)];
  const own = [first, last].find((point) => point && distanceBetween(point, pointer.place) <= REACH * pointer.pixel);
  const [x, y] =
    (tool === 'wall' && clinging(useDocument.getState().committed, pointer)) || snapped(pointer.place, pointer);
  if (own || !last || !pointer.shiftKey) return own ?? [x, y];
  return Math.abs(x - last[0]) > Math.abs(y - last[1]) ? [x, last[1]] : [last[0], y];
}

/** The run is drawn with the chain as it would be if the next click ended it. */
export function showChain(): void {
  const { pendingPoints, cursor, tool } = useLevel.getState();
  const points = cursor && pendingPoints.length > 0 ? [...pendingPoints, cursor] : [...pendingPoints];
  if (points.length > 1 && tool !== 'scale') editTentatively(adding({ points }));
  else if (useDocument.getState().isTentative) dropTentativeEdit();
}

export function setPendingPoints(pendingPoints: readonly Vector[]): void {
  useLevel.setState({ pendingPoints });
  showChain();
}

export function finishChain(closed = false): void {
  const { pendingPoints, tool } = useLevel.getState();
  if (pendingPoints.length > 1 && tool !== 'scale')
    commitAddition(adding({ points: [...pendingPoints], ...(closed && { closed }) }));
  if (pendingPoints.length > 0) setPendingPoints([]);
}

/** The last point again ends the chain, and the first closes it. */
export function addPoint(point: Vector): void {
  const { pendingPoints } = useLevel.getState();
  const isAt = (other: Vector | undefined): boolean => other !== undefined && distanceBetween(other, point) === 0;
  if (isAt(pendingPoints.at(-1))) finishChain();
  else if (pendingPoints.length > 2 && isAt(pendingPoints[0])) finishChain(true);
  else setPendingPoints([...pendingPoints, point]);
}

export const chainTool: Tool = (down) => {
  const start = nextPoint(down);
  if (useLevel.getState().drawsBoxes) {
    return tentativeGesture((pointer) => {
      const area = areaBetween(start, nextPoint(pointer));
      return area[2] > 0 && area[3] > 0 ? adding({ points: cornersOf(area), closed: true }) : (project) => project;
    });
  }
  const isFirst = useLevel.getState().pendingPoints.length === 0;
  if (isFirst) addPoint(start);
  return {
    click: () => isFirst || addPoint(start),
    drag(pointer) {
      useLevel.setState({ cursor: nextPoint(pointer) });
      showChain();
    },
    // A drag from nothing is one straight wall.
    drop(pointer) {
      addPoint(nextPoint(pointer));
      if (isFirst) finishChain();
    },
  };
};
