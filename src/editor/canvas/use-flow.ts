// React Flow's nodes and edges, as a view of the document. Only sizes and drags under way are kept here.
import type { Edge, OnEdgesChange, ReactFlowProps } from '@xyflow/react';
import { dequal } from 'dequal/lite';
import { useCallback, useMemo, useRef, useState } from 'react';
import { select, useFocus, useShownBrain } from '../../state/focus.ts';
import { holdKeys } from '../../ui/hold-keys.ts';
import { isFrameKey } from '../placing/boxes.ts';
import { aimAt } from '../wiring/aim.ts';
import { type FlowNode, flowEdge, flowNodes } from './flow-elements.ts';
import { addCarried, aimDraggedNode, type NodeChanges, recordDrops } from './node-drag.ts';
import { useBrainView } from './use-brain-view.ts';

type Flow = Pick<
  ReactFlowProps<FlowNode>,
  'nodes' | 'edges' | 'onNodesChange' | 'onEdgesChange' | 'onNodeDragStart' | 'onNodeDragStop'
>;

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

/** Likewise for wires, and for the whole list: dragging a number changes no wire, so it should render none. */
function useKeptEdges(wanted: Edge[]): Edge[] {
  const kept = useRef(wanted);
  return useMemo(() => {
    const byId = new Map(kept.current.map((edge) => [edge.id, edge]));
    const edges = wanted.map((edge) => (dequal(edge, byId.get(edge.id)) ? (byId.get(edge.id) ?? edge) : edge));
    if (!dequal(edges, kept.current)) kept.current = edges;
    return kept.current;
  }, [wanted]);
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

export function useFlow(): Flow {
  const brain = useShownBrain();
  const view = useBrainView();
  const selectedNodes = useFocus((focus) => focus.nodes);
  const selectedWires = useFocus((focus) => focus.wires);
  const [passing, setPassing] = useState<FlowNode[]>([]);
  const isDragCancelled = useRef(false);
  const wanted = useMemo(
    () => (brain ? flowNodes(brain, view.nodes, selectedNodes) : []),
    [brain, view, selectedNodes],
  );
  const nodes = useMemo(() => withPassingState(wanted, passing), [wanted, passing]);
  const edges = useKeptEdges(
    useMemo(() => view.wires.map((wire) => flowEdge(wire, selectedWires)), [view, selectedWires]),
  );

  const onNodesChange = (changes: NodeChanges): void => {
    if (!brain) return;
    if (isDragCancelled.current) for (const move of [...changes.getByType('position')]) changes.remove(move);
    addCarried(changes, brain);
    aimDraggedNode(changes, brain);
    setPassing((before) => changes.applyTo(withPassingState(wanted, before)));
    const selections = changes.getByType('select');
    const focus = useFocus.getState();
    if (selections.length > 0) select(withChanges(focus.nodes, selections), focus.wires);
    recordDrops(changes, brain);
  };
  const onNodeDragStart = useCallback((_event: unknown, { id, selected }: FlowNode): void => {
    if (isFrameKey(id) && !selected) select([id]);
    holdKeys(() => {
      isDragCancelled.current = true;
      aimAt(undefined);
      setPassing((before) => before.map((node) => (node.dragging ? { ...node, dragging: false } : node)));
    });
  }, []);
  const onNodeDragStop = useCallback((): void => {
    isDragCancelled.current = false;
  }, []);
  return { nodes, edges, onNodesChange, onEdgesChange, onNodeDragStart, onNodeDragStop };
}
