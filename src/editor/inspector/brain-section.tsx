import { Copy, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isBrainInUse } from '../../graph/edit/scene-edits.ts';
import { useDocument } from '../../state/document.ts';
import { focusBrain, useShownBrainId } from '../../state/focus.ts';
import { addBrain } from '../../state/project-actions.ts';
import { editorAt } from '../../state/value-editor.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { BrainIdField } from './id-fields.tsx';

export function BrainSection(): ReactNode {
  const base = useDocument((state) => state.committed);
  const brains = base.brains ?? [];
  const shownId = useShownBrainId();
  const isInUse = shownId !== undefined && isBrainInUse(base, shownId);
  return (
    <section aria-label="Brains">
      <header className="section-title">
        <h3>Brains</h3>
        <div className="chips">
          {brains.map(({ id, label }) => (
            <button
              key={id}
              type="button"
              className="chip quiet ellipsis"
              aria-pressed={id === shownId}
              onClick={() => focusBrain(id)}
            >
              {label || id}
            </button>
          ))}
        </div>
        <IconButton icon={Copy} label="Duplicate the brain" disabled={!shownId} onClick={() => addBrain(shownId)} />
        <IconButton icon={Plus} label="Add a brain" onClick={addBrain} />
        <IconButton
          icon={Trash2}
          label={isInUse ? 'What drives a group, or is used as a node, cannot be deleted' : 'Delete the brain'}
          disabled={!shownId || isInUse}
          onClick={() => editorAt(['brains', brains.findIndex(({ id }) => id === shownId)]).onChange(undefined)}
        />
      </header>
      {shownId && <BrainIdField id={shownId} />}
    </section>
  );
}
