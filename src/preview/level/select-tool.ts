import { type Item, itemsOf, withShapes } from '../../graph/level/items.ts';
import {
  areaBetween,
  boxOf,
  distanceBetween,
  handlesOf,
  isTakenBy,
  legsOf,
  mapped,
  nearestLeg,
  rounded,
  withHandleAt,
} from '../../graph/level/shapes.ts';
import type { Vector } from '../../math/vector.ts';
import { currentProject } from '../../state/document.ts';
import { selectedItems, selectItems, useLevel } from '../../state/level.ts';
import { type Gesture, reshape, type Tool, tentativeGesture } from './gesture.ts';
import { clinging, itemAt, type Pointer, REACH, snapped } from './pointing.ts';

function reshaping(item: Item, handle: number): Gesture {
  const before = currentProject();
  selectItems([item.key], 'points' in item.shape && !boxOf(item.shape) ? handle : undefined);
  return tentativeGesture((pointer) => {
    const place = (item.kind === 'wall' && clinging(before, pointer, item.key)) || snapped(pointer.place, pointer);
    return (project) => withShapes(project, [item], ({ shape }) => withHandleAt(shape, handle, place));
  }, reshape);
}

/** It is the grabbed item's own first point that snaps, wherever on it the pointer is. */
function moving({ key, shape: grabbed }: Item, down: Pointer): Gesture {
  const items = selectedItems();
  const [x, y] = 'position' in grabbed ? grabbed.position : handlesOf(grabbed)[0]!;
  const gesture = tentativeGesture((pointer) => {
    const [toX, toY] = snapped([x + pointer.place[0] - down.place[0], y + pointer.place[1] - down.place[1]], pointer);
    return (project) => withShapes(project, items, ({ shape }) => mapped(shape, 1, [toX - x, toY - y]));
  }, reshape);
  return { ...gesture, click: () => selectItems([key]) };
}

/** A drag adds what is in its box to the selection, and a click adds or removes one thing. */
function extending(item: Item | undefined, down: Pointer): Gesture {
  const { selected } = useLevel.getState();
  return {
    drag: ({ place }) => useLevel.setState({ selectionBox: areaBetween(down.place, place) }),
    drop({ place }) {
      const taken = itemsOf(currentProject()).filter(
        ({ kind, shape }) => kind !== 'backdrop' && isTakenBy(areaBetween(down.place, place), shape),
      );
      selectItems([...selected, ...taken.map(({ key }) => key)]);
    },
    click: () =>
      item &&
      selectItems(selected.has(item.key) ? [...selected].filter((key) => key !== item.key) : [...selected, item.key]),
  };
}

export const selectTool: Tool = (down) => {
  const [only, ...others] = selectedItems();
  const handle =
    only && others.length === 0
      ? handlesOf(only.shape).findIndex((place) => distanceBetween(place, down.place) <= REACH * down.pixel)
      : -1;
  const item = itemAt(currentProject(), down);
  if (down.shiftKey) return extending(item, down);
  if (only && handle >= 0) return reshaping(only, handle);
  if (!item || !useLevel.getState().selected.has(item.key)) selectItems(item ? [item.key] : []);
  return item && moving(item, down);
};

/** Gives the wall or path under the pointer another point there. */
export function insertPoint(pointer: Pointer): void {
  const item = itemAt(currentProject(), pointer);
  if (!item || !('points' in item.shape)) return;
  const { points } = item.shape;
  const { index, point } = nearestLeg(legsOf(item.shape), snapped(pointer.place, pointer));
  reshape((project) =>
    withShapes(project, [item], () => ({ points: points.toSpliced(index + 1, 0, point.map(rounded) as Vector) })),
  );
  selectItems([item.key], index + 1);
}
