// Notes and frames: the comments of a brain's graph.

import type { Vector } from '../../math/vector.ts';
import { isVector, withValueAt } from '../../values/json.ts';
import { freshId, idSupply } from '../model/ids.ts';
import type { Brain, Frame, Note } from '../model/project.ts';

export type CommentKind = 'note' | 'frame';

export const NOTE_WIDTH = 220;
export const FRAME_SIZE: Vector = [320, 220];

/** Names a comment among a brain's nodes. No node's id has a colon. */
export function commentKey(kind: CommentKind, id: string): string {
  return `${kind}:${id}`;
}

/** Gives the brain with the comment, and the comment's key. */
export function addComment(
  brain: Brain,
  kind: CommentKind,
  place: Pick<Note, 'position'> & Partial<Frame>,
): [Brain, string] {
  const list = brain[`${kind}s`] ?? [];
  const id = freshId(kind, list);
  const blank = kind === 'note' ? { text: '' } : { size: FRAME_SIZE, title: 'Frame' };
  return [{ ...brain, [`${kind}s`]: [...list, { id, ...blank, ...place }] }, commentKey(kind, id)];
}

export function shifted<Item extends { position?: Vector }>(item: Item, [across, down]: Vector): Item {
  const [x, y] = isVector(item.position) ? item.position : [0, 0];
  return { ...item, position: [Math.round(x + across), Math.round(y + down)] };
}

/** Gives the brain with copies of another's comments, and their keys. */
export function withCommentsOf(source: Brain, into: Brain, shift: Vector): { brain: Brain; keys: string[] } {
  const keys: string[] = [];
  let brain = into;
  for (const kind of ['note', 'frame'] as const) {
    const [present = [], offered = []] = [into[`${kind}s`], source[`${kind}s`]];
    const idFor = idSupply(present);
    const copies = offered.map((comment) => shifted({ ...comment, id: idFor(comment.id) }, shift));
    if (copies.length > 0) brain = { ...brain, [`${kind}s`]: [...present, ...copies] };
    for (const { id } of copies) keys.push(commentKey(kind, id));
  }
  return { brain, keys };
}

/** Changes every comment. One that is changed to undefined is removed. */
function mapComments(
  brain: Brain,
  change: <Item extends Note | Frame>(item: Item, key: string) => Item | undefined,
): Brain {
  const changed = <Item extends Note | Frame>(kind: CommentKind, items: readonly Item[] = []): Item[] | undefined => {
    const kept = items.flatMap((item) => change(item, commentKey(kind, item.id)) ?? []);
    return kept.length > 0 ? kept : undefined;
  };
  return withValueAt(
    withValueAt(brain, ['notes'], changed('note', brain.notes)),
    ['frames'],
    changed('frame', brain.frames),
  );
}

export function updateComment(brain: Brain, key: string, fields: Partial<Note & Frame>): Brain {
  return mapComments(brain, (item, itemKey) => (itemKey === key ? { ...item, ...fields } : item));
}

export function moveComments(brain: Brain, positions: ReadonlyMap<string, Vector>): Brain {
  return mapComments(brain, (item, key) => (positions.has(key) ? { ...item, position: positions.get(key) } : item));
}

export function removeComments(brain: Brain, keys: ReadonlySet<string>): Brain {
  return mapComments(brain, (item, key) => (keys.has(key) ? undefined : item));
}
