// React Flow's nodes and edges, as a view of the document. Only sizes and drags under way are kept here.
import type { Edge, Node, OnEdgesChange, OnNodesChange } from '@xyflow/react';
import { dequal } from 'dequal/lite';
import { useMemo, useState } from 'react';
import { moveNodes, titleOf } from '../graph/brain-edits.ts';
import { commentKey, moveComments } from '../graph/comment-edits.ts';
import type { Brain, Vector } from '../graph/project.ts';
import { edit } from '../state/document.ts';
import { inBrain, select, useFocus, useShownBrain } from '../state/focus.ts';
import { boxesOf, holds, isFrameKey } from './boxes.ts';
import type { NodeView, WireView } from './brain-view.ts';
import type { FrameNode, NoteNode } from './comment-nodes.tsx';
import { outputSocketId, socketId, wireId } from './sockets.ts';
import { useBrainView } from './use-brain-view.ts';

export type CardNode = Node<NodeView, 'node'>;
type FlowNode = CardNode | NoteNode | FrameNode;
type NodeChanges = Parameters<OnNodesChange<FlowNode>>[0];

interface Flow {
  readonly nodes: FlowNode[];
  readonly edges: Edge[];
  readonly onNodesChange: OnNodesChange<FlowNode>;
  readonly onEdgesChange: OnEdgesChange;
}

/** As the document has them. Frames are behind everything, and are dragged by their title. */
function documentNodes(brain: Brain, views: readonly NodeView[], selected: ReadonlySet<string>): FlowNode[] {
  const boxes = boxesOf(brain);
  const placed = (id: string, ariaLabel: string): Omit<Node, 'data' | 'type'> => {
    const { x = 0, y = 0, width, height } = boxes.get(id) ?? {};
    return {
      id,
      ariaLabel,
      position: { x, y },
      selected: selected.has(id),
      width,
      initialHeight: height,
      height: isFrameKey(id) ? height : undefined,
    };
  };
  return [
    ...(brain.frames ?? []).map(
      (frame): FrameNode => ({
        ...placed(commentKey('frame', frame.id), frame.title),
        type: 'frame',
        data: { frame },
        zIndex: -1,
        dragHandle: '.frame-title',
      }),
    ),
    ...(brain.notes ?? []).map(
      (note): NoteNode => ({ ...placed(commentKey('note', note.id), 'Note'), type: 'note', data: { note } }),
    ),
    ...views.map((view): CardNode => ({ ...placed(view.node.id, titleOf(view.node)), type: 'node', data: view })),
  ];
}

/** An unchanged node stays the same object, so that React Flow does not render it again. */
function withPassingState(wanted: readonly FlowNode[], before: readonly FlowNode[]): FlowNode[] {
  const byId = new Map(before.map((flowNode) => [flowNode.id, flowNode]));
  return wanted.map((flowNode) => {
    const previous = byId.get(flowNode.id);
    if (!previous) return flowNode;
    const { position, width, height } = previous;
    const next = {
      ...previous,
      ...flowNode,
      ...(previous.dragging && { position }),
      ...(previous.resizing && { width, height }),
    } as FlowNode;
    return dequal(previous, next) ? previous : next;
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

/** A frame takes what it holds along. */
function addCarried(changes: NodeChanges, brain: Brain): void {
  const moves = changes.getByType('position');
  const frameMoves = moves.filter(({ id }) => isFrameKey(id));
  if (frameMoves.length === 0) return;
  const boxes = boxesOf(brain);
  const moved = new Set(moves.map(({ id }) => id));
  for (const { id: frameId, position, dragging } of frameMoves) {
    const frame = boxes.get(frameId);
    for (const [id, box] of boxes) {
      if (!frame || !position || moved.has(id) || !holds(frame, box)) continue;
      moved.add(id);
      changes.add({
        type: 'position',
        id,
        dragging,
        position: { x: box.x + position.x - frame.x, y: box.y + position.y - frame.y },
      });
    }
  }
}

function recordDrops(changes: NodeChanges): void {
  const dropped = new Map<string, Vector>();
  for (const { id, position, dragging } of changes.getByType('position')) {
    if (position && !dragging) dropped.set(id, [Math.round(position.x), Math.round(position.y)]);
  }
  if (dropped.size > 0) edit(inBrain((brain) => moveComments(moveNodes(brain, dropped), dropped)));
}

/** Dragging a number changes no wire, so it should render none. */
function useKeptWhileEqual<Value>(value: Value): Value {
  const [kept, keep] = useState(value);
  if (dequal(kept, value)) return kept;
  keep(value);
  return value;
}

export function useFlow(): Flow {
  const brain = useShownBrain();
  const view = useBrainView();
  const selectedNodes = useFocus((focus) => focus.nodes);
  const selectedWires = useFocus((focus) => focus.wires);
  const [passing, setPassing] = useState<FlowNode[]>([]);
  const wanted = useMemo(
    () => (brain ? documentNodes(brain, view.nodes, selectedNodes) : []),
    [brain, view, selectedNodes],
  );
  const nodes = useMemo(() => withPassingState(wanted, passing), [wanted, passing]);
  const edges = useKeptWhileEqual(view.wires.map((wire) => toEdge(wire, selectedWires)));

  const onNodesChange: OnNodesChange<FlowNode> = (changes) => {
    if (brain) addCarried(changes, brain);
    setPassing((before) => changes.applyTo(withPassingState(wanted, before)));
    const selections = changes.getByType('select');
    const focus = useFocus.getState();
    if (selections.length > 0) select(withChanges(focus.nodes, selections), focus.wires);
    recordDrops(changes);
  };
  return { nodes, edges, onNodesChange, onEdgesChange };
}
