// A game can give one agent its own place for a target, or its own points for a path. They live in memories.
import { Num } from '../scalar.ts';
import { Vec, when } from '../vector.ts';

/** No node's id has a space in it, so no node has a memory of this name. */
export function ownMemory(kind: 'target' | 'path', id: string, part: 'isOwn' | 'x' | 'y' | 'row'): string {
  return `${kind} ${id}.${part}`;
}

function recall(...name: Parameters<typeof ownMemory>): Num {
  return new Num({ op: 'memory', name: ownMemory(...name), args: [] });
}

export function ownTarget(id: string, shared: Vec): Vec {
  return when(
    recall('target', id, 'isOwn').above(0),
    new Vec(recall('target', id, 'x'), recall('target', id, 'y')),
    shared,
  );
}

/** A row of the table of paths. An agent's own come after the scene's, so none of them is 0. */
export function ownPathRow(id: string, shared: number): Num {
  return recall('path', id, 'row')
    .above(0)
    .pick(recall('path', id, 'row'), shared);
}
