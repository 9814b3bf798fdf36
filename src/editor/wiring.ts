// What happens to a wire that is let go somewhere other than a socket that takes it.
import type { FinalConnectionState } from '@xyflow/react';
import { isWired } from '../graph/brain-edits.ts';
import type { GraphNode } from '../graph/project.ts';
import type { Wire } from '../graph/wires.ts';
import { definitionOf } from '../nodes/catalogue.ts';
import { edit } from '../state/document.ts';
import { currentBrain, inBrain } from '../state/focus.ts';
import { remark } from '../state/messages.ts';
import { tryWire, unwire, wireRefusalHere } from './graph-actions.ts';
import { inputRows } from './node-rows.ts';
import { socketId, wireOf } from './sockets.ts';

interface Socket {
  readonly nodeId: string;
  readonly id?: string | null;
  readonly type: 'source' | 'target';
}

function wireBetween(first: Socket, second: Socket): Wire {
  const [source, target] = first.type === 'source' ? [first, second] : [second, first];
  return wireOf({ source: source.nodeId, sourceHandle: source.id, target: target.nodeId, targetHandle: target.id });
}

/** Why these two sockets cannot be joined, if they cannot. */
export function socketRefusal(first: Socket, second: Socket): string | undefined {
  if (first.nodeId === second.nodeId && first.id === second.id && first.type === second.type) return undefined;
  if (first.type === second.type) return 'A wire joins an output, on the right of a node, to an input, on the left.';
  return wireRefusalHere(wireBetween(first, second));
}

/** The node's sockets that could take a wire from the other side, the free ones first. */
function socketsFacing(node: GraphNode, start: Socket): Socket[] {
  if (start.type === 'target') {
    return Object.keys(definitionOf(node.type)?.outputs ?? {}).map((id) => ({ nodeId: node.id, id, type: 'source' }));
  }
  const rows = inputRows(node).filter((row) => row.socket && (row.index === undefined || row.isSpare));
  rows.sort((a, b) => Number(isWired(node, a.input)) - Number(isWired(node, b.input)));
  return rows.map((row) => ({ nodeId: node.id, id: socketId(row), type: 'target' }));
}

function nodeUnder(event: MouseEvent | TouchEvent): GraphNode | undefined {
  const point = 'changedTouches' in event ? event.changedTouches[0] : event;
  const element = point && document.elementFromPoint(point.clientX, point.clientY)?.closest('.react-flow__node');
  return currentBrain()?.nodes?.find(({ id }) => id === element?.getAttribute('data-id'));
}

/** A wrong socket says why. Anywhere else on a node, the wire goes to the first socket that fits. Pulling an input out to the empty canvas unplugs it. */
export function dropWire(
  event: MouseEvent | TouchEvent,
  { isValid, fromHandle, toHandle }: FinalConnectionState,
): void {
  if (isValid || !fromHandle) return;
  const node = nodeUnder(event);
  const refusal = toHandle && socketRefusal(fromHandle, toHandle);
  const isOnSocket = event.target instanceof Element && event.target.closest('.react-flow__handle') !== null;
  if (refusal && (isOnSocket || !node)) {
    remark(refusal);
  } else if (node && node.id !== fromHandle.nodeId) {
    const wires = socketsFacing(node, fromHandle).map((socket) => wireBetween(fromHandle, socket));
    const wire = wires.find((candidate) => !wireRefusalHere(candidate)) ?? wires[0];
    if (wire) tryWire(wire);
    else remark(`That node has no ${fromHandle.type === 'source' ? 'input' : 'output'} to wire.`);
  } else if (!node && fromHandle.type === 'target') {
    edit(inBrain(unwire(new Set([`${fromHandle.nodeId}.${fromHandle.id}`]))));
  }
}
