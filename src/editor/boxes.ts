import type { Rect } from '@xyflow/react';
import { commentKey, NOTE_WIDTH } from '../graph/comment-edits.ts';
import type { Brain, Note } from '../graph/project.ts';
import { nodeSize } from './node-rows.ts';

/** A note's height is known only once it is drawn. These estimate it. */
const NOTE_PADDING = 16;
const LINE_HEIGHT = 18;
const LETTER_WIDTH = 6.8;

function noteHeight({ text, width = NOTE_WIDTH }: Note): number {
  const linesOf = (paragraph: string): number =>
    Math.max(1, Math.ceil((paragraph.length * LETTER_WIDTH) / Math.max(1, width - NOTE_PADDING)));
  return NOTE_PADDING + LINE_HEIGHT * text.split('\n').reduce((lines, paragraph) => lines + linesOf(paragraph), 0);
}

/** Where each of a brain's nodes, notes and frames is on the canvas, by its key there. */
export function boxesOf({ nodes = [], notes = [], frames = [] }: Brain): Map<string, Rect> {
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

export function isFrameKey(key: string): boolean {
  return key.startsWith(commentKey('frame', ''));
}

/** A frame holds whatever is smaller than it and has its middle inside. */
export function holds(frame: Rect, { x, y, width, height }: Rect): boolean {
  const [across, down] = [x + width / 2 - frame.x, y + height / 2 - frame.y];
  return width < frame.width && across > 0 && across < frame.width && down > 0 && down < frame.height;
}
