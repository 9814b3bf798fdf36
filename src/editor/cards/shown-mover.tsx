import type { ReactNode } from 'react';
import { useDocument } from '../../state/document.ts';
import { useGroupIndex, useShownBrainId } from '../../state/focus.ts';
import { editorAt } from '../../state/value-editor.ts';
import { Callout } from '../../ui/callout.tsx';
import { MoverFields } from '../fields/group-fields.tsx';

/** The previewed group's limits, if the brain on the canvas is the one that drives it. */
export function ShownMover(): ReactNode {
  const group = useGroupIndex();
  const drivenBy = useDocument(({ project }) => project.scene?.groups?.[group]?.brain);
  const groupId = useDocument(({ project }) => project.scene?.groups?.[group]?.id);
  const brainId = useShownBrainId();
  if (drivenBy === brainId) return <MoverFields group={group} />;
  if (!groupId) return <p className="mover-fields soft">No group uses this brain.</p>;
  return (
    <div className="mover-fields">
      <Callout severity="warning">No group uses this brain.</Callout>
      <button
        type="button"
        className="button filled nodrag"
        onClick={() => editorAt(['scene', 'groups', group, 'brain']).onChange(brainId)}
      >
        <span className="ellipsis">Give it to {groupId}</span>
      </button>
    </div>
  );
}
