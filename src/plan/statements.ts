// What the printers need to know about a program's statements.

import type { Term } from '../expr/term.ts';
import type { Pass, Statement } from './program.ts';

export type Block = readonly Statement[];

export function resultsOf(statement: Statement): readonly Term[] {
  if (statement.kind === 'assign') return [statement.term];
  return statement.kind === 'loop' ? statement.pass.reductions : statement.choice.selects;
}

/** The blocks that are directly inside a statement. */
export function blocksIn(statement: Statement): Block[] {
  if (statement.kind === 'assign') return [];
  return statement.kind === 'branch'
    ? [statement.whenTrue, statement.whenFalse]
    : [...statement.guards.map(({ steps }) => steps), statement.body];
}

/** Whether a loop can look near first and then widen, which finds the nearest without visiting all that is in reach. */
export function looksNearFirst({ reductions }: Pass): boolean {
  return reductions.every(({ op }) => op === 'nearest');
}

/** Calls `use` for each use of a term, with the block in which it is used. */
export function forEachUse(statement: Statement, home: Block, use: (term: Term, block: Block) => void): void {
  if (statement.kind === 'assign') {
    for (const arg of statement.term.args) use(arg, home);
    return;
  }
  const inner = blocksIn(statement);
  if (statement.kind === 'branch') {
    for (const { args } of statement.choice.selects)
      for (const [index, arg] of args.entries()) use(arg, inner[index - 1] ?? home);
  } else {
    use(statement.pass.reach, home);
    for (const { condition, steps } of statement.guards) use(condition, steps);
    for (const { args } of statement.pass.reductions) use(args[2], statement.body);
  }
  for (const block of inner) for (const nested of block) forEachUse(nested, block, use);
}
