// React Flow's nodes and edges, as the document has them.
import type { Edge, Node } from '@xyflow/react';
import { titleOf } from '../../graph/edit/brain-edits.ts';
import { commentKey } from '../../graph/edit/comment-edits.ts';
import type { Brain, Frame, Note } from '../../graph/model/project.ts';
import { outputSocketId, socketId, wireId } from '../cards/sockets.ts';
import { boxesOf, isFrameKey } from '../placing/boxes.ts';
import type { NodeView, WireView } from './brain-view.ts';

export type CardNode = Node<NodeView, 'node'>;
export type NoteNode = Node<{ readonly note: Note }, 'note'>;
export type FrameNode = Node<{ readonly frame: Frame }, 'frame'>;
export type FlowNode = CardNode | NoteNode | FrameNode;

/** Frames are behind everything, and are dragged by their title. A box that is drawn inside one must not select it. */
export function flowNodes(brain: Brain, views: readonly NodeView[], selected: ReadonlySet<string>): FlowNode[] {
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
        selectable: false,
      }),
    ),
    ...(brain.notes ?? []).map(
      (note): NoteNode => ({ ...placed(commentKey('note', note.id), 'Note'), type: 'note', data: { note } }),
    ),
    ...views.map((view): CardNode => ({ ...placed(view.node.id, titleOf(view.node)), type: 'node', data: view })),
  ];
}

/** Wires take no stop of the Tab key: the inspector unwires from the keyboard. */
export function flowEdge({ wire, color, isPerItem, fault }: WireView, selected: ReadonlySet<string>): Edge {
  const id = wireId(wire);
  return {
    id,
    source: wire.from.node,
    sourceHandle: outputSocketId(wire.from.output),
    target: wire.to.node,
    targetHandle: socketId(wire.to),
    selected: selected.has(id),
    focusable: false,
    label: fault,
    style: { stroke: color, ...(isPerItem && { strokeDasharray: '5 4' }) },
  };
}
