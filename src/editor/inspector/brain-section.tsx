import { Copy, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isBrainInUse, withNewBrain } from '../../graph/scene-edits.ts';
import { currentProject, editBase, useDocument } from '../../state/document.ts';
import { focusBrain, useShownBrain } from '../../state/focus.ts';
import { editorAt } from '../../state/value-editor.ts';
import { IconButton } from '../../ui/icon-button.tsx';

function addBrain(originalId?: string): void {
  editBase((base) =>
    withNewBrain(
      base,
      base.brains?.find(({ id }) => id === originalId),
    ),
  );
  focusBrain(currentProject().brains?.at(-1)?.id ?? '');
}

export function BrainSection(): ReactNode {
  const base = useDocument((state) => state.committed);
  const brains = base.brains ?? [];
  const shown = useShownBrain();
  const isInUse = shown && isBrainInUse(base, shown.id);
  return (
    <section className="section-title" aria-label="Brains">
      <h3>Brains</h3>
      <div className="chips">
        {brains.map(({ id }) => (
          <button
            key={id}
            type="button"
            className="chip quiet ellipsis"
            aria-pressed={id === shown?.id}
            onClick={() => focusBrain(id)}
          >
            {id}
          </button>
        ))}
      </div>
      <IconButton icon={Copy} label="Duplicate the brain" disabled={!shown} onClick={() => addBrain(shown?.id)} />
      <IconButton icon={Plus} label="Add a brain" onClick={addBrain} />
      <IconButton
        icon={Trash2}
        label={isInUse ? 'A brain that drives a group cannot be deleted' : 'Delete the brain'}
        disabled={!shown || isInUse}
        onClick={() => shown && editorAt(['brains', brains.findIndex(({ id }) => id === shown.id)]).onChange(undefined)}
      />
    </section>
  );
}
