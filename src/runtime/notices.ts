// Copies what agents have announced from their memories into the table, so that every think of a step reads the same.
import { noticeMemory } from '../expr/notices.ts';
import { fieldsOf } from '../expr/tables.ts';
import { grown } from '../kernels/subset.ts';
import type { World } from './world.ts';

const NOTICES = fieldsOf('notices').map((name) => ({ name, memory: noticeMemory(name) }));

/** Every brain that reads notices gives some too. */
export function givesNotices(memories: ReadonlyMap<string, unknown>): boolean {
  return NOTICES.some(({ memory }) => memories.has(memory));
}

export function postNotices({ tables: { notices, agents }, groups }: World): void {
  for (const { name, memory } of NOTICES) {
    const column = grown(notices[name], agents.x.length);
    notices[name] = column;
    for (const { memories, first, end } of groups) {
      const values = memories.get(memory);
      if (values) column.set(values, first);
      else column.fill(0, first, end);
    }
  }
}
