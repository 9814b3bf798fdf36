// A drag of nodes, from its first move to the one edit that ends it.

import type { OnNodesChange } from '@xyflow/react';
import type { Brain } from '../../graph/model/project.ts';
import { edit } from '../../state/document.ts';
import { inBrain, keepInView } from '../../state/focus.ts';
import type { Point } from '../../ui/point.ts';
import { movedSince } from '../actions/graph-actions.ts';
import { boxesOf, isFrameKey, withPlaces } from '../placing/boxes.ts';
import { heldBy } from '../placing/frames.ts';
import { aimAt, aimedWire } from '../wiring/aim.ts';
import { insertedIn, wireUnder } from '../wiring/inserting.ts';
import type { FlowNode } from './flow-elements.ts';

export type NodeChanges = Parameters<OnNodesChange<FlowNode>>[0];

/** A frame takes what it holds along. */
export function addCarried(changes: NodeChanges, brain: Brain): void {
  const moves = changes.getByType('position');
  const boxes = boxesOf(brain);
  const moved = new Set(moves.map(({ id }) => id));
  for (const { id: frameKey, position, dragging } of moves.filter(({ id }) => isFrameKey(id))) {
    const frame = boxes.get(frameKey);
    for (const id of heldBy(brain, frameKey)) {
      const box = boxes.get(id);
      if (!frame || !box || !position || moved.has(id)) continue;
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

/** Lights the wire that a lone dragged node would go into. */
export function aimDraggedNode(changes: NodeChanges, brain: Brain): void {
  const [move, ...others] = changes.getByType('position');
  const box = move && boxesOf(brain).get(move.id);
  if (box && move.dragging && others.length === 0) aimAt(wireUnder(brain, move.id, { ...box, ...move.position }));
}

export function recordDrops(changes: NodeChanges, before: Brain): void {
  const dropped = new Map<string, Point>();
  for (const { id, position, dragging } of changes.getByType('position')) {
    if (position && !dragging) dropped.set(id, position);
  }
  const [id] = dropped.keys();
  if (id === undefined) return;
  const wire = aimedWire();
  aimAt(undefined);
  edit(inBrain((brain) => (wire ? insertedIn(withPlaces(brain, dropped), id, wire) : withPlaces(brain, dropped))));
  if (wire) keepInView(...movedSince(before));
}
