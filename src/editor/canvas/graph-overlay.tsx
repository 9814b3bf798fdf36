import { useConnection } from '@xyflow/react';
import type { ReactNode } from 'react';
import { withNewGroup } from '../../graph/edit/scene-edits.ts';
import { wiresInto } from '../../graph/model/wires.ts';
import { edit } from '../../state/document.ts';
import { useShownBrain } from '../../state/focus.ts';
import { isHalfWired } from '../../state/runnable.ts';
import { Callout } from '../../ui/callout.tsx';
import { socketRefusal } from '../wiring/drop-wire.ts';

/** The Mover, and the three nodes that the first steps ask for. */
const MOST_FIRST_NODES = 4;

/** Why the wire in hand would be refused. */
export function WireRefusal(): ReactNode {
  const refusal = useConnection(({ fromHandle, toHandle }) =>
    fromHandle && toHandle ? socketRefusal(fromHandle, toHandle) : undefined,
  );
  return (
    <div className="remark" role="status">
      {refusal && <Callout severity="warning">{refusal}</Callout>}
    </div>
  );
}

/** What to do first, until the Mover is wired or the user is well under way. It is under the canvas, so it covers no node. */
export function FirstSteps(): ReactNode {
  const brain = useShownBrain();
  if (!brain) {
    return (
      <div className="first-steps">
        <p>This project has no brain yet.</p>
        <button type="button" className="button primary" onClick={() => edit(withNewGroup)}>
          Add a brain and a mouse
        </button>
      </div>
    );
  }
  const { nodes = [] } = brain;
  if (!isHalfWired(brain) || nodes.length > MOST_FIRST_NODES || nodes.flatMap(wiresInto).length > 1) return null;
  return (
    <div className="first-steps">
      <h2>Build a brain</h2>
      <ol>
        <li>Add Target and Seek. A double-click finds any node.</li>
        <li>Drag a wire from Target to Seek, and from Seek to the Mover.</li>
        <li>Wire in another behaviour, and blend them.</li>
      </ol>
    </div>
  );
}
