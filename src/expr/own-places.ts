// A game can give one agent its own place for a target, or its own points for a path. They live in memories.
import type { RouteStretch } from './route.ts';
import { Num } from './scalar.ts';
import { Vec, when } from './vector.ts';

/** No node's id has a space in it. */
export function ownMemory(kind: 'target' | 'path', id: string, part: 'isOwn' | 'x' | 'y' | 'first' | 'count'): string {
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

export function ownStretch(id: string, shared: RouteStretch): RouteStretch {
  const count = recall('path', id, 'count');
  return {
    first: count.above(0).pick(recall('path', id, 'first'), shared.first),
    count: count.above(0).pick(count, shared.count),
  };
}
