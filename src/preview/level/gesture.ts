import { dequal } from 'dequal/lite';
import { itemsOf } from '../../graph/level/items.ts';
import { addedKeys } from '../../graph/level/scenery.ts';
import {
  currentProject,
  dropTentativeEdit,
  edit,
  editBase,
  editTentatively,
  type ProjectEdit,
  useDocument,
} from '../../state/document.ts';
import { selectedItems, selectItems } from '../../state/level.ts';
import type { Pointer } from './pointing.ts';

/** What a tool does from a press to its release. Escape drops its tentative edit. */
export interface Gesture {
  drag?(pointer: Pointer): void;
  /** After a drag. */
  drop?(pointer: Pointer): void;
  /** For a release with no drag. */
  click?(): void;
}

/** Undefined leaves the drag to move the view. */
export type Tool = (down: Pointer) => Gesture | undefined;

/** Things are added to Base whatever preset is chosen, and are left selected. */
export function commitAddition(change: ProjectEdit): void {
  // A tentative edit would already hold what is being added.
  dropTentativeEdit();
  const before = currentProject();
  editBase(change);
  selectItems(addedKeys(before, currentProject()));
}

/** Shows the change for each place of the drag, and makes it for the last. */
export function tentativeGesture(
  changeAt: (pointer: Pointer) => ProjectEdit,
  commit: (change: ProjectEdit) => void = commitAddition,
): Gesture {
  return { drag: (pointer) => editTentatively(changeAt(pointer)), drop: (pointer) => commit(changeAt(pointer)) };
}

/** The level belongs to Base. Only what the chosen preset already has elsewhere is changed in that preset. */
export function reshape(change: ProjectEdit): void {
  dropTentativeEdit();
  const inBase = new Map(itemsOf(useDocument.getState().committed).map(({ key, shape }) => [key, shape]));
  const isInPreset = selectedItems().some(({ key, shape }) => !dequal(shape, inBase.get(key)));
  (isInPreset ? edit : editBase)(change);
}

/** A click adds it, and a drag goes on adjusting it until the release. */
export function placing(down: Pointer, changeAt: (pointer: Pointer) => ProjectEdit): Gesture {
  return { ...tentativeGesture(changeAt), click: () => commitAddition(changeAt(down)) };
}
