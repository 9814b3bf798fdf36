// Copies what agents have announced from their memories into the table, so that every think of a step reads the same.
import { noticeMemory } from '../expr/state/notices.ts';
import { fieldsOf } from '../expr/tables.ts';
import { grown } from '../kernels/subset.ts';
import type { World } from './world.ts';

const NOTICES = fieldsOf('notices').map((name) => ({ name, memory: noticeMemory(name) }));

/** Every brain that reads notices gives some too. */
export function givesNotices(memories: ReadonlyMap<string, unknown>): boolean {
  return NOTICES.some(({ memory }) => memories.has(memory));
}

/** One memory of every agent, by row, as of the last step. */
export interface Overheard {
  values: Float64Array;
}

function copied({ groups, tables }: World, memory: string, older: Float64Array): Float64Array {
  const column = grown(older, tables.agents.x.length);
  for (const { memories, first, end } of groups) {
    const values = memories.get(memory);
    if (values) column.set(values, first);
    else column.fill(0, first, end);
  }
  return column;
}

export function postNotices(world: World): void {
  const { notices } = world.tables;
  for (const { name, memory } of NOTICES) notices[name] = copied(world, memory, notices[name]);
}

export function postOverheard(world: World): void {
  for (const [memory, column] of world.overheard) column.values = copied(world, memory, column.values);
}

/** The world posts it from now on. It is filled at once too, since a probe may ask in the middle of a step. */
export function overheardIn(world: World, memory: string): Overheard {
  const column = world.overheard.get(memory) ?? { values: copied(world, memory, new Float64Array(0)) };
  world.overheard.set(memory, column);
  return column;
}
