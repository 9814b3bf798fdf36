import { dequal } from 'dequal/lite';
import { showPreset, travel, useDocument } from './document.ts';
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
function step(direction: 'undo' | 'redo'): void {
  const before = useDocument.getState();
  travel(direction);
  const after = useDocument.getState();
  const brain = onlyChanged(before.committed.brains, after.committed.brains);
  if (brain) focusBrain(brain.id);
  const restored = after.committed.presets?.find(
    ({ id }) => !before.committed.presets?.some((other) => other.id === id),
  );
  const looksTheSame = dequal({ ...before.project, presets: [] }, { ...after.project, presets: [] });
  if (restored) showPreset(restored.id);
  else if (looksTheSame) showPreset(onlyChanged(before.committed.presets, after.committed.presets)?.id);
}

export const undo = (): void => step('undo');
export const redo = (): void => step('redo');
