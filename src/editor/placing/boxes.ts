import type { Rect } from '@xyflow/react';
import { moveNodes } from '../../graph/edit/brain-edits.ts';
import { commentKey, moveComments, NOTE_WIDTH } from '../../graph/edit/comment-edits.ts';
import type { Brain, Note } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import type { Point } from '../../ui/point.ts';
import { nodeSize } from '../cards/node-rows.ts';

/** A note's height is known only once it is drawn. These estimate it. */
const NOTE_PADDING = 16;
const LINE_HEIGHT = 18;
const LETTER_WIDTH = 6.8;

function noteHeight({ text, width = NOTE_WIDTH }: Note): number {
  const linesOf = (paragraph: string): number =>
    Math.max(1, Math.ceil((paragraph.length * LETTER_WIDTH) / Math.max(1, width - NOTE_PADDING)));
  return NOTE_PADDING + LINE_HEIGHT * text.split('\n').reduce((lines, paragraph) => lines + linesOf(paragraph), 0);
}

function measure({ nodes = [], notes = [], frames = [] }: Brain): Map<string, Rect> {
  const boxes = new Map<string, Rect>();
  for (const { id, position, size } of frames) {
    boxes.set(commentKey('frame', id), { x: position[0], y: position[1], width: size[0], height: size[1] });
  }
  for (const note of notes) {
    const [x, y] = note.position;
    boxes.set(commentKey('note', note.id), { x, y, width: note.width ?? NOTE_WIDTH, height: noteHeight(note) });
  }
  for (const node of nodes) {
    const [x, y] = node.position ?? [0, 0];
    boxes.set(node.id, { x, y, ...nodeSize(node) });
  }
  return boxes;
}

const measured = new WeakMap<Brain, ReadonlyMap<string, Rect>>();

/** Where each of a brain's nodes, notes and frames is on the canvas, by its key there. */
export function boxesOf(brain: Brain): ReadonlyMap<string, Rect> {
  const boxes = measured.get(brain) ?? measure(brain);
  measured.set(brain, boxes);
  return boxes;
}

export function isFrameKey(key: string): boolean {
  return key.startsWith(commentKey('frame', ''));
}

/** Moves nodes and comments alike, by their keys, to whole units. */
export function withPlaces(brain: Brain, places: ReadonlyMap<string, Point>): Brain {
  const positions = new Map(
    Array.from(places, ([key, { x, y }]): [string, Vector] => [key, [Math.round(x), Math.round(y)]]),
  );
  return moveComments(moveNodes(brain, positions), positions);
}
