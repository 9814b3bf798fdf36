// What the user can do to the shown brain. Each is one step of the history.
import { connect, disconnect, removeNodes, setInNode, wireRefusal } from '../graph/brain-edits.ts';
import { removeComments } from '../graph/comment-edits.ts';
import type { Path } from '../graph/json.ts';
import type { Brain, GraphNode } from '../graph/project.ts';
import type { Wire } from '../graph/wires.ts';
import { edit } from '../state/document.ts';
import { currentBrain, inBrain, select, useFocus } from '../state/focus.ts';
import { clearRemark, remark } from '../state/messages.ts';
import { type ValueEditor, valueEditor } from '../state/value-editor.ts';
import { boxesOf } from './boxes.ts';
import { wireId } from './sockets.ts';

export function nodeEditor<Value>(id: string, path: Path): ValueEditor<Value> {
  return valueEditor((value) => inBrain((brain) => setInNode(brain, id, path, value)));
}

export function wireRefusalHere(wire: Wire): string | undefined {
  const brain = currentBrain();
  return brain && wireRefusal(brain, wire);
}

/** Makes the wire, or says why not. */
export function tryWire(wire: Wire): void {
  const refusal = wireRefusalHere(wire);
  if (refusal) {
    remark(refusal);
    return;
  }
  clearRemark();
  edit(inBrain((brain) => connect(brain, wire)));
}

export function selectedNodes(): GraphNode[] {
  const { nodes } = useFocus.getState();
  return currentBrain()?.nodes?.filter(({ id }) => nodes.has(id)) ?? [];
}

export function unwire(ids: ReadonlySet<string>): (brain: Brain) => Brain {
  return (brain) => disconnect(brain, (wire) => ids.has(wireId(wire)));
}

export function deleteSelection(): void {
  const { nodes, wires } = useFocus.getState();
  edit(inBrain((brain) => removeComments(removeNodes(unwire(wires)(brain), nodes), nodes)));
  select([]);
}

/** Mutes the selected nodes, or unmutes them if all are muted. */
export function toggleMuted(): void {
  const nodes = selectedNodes();
  const muted = nodes.every((node) => node.muted) ? undefined : true;
  edit(inBrain((brain) => nodes.reduce((edited, { id }) => setInNode(edited, id, ['muted'], muted), brain)));
}

export function selectAll(): void {
  const brain = currentBrain();
  if (brain) select(boxesOf(brain).keys());
}
