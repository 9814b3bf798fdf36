// V8 leaves a function of more than about 60 KB of bytecode unoptimised, so a large program is cut into parts.
import type { Term } from '../../expr/term.ts';
import type { Schedule, Statement } from '../../plan/program.ts';
import { type Block, forEachUse, resultsOf } from '../../plan/statements.ts';
import { rootsOf } from '../../plan/writes.ts';

export interface Split {
  /** Those that run once a group, and those that run for each agent. */
  readonly shared: readonly Block[];
  readonly body: readonly Block[];
  /** Whether a term must outlive its part, or is in one so large that its variables would overflow the stack. */
  isSpilled(term: Term): boolean;
}

/** In terms. */
export const LARGEST_WHOLE = 2000;
/** In uses of terms, of which there are about two for each. */
const PART_SIZE = 2000;
const LARGEST_WITH_LOCALS = 10_000;

export function splitProgram({ shared, body, writes }: Schedule): Split {
  const spilled = new Set<Term>(rootsOf(writes));
  const homes = new Map<Term, Block>();
  const cut = (statements: Block): Block[] => {
    const parts: Statement[][] = [];
    let size = Infinity;
    for (const statement of statements) {
      const used: Term[] = [];
      forEachUse(statement, statements, (term) => used.push(term));
      size += 1 + used.length;
      if (size > PART_SIZE) {
        parts.push([]);
        size = 1 + used.length;
      }
      const part = parts.at(-1) ?? [];
      part.push(statement);
      for (const term of used)
        if ((homes.get(term) ?? part) !== part || used.length > LARGEST_WITH_LOCALS) spilled.add(term);
      for (const term of resultsOf(statement)) homes.set(term, part);
    }
    return parts;
  };
  return { shared: cut(shared), body: cut(body), isSpilled: (term) => spilled.has(term) };
}
