// What an agent lets those round it know. It is kept in memories, and read from a table as of the last step.
import { read } from '../read.ts';
import { type Bool, Num } from '../scalar.ts';
import type { Field } from '../tables.ts';

export type NoticeName = Field<'notices'>;

/** A later node of a brain overrules an earlier, whenever its notice `isSo`. */
export interface Notice {
  readonly isSo: Bool;
  readonly values: Readonly<Partial<Record<NoticeName, Num>>>;
}

/** The memory that holds a notice. No id has a space, so no node has a memory of this name. */
export function noticeMemory(name: NoticeName): string {
  return `own notice.${name}`;
}

/** The code of the state of its brain's outermost States node. */
export const OWN_STATE = 'own mind.state';

/** A memory of any agent, as of the last step. It is zero for one whose brain has no such memory. */
export function overhear(memory: string, row: Num): Num {
  return new Num({ op: 'overheard', name: memory, args: [row.term] });
}

export function readNotice(name: NoticeName, row: Num): Num {
  return read('notices', name, row);
}
