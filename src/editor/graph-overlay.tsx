import { useConnection } from '@xyflow/react';
import type { ReactNode } from 'react';
import { withNewGroup } from '../graph/scene-edits.ts';
import { wiresInto } from '../graph/wires.ts';
import { edit } from '../state/document.ts';
import { useShownBrain } from '../state/focus.ts';
import { useMessages } from '../state/messages.ts';
import { isHalfWired } from '../state/runnable.ts';
import { Callout } from '../ui/callout.tsx';
import { socketRefusal } from './wiring.ts';

/** Why the wire in hand would be refused, or else the last remark. */
export function Remark(): ReactNode {
  const refusal = useConnection(({ fromHandle, toHandle }) =>
    fromHandle && toHandle ? socketRefusal(fromHandle, toHandle) : undefined,
  );
  const remark = useMessages((messages) => messages.remark);
  const text = refusal ?? remark?.text;
  return (
    <div className="graph-remark" role="status">
      {text && <Callout severity="warning">{text}</Callout>}
    </div>
  );
}

/** What to do first, until the Mover is wired or the user is well under way. */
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
  if (!isHalfWired(brain) || brain.nodes?.some((node) => wiresInto(node).length > 1)) return null;
  return (
    <div className="first-steps" data-aside={(brain.nodes?.length ?? 0) > 1}>
      <h2>Build a brain</h2>
      <ol>
        <li>Drag Target and Seek in from the left.</li>
        <li>Drag from socket to socket: Target to Seek, then Seek to the Mover.</li>
        <li>To mix behaviours, pass each through a Weight into a Sum.</li>
      </ol>
    </div>
  );
}
