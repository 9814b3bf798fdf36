// What the user can do to the shown brain. Each is one step of the history.
import {
  addNode,
  addRefusal,
  connect,
  disconnect,
  freshId,
  removeNodes,
  setInNode,
  wireRefusal,
} from '../graph/brain-edits.ts';
import { own, type Path } from '../graph/json.ts';
import type { GraphNode, Vector } from '../graph/project.ts';
import type { Wire } from '../graph/wires.ts';
import { definitionOf } from '../nodes/catalogue.ts';
import { currentProject, edit } from '../state/document.ts';
import { currentBrain, inBrain, select, useFocus } from '../state/focus.ts';
import { clearRemark, remark } from '../state/messages.ts';
import { type ValueEditor, valueEditor } from '../state/value-editor.ts';
import { wireId } from './sockets.ts';

export function nodeEditor<Value>(id: string, path: Path): ValueEditor<Value> {
  return valueEditor((value) => inBrain((brain) => setInNode(brain, id, path, value)));
}

/** A node that names something in the scene starts with the first such thing. */
function startingInputs(type: string): Pick<GraphNode, 'inputs'> {
  const target = currentProject().scene?.targets?.[0];
  return target && own(definitionOf(type)?.inputs, 'name')?.kind === 'targetName'
    ? { inputs: { name: target.id } }
    : {};
}

export function addNodeOfType(type: string, placeOf: (node: GraphNode, others: readonly GraphNode[]) => Vector): void {
  const brain = currentBrain();
  if (!brain || !definitionOf(type)) return;
  const refusal = addRefusal(brain, type);
  if (refusal) {
    remark(refusal);
    return;
  }
  const others = brain.nodes ?? [];
  const node: GraphNode = { id: freshId(type, others), type, ...startingInputs(type) };
  edit(inBrain((shown) => addNode(shown, { ...node, position: placeOf(node, others) })));
  select([node.id]);
}

export function refusalOf(wire: Wire): string | undefined {
  const brain = currentBrain();
  return brain && wireRefusal(brain, wire);
}

/** Makes the wire, or says why not. */
export function tryWire(wire: Wire): void {
  const refusal = refusalOf(wire);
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

export function deleteSelection(): void {
  const { nodes, wires } = useFocus.getState();
  edit(
    inBrain((brain) =>
      removeNodes(
        disconnect(brain, (wire) => wires.has(wireId(wire))),
        nodes,
      ),
    ),
  );
  select([]);
}

/** Mutes the selected nodes, or unmutes them if all are muted. */
export function toggleMuted(): void {
  const nodes = selectedNodes();
  const muted = nodes.every((node) => node.muted) ? undefined : true;
  edit(inBrain((brain) => nodes.reduce((edited, { id }) => setInNode(edited, id, ['muted'], muted), brain)));
}

export function selectAll(): void {
  select(currentBrain()?.nodes?.map(({ id }) => id) ?? []);
}
