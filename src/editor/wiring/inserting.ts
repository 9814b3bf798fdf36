// Dropping a loose node on a wire puts it into that wire.
import type { Rect } from '@xyflow/react';
import { insertInWire } from '../../graph/edit/wire-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain } from '../../graph/model/project.ts';
import { type Wire, wiresInto } from '../../graph/model/wires.ts';
import { wireId } from '../cards/sockets.ts';
import { boxesOf } from '../placing/boxes.ts';
import { makeRoom } from '../placing/make-room.ts';
import { boundsOf, contains, overlap } from '../placing/rects.ts';
import { wireElement } from './wire-line.tsx';

const SAMPLES = 24;

/** How near the drawn wire comes to the box's middle, or Infinity if it misses the box. */
function distanceWithin(box: Rect, wire: Wire): number {
  const path = wireElement(wireId(wire))?.querySelector('path');
  if (!path) return Infinity;
  const length = path.getTotalLength();
  return Array.from({ length: SAMPLES + 1 }, (_, index) => path.getPointAtLength((length * index) / SAMPLES))
    .filter(({ x, y }) => contains(box, { x, y, width: 0, height: 0 }))
    .reduce(
      (least, { x, y }) => Math.min(least, Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2)),
      Infinity,
    );
}

/** The wire that this node would go into, if it were dropped there. A node that has wires of its own goes into none. */
export function wireUnder(brain: Brain, id: string, box: Rect): Wire | undefined {
  const wires = BrainGraph.of(brain).nodes.flatMap(wiresInto);
  if (wires.some(({ from, to }) => from.node === id || to.node === id)) return undefined;
  const boxes = boxesOf(brain);
  const spanOf = ({ from, to }: Wire): Rect => boundsOf([from, to].flatMap(({ node }) => boxes.get(node) ?? []));
  return wires
    .filter((wire) => overlap(spanOf(wire), box))
    .map((wire) => ({ wire, distance: distanceWithin(box, wire) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((first, second) => first.distance - second.distance)
    .find(({ wire }) => insertInWire(brain, id, wire))?.wire;
}

export function insertedIn(brain: Brain, id: string, wire: Wire): Brain {
  return makeRoom(brain, insertInWire(brain, id, wire) ?? brain, new Set([id]));
}
