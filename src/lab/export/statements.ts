// What the readable printer needs to know about a program's statements.
import type { Statement } from '../../compiler/program.ts';
import type { Term } from '../../expr/term.ts';

export type Block = readonly Statement[];

export function resultsOf(statement: Statement): readonly Term[] {
  return statement.kind === 'loop' ? statement.pass.reductions : [statement.term];
}

/** Calls `use` for each use of a term, with the block in which it is used. */
export function forEachUse(statement: Statement, home: Block, use: (term: Term, block: Block) => void): void {
  if (statement.kind === 'assign') {
    for (const arg of statement.term.args) use(arg, home);
    return;
  }
  const inner =
    statement.kind === 'loop' ? [statement.test, statement.body] : [statement.whenTrue, statement.whenFalse];
  const [first = home, second = home] = inner;
  if (statement.kind === 'branch') {
    for (const [index, arg] of statement.term.args.entries()) use(arg, [home, first, second][index]!);
  } else {
    use(statement.pass.reach, home);
    use(statement.pass.where, first);
    for (const { args } of statement.pass.reductions) use(args[2], second);
  }
  for (const block of inner) for (const nested of block) forEachUse(nested, block, use);
}

/** The statements node by node, as far as what each needs allows. `rankOf` is the place of a term's node. */
export function byNode(block: Block, rankOf: (term: Term) => number): Statement[] {
  const ranks = new Map<Term, number>();
  const ranked = block.map((statement) => {
    let rank = resultsOf(statement).reduce((least, term) => Math.min(least, rankOf(term)), Infinity);
    forEachUse(statement, block, (term) => {
      rank = Math.max(rank, ranks.get(term) ?? 0);
    });
    for (const term of resultsOf(statement)) ranks.set(term, rank);
    return { statement, rank };
  });
  return ranked.sort((first, second) => first.rank - second.rank).map(({ statement }) => statement);
}

export function booleansIn(terms: readonly Term[]): Set<Term> {
  const booleans = new Set<Term>();
  for (const term of terms) {
    const isTest = ['less', 'atMost', 'equal', 'and', 'not'].includes(term.op);
    const isLiteral = term.op === 'literal' && typeof term.value === 'boolean';
    if (isTest || isLiteral || (term.op === 'select' && booleans.has(term.args[1]!))) booleans.add(term);
  }
  return booleans;
}
