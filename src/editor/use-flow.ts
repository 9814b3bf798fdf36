// React Flow's nodes and edges, as a view of the document. Only sizes and drags under way are kept here.
import type { Edge, Node, OnEdgesChange, OnNodesChange } from '@xyflow/react';
import { dequal } from 'dequal/lite';
import { useMemo, useState } from 'react';
import { moveNodes, titleOf } from '../graph/brain-edits.ts';
import type { Vector } from '../graph/project.ts';
import { edit } from '../state/document.ts';
import { inBrain, select, useFocus } from '../state/focus.ts';
import type { NodeView, WireView } from './brain-view.ts';
import { nodeSize } from './node-rows.ts';
import { outputSocketId, socketId, wireId } from './sockets.ts';
import { useBrainView } from './use-brain-view.ts';

export type FlowNode = Node<NodeView, 'node'>;

interface Flow {
  readonly nodes: FlowNode[];
  readonly edges: Edge[];
  readonly onNodesChange: OnNodesChange<FlowNode>;
  readonly onEdgesChange: OnEdgesChange;
}

/** An unchanged node stays the same object, so that React Flow does not render it again. */
function syncNodes(before: readonly FlowNode[], views: readonly NodeView[], selected: ReadonlySet<string>): FlowNode[] {
  const byId = new Map(before.map((flowNode) => [flowNode.id, flowNode]));
  return views.map((view) => {
    const { id, position: [x, y] = [0, 0] } = view.node;
    const previous = byId.get(id);
    const { width, height } = nodeSize(view.node);
    const next: FlowNode = {
      ...previous,
      id,
      type: 'node',
      data: view,
      position: previous?.dragging ? previous.position : { x, y },
      selected: selected.has(id),
      width,
      initialHeight: height,
      ariaLabel: titleOf(view.node),
    };
    return previous && dequal(previous, next) ? previous : next;
  });
}

function toEdge({ wire, color }: WireView, selected: ReadonlySet<string>): Edge {
  const id = wireId(wire);
  return {
    id,
    source: wire.from.node,
    sourceHandle: outputSocketId(wire.from.output),
    target: wire.to.node,
    targetHandle: socketId(wire.to),
    selected: selected.has(id),
    style: { stroke: color },
  };
}

function withChanges(ids: ReadonlySet<string>, changes: readonly { id: string; selected: boolean }[]): Set<string> {
  const changed = new Set(ids);
  for (const { id, selected } of changes) {
    if (selected) changed.add(id);
    else changed.delete(id);
  }
  return changed;
}

const onEdgesChange: OnEdgesChange = (changes) => {
  const selections = changes.getByType('select');
  const { nodes, wires } = useFocus.getState();
  if (selections.length > 0) select(nodes, withChanges(wires, selections));
};

/** Dragging a number changes no wire, so it should render none. */
function useKeptWhileEqual<Value>(value: Value): Value {
  const [kept, keep] = useState(value);
  if (dequal(kept, value)) return kept;
  keep(value);
  return value;
}

export function useFlow(): Flow {
  const view = useBrainView();
  const selectedNodes = useFocus((focus) => focus.nodes);
  const selectedWires = useFocus((focus) => focus.wires);
  const [passing, setPassing] = useState<FlowNode[]>([]);
  const nodes = useMemo(() => syncNodes(passing, view.nodes, selectedNodes), [passing, view, selectedNodes]);
  const edges = useKeptWhileEqual(view.wires.map((wire) => toEdge(wire, selectedWires)));

  const onNodesChange: OnNodesChange<FlowNode> = (changes) => {
    setPassing((before) => changes.applyTo(syncNodes(before, view.nodes, selectedNodes)));
    const selections = changes.getByType('select');
    const focus = useFocus.getState();
    if (selections.length > 0) select(withChanges(focus.nodes, selections), focus.wires);
    const dropped = new Map<string, Vector>();
    for (const { id, position, dragging } of changes.getByType('position')) {
      if (position && !dragging) dropped.set(id, [Math.round(position.x), Math.round(position.y)]);
    }
    if (dropped.size > 0) edit(inBrain((brain) => moveNodes(brain, dropped)));
  };
  return { nodes, edges, onNodesChange, onEdgesChange };
}
