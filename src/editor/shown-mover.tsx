import type { ReactNode } from 'react';
import { useDocument } from '../state/document.ts';
import { useGroupIndex, useShownBrainId } from '../state/focus.ts';
import { MoverFields } from './group-fields.tsx';

/** The previewed group's limits, if the brain on the canvas is the one that drives it. */
export function ShownMover(): ReactNode {
  const group = useGroupIndex();
  const drivenBy = useDocument(({ project }) => project.scene?.groups?.[group]?.brain);
  const brainId = useShownBrainId();
  if (drivenBy === brainId) return <MoverFields group={group} />;
  return <p className="mover-fields soft">No group uses this brain.</p>;
}
