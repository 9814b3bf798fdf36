import type { Term } from '../../expr/term.ts';
import type { Statement } from '../../plan/program.ts';
import { type Block, forEachUse, resultsOf } from '../../plan/statements.ts';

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
