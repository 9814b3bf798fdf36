import { Copy, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Brain } from '../../graph/project.ts';
import { withNewBrain } from '../../graph/scene-edits.ts';
import { currentProject, edit, useDocument } from '../../state/document.ts';
import { focusBrain, useShownBrain } from '../../state/focus.ts';
import { editorAt } from '../../state/value-editor.ts';
import { IconButton } from '../../ui/icon-button.tsx';

function addBrain(original?: Brain): void {
  edit((project) => withNewBrain(project, original));
  focusBrain(currentProject().brains?.at(-1)?.id ?? '');
}

export function BrainSection(): ReactNode {
  const { brains = [], scene } = useDocument((state) => state.project);
  const shown = useShownBrain();
  const isInUse = scene?.groups?.some(({ brain }) => brain === shown?.id);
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
      <IconButton icon={Copy} label="Duplicate the brain" disabled={!shown} onClick={() => addBrain(shown)} />
      <IconButton icon={Plus} label="Add a brain" onClick={addBrain} />
      <IconButton
        icon={Trash2}
        label={isInUse ? 'A brain that drives a group cannot be deleted' : 'Delete the brain'}
        disabled={!shown || isInUse}
        onClick={() => shown && editorAt(['brains', brains.indexOf(shown)]).onChange(undefined)}
      />
    </section>
  );
}
