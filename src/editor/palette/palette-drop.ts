import type { DOMAttributes, DragEvent } from 'react';
import { addNode } from '../../graph/edit/brain-edits.ts';
import type { Brain, GraphNode } from '../../graph/model/project.ts';
import { currentBrain } from '../../state/focus.ts';
import { pointOf } from '../../ui/point.ts';
import { addEntry } from '../actions/add-actions.ts';
import { canvas } from '../canvas/canvas.ts';
import { nodeSize } from '../cards/node-rows.ts';
import { boxesOf } from '../placing/boxes.ts';
import { byHeader, type Placer } from '../placing/placers.ts';
import { aimAt } from '../wiring/aim.ts';
import { insertedIn, wireUnder } from '../wiring/inserting.ts';
import { bareNode, currentEntries } from './entries.ts';

/** A drag's data names its type in lower case, after this. Only those names can be read before the drop. */
const DATA_PREFIX = 'application/x-scurry-';

export function startPaletteDrag(type: string, { dataTransfer }: DragEvent): void {
  dataTransfer.setData(DATA_PREFIX + type.toLowerCase(), type);
}

function draggedType({ dataTransfer }: DragEvent): string | undefined {
  const lowerCase = dataTransfer.types.find((name) => name.startsWith(DATA_PREFIX))?.slice(DATA_PREFIX.length);
  return lowerCase && currentEntries().find(({ type }) => type.toLowerCase() === lowerCase)?.type;
}

function atPointer({ nativeEvent }: DragEvent): Placer {
  return byHeader(canvas().fromScreen(pointOf(nativeEvent)));
}

function intoWireBelow(brain: Brain, { id }: GraphNode): Brain {
  const box = boxesOf(brain).get(id);
  const wire = box && wireUnder(brain, id, box);
  return wire ? insertedIn(brain, id, wire) : brain;
}

/** Handlers for the canvas, which takes what is dragged from the palette. */
export const paletteDrop: Pick<DOMAttributes<HTMLElement>, 'onDragOver' | 'onDragLeave' | 'onDrop'> = {
  onDragOver(event) {
    const [type, brain] = [draggedType(event), currentBrain()];
    if (!type || !brain) return;
    event.preventDefault();
    const dragged = bareNode(type, 'the dragged node') ?? { id: 'the dragged node', type };
    const size = nodeSize(dragged);
    aimAt(wireUnder(addNode(brain, dragged), dragged.id, { ...size, ...atPointer(event)(size, brain) }));
  },
  onDragLeave: () => aimAt(undefined),
  onDrop(event) {
    const type = draggedType(event);
    aimAt(undefined);
    if (type) addEntry(type, atPointer(event), intoWireBelow);
  },
};
