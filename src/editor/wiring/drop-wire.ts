// What happens to a wire that is let go.

import type { FinalConnectionState } from '@xyflow/react';
import { isWired } from '../../graph/edit/brain-edits.ts';
import { cutWire } from '../../graph/edit/wire-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { GraphNode } from '../../graph/model/project.ts';
import type { Wire } from '../../graph/model/wires.ts';
import { roleOf } from '../../nodes/catalogue.ts';
import { edit } from '../../state/document.ts';
import { currentBrain, inBrain } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { pointOf } from '../../ui/point.ts';
import { wireOf } from '../cards/sockets.ts';
import { type End, wiresBetween } from './fitting.ts';
import { tryWire, wireRefusalHere } from './wire-actions.ts';
import { searchForFit } from './wire-search.ts';

interface Socket {
  readonly nodeId: string;
  readonly id?: string | null;
  readonly type: 'source' | 'target';
}

function wireBetween(first: Socket, second: Socket): Wire {
  const [source, target] = first.type === 'source' ? [first, second] : [second, first];
  return wireOf({ source: source.nodeId, sourceHandle: source.id, target: target.nodeId, targetHandle: target.id });
}

function endAt(socket: Socket): End {
  const { from, to } = wireBetween(socket, socket);
  return socket.type === 'source' ? from : to;
}

/** Why these two sockets cannot be joined, if they cannot. */
export function socketRefusal(first: Socket, second: Socket): string | undefined {
  if (first.nodeId === second.nodeId && first.id === second.id && first.type === second.type) return undefined;
  if (first.type === second.type) return 'A wire joins an output, on the right of a node, to an input, on the left.';
  return wireRefusalHere(wireBetween(first, second));
}

function dropOnNode(end: End, node: GraphNode, pickedUp: Wire | undefined): void {
  const wires = wiresBetween(end, node);
  const wire = wires.find((candidate) => !wireRefusalHere(candidate)) ?? wires[0];
  const isTaken =
    wire &&
    'output' in end &&
    roleOf(node) !== 'mover' &&
    isWired(node, wire.to.input) &&
    node.id !== pickedUp?.to.node &&
    !wireRefusalHere(wire);
  if (isTaken) remark('That input has a wire. To replace it, drop this one on the socket itself.');
  else if (wire) tryWire(wire, pickedUp);
  else remark(`That node has no ${'output' in end ? 'input' : 'output'} to wire.`);
}

/**
 * A wrong socket says why. Anywhere else on a node, the wire goes to the first socket that fits. On the empty canvas a
 * new wire offers the nodes that fit, and one that was picked up is removed.
 */
export function dropWire(
  event: MouseEvent | TouchEvent,
  { isValid, fromHandle, toHandle }: FinalConnectionState,
  pickedUp: Wire | undefined,
): void {
  const brain = currentBrain();
  if (!brain || !fromHandle) return;
  const at = pointOf(event);
  const under = document.elementFromPoint(at.x, at.y);
  const node = BrainGraph.of(brain).node(under?.closest('.react-flow__node')?.getAttribute('data-id') ?? '');
  const refusal = toHandle && socketRefusal(fromHandle, toHandle);
  if (isValid && toHandle) tryWire(wireBetween(fromHandle, toHandle), pickedUp);
  else if (refusal && (under?.closest('.socket') || !node)) remark(refusal);
  else if (node && node.id !== fromHandle.nodeId) dropOnNode(endAt(fromHandle), node, pickedUp);
  else if (node || !under?.closest('.react-flow')) return;
  else if (pickedUp) edit(inBrain((shown) => cutWire(shown, pickedUp)));
  else searchForFit(endAt(fromHandle), at);
}
