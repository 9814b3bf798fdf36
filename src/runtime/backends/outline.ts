// Gives the branches of states functions of their own, so that a brain with many states can still be one small loop.

import type { Term } from '../../expr/term.ts';
import type { Schedule, Statement } from '../../plan/program.ts';
import { type Block, blocksIn, forEachUse, resultsOf } from '../../plan/statements.ts';
import { LARGEST_WHOLE } from './split.ts';

export interface Outline {
  /** The statements whose first branch is a function. */
  readonly calls: ReadonlySet<Statement>;
  /** The terms that pass between functions, with every exit of a state, which then needs no value while it is idle. */
  readonly spilled: ReadonlySet<Term>;
}

/** A block's statements, and all that are nested in them. */
function statementsIn(block: Block): Statement[] {
  return block.flatMap((statement) => [statement, ...blocksIn(statement).flatMap(statementsIn)]);
}

function sizeOf(block: Block): number {
  return statementsIn(block).flatMap(resultsOf).length;
}

/** The largest go first, since a call costs them least. Undefined if that is not enough to make every function small. */
export function outlineStates({ shared, body, exits }: Schedule): Outline | undefined {
  const sized = statementsIn(body)
    .flatMap((statement) =>
      statement.kind === 'branch' && statement.choice.selects.some((term) => exits.has(term)) ? [statement] : [],
    )
    .map((statement) => ({ statement, size: sizeOf(statement.whenTrue) }))
    .filter(({ size }) => size <= LARGEST_WHOLE)
    .sort((one, other) => other.size - one.size);
  const [calls, moved, spilled] = [new Set<Statement>(), new Set<Statement>(), new Set(exits)];
  let size = sizeOf(shared) + sizeOf(body);
  for (const { statement, size: saved } of sized) {
    if (size <= LARGEST_WHOLE || moved.has(statement)) continue;
    const inside = statementsIn(statement.whenTrue);
    const own = new Set(inside.flatMap(resultsOf));
    for (const inner of inside) moved.add(inner);
    forEachUse(statement, body, (term, block) => block !== body && !own.has(term) && spilled.add(term));
    calls.add(statement);
    size -= saved;
  }
  return size <= LARGEST_WHOLE ? { calls, spilled } : undefined;
}
