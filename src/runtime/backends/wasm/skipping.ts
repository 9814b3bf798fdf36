// With two lanes, a branch spares work only when neither needs it, and the processor often guesses that wrongly.

import type { Term } from '../../../expr/term.ts';
import { isKernelCall } from '../../../expr/term.ts';
import type { Statement } from '../../../plan/program.ts';

/** Roughly, in additions. A search or a kernel must not even run for a lane that does not need it. */
const COSTS: Partial<Record<Term['op'], number>> = {
  divide: 4,
  sqrt: 5,
  hash: 20,
  legAt: Infinity,
};
const BLEND = 3;
const WRONG_GUESS = 12;

function costOf(statements: readonly Statement[]): number {
  return statements.reduce((total, statement) => {
    if (statement.kind === 'loop') return Infinity;
    if (statement.kind === 'assign')
      return isKernelCall(statement.term) ? Infinity : total + (COSTS[statement.term.op] ?? 1);
    return total + BLEND * statement.choice.selects.length + costOf(statement.whenTrue) + costOf(statement.whenFalse);
  }, 0);
}

export function isWorthSkipping(statements: readonly Statement[]): boolean {
  return costOf(statements) > WRONG_GUESS;
}
