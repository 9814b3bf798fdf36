// Which node each term of a program comes from, for names and comments.

import { commentText } from '../export/names.ts';
import { Bool, Num } from '../expr/scalar.ts';
import type { Term } from '../expr/term.ts';
import { Vec } from '../expr/vector.ts';
import { postOrder } from '../math/post-order.ts';
import { definitionOf, roleOf } from '../nodes/catalogue.ts';
import type { BuiltBrain } from './build-brain.ts';

export interface Origin {
  readonly id: string;
  readonly rank: number;
  readonly comment?: string;
}

export interface Origins {
  of(term: Term): Origin;
  /** The words that name a term, if it is a node's output or memory. */
  wordsFor(term: Term): readonly string[] | undefined;
}

function namedTerms(name: string, value: unknown): [string, Term][] {
  if (value instanceof Vec) return [...namedTerms(`${name} x`, value.x), ...namedTerms(`${name} y`, value.y)];
  if (value instanceof Num || value instanceof Bool) return [[name, value.term]];
  return Object.entries(value ?? {}).flatMap(([part, inner]) =>
    inner instanceof Vec || inner instanceof Num || inner instanceof Bool ? namedTerms(`${name} ${part}`, inner) : [],
  );
}

/** `shared` says what became of each term when the program was made. */
export function originsIn({ nodes }: BuiltBrain, shared: ReadonlyMap<Term, Term>): Origins {
  const origins = new Map<Term, Origin>();
  const words = new Map<Term, string[]>();
  const seen = new Set<Term>();
  let last: Origin = { id: 'mover', rank: 0 };
  for (const [rank, { node, outputs, state }] of [...nodes.values()].entries()) {
    const title = definitionOf(node)?.title ?? node.type;
    const origin = {
      id: node.id,
      rank,
      comment: commentText(`${title} (${node.id})${node.label ? `: ${node.label}` : ''}`),
    };
    const memories = [...state.updates].map(([name, value]) => [name.slice(node.id.length + 1), value] as const);
    const named = [...Object.entries(outputs), ...memories].flatMap(([name, value]) => namedTerms(name, value));
    const roots = named.map(([, term]) => term);
    for (const term of postOrder(roots, (inner): readonly Term[] => (seen.has(inner) ? [] : inner.args))) {
      seen.add(term);
      if (!origins.has(shared.get(term) ?? term)) origins.set(shared.get(term) ?? term, origin);
    }
    for (const [name, term] of named)
      if (!words.has(shared.get(term) ?? term)) words.set(shared.get(term) ?? term, [node.id, name]);
    if (roleOf(node) === 'mover') last = { ...origin, rank: nodes.size };
  }
  return { of: (term) => origins.get(term) ?? last, wordsFor: (term) => words.get(term) };
}

/** For a program that is not a brain's. */
export function oneOrigin(id: string): Origins {
  const origin = { id, rank: 0 };
  return { of: () => origin, wordsFor: () => undefined };
}
