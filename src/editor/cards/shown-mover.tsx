import type { ReactNode } from 'react';
import { useDocument } from '../../state/document.ts';
import { useGroupIndex, useShownBrainId } from '../../state/focus.ts';
import { editorAt } from '../../state/value-editor.ts';
import { Callout } from '../../ui/callout.tsx';
import { MoverFields } from '../fields/group-fields.tsx';

/** The limits of a group that the brain on the canvas drives: the previewed one, if it is such a group. */
export function ShownMover(): ReactNode {
  const group = useGroupIndex();
  const brainId = useShownBrainId();
  const driven = useDocument(({ project }) => {
    const groups = project.scene?.groups ?? [];
    return groups[group]?.brain === brainId ? group : groups.findIndex(({ brain }) => brain === brainId);
  });
  const groupId = useDocument(({ project }) => project.scene?.groups?.[group]?.id);
  if (driven >= 0) return <MoverFields group={driven} />;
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
