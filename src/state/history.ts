import { dequal } from 'dequal/lite';
import type { Project } from '../graph/project.ts';
import { choosePreset, travel, useDocument } from './document.ts';
import { focusBrain } from './focus.ts';

function onlyChanged<Item extends { id: string }>(
  before: readonly Item[] = [],
  after: readonly Item[] = [],
): Item | undefined {
  const changed = after.filter(
    (item) =>
      !dequal(
        item,
        before.find(({ id }) => id === item.id),
      ),
  );
  return changed.length === 1 ? changed[0] : undefined;
}

/** A step that happened out of sight would look like no step at all. */
function showChange(before: Project, after: Project): void {
  const brain = onlyChanged(before.brains, after.brains);
  const preset = onlyChanged(before.presets, after.presets);
  if (brain) focusBrain(brain.id);
  else if (preset && before.scene === after.scene) choosePreset(preset.id);
}

function step(direction: 'undo' | 'redo'): void {
  const before = useDocument.getState().committed;
  travel(direction);
  showChange(before, useDocument.getState().committed);
}

export const undo = (): void => step('undo');
export const redo = (): void => step('redo');
