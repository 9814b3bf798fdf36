import { Bool, Num } from '../expr/scalar.ts';
import type { Term } from '../expr/term.ts';
import { Vec } from '../expr/vector.ts';
import { postOrder } from '../math/post-order.ts';
import type { Origins } from '../plan/plan.ts';
import type { BuiltBrain } from './build-brain.ts';

function namedTerms(name: string, value: unknown): [string, Term][] {
  if (value instanceof Vec) return [...namedTerms(`${name} x`, value.x), ...namedTerms(`${name} y`, value.y)];
  if (value instanceof Num || value instanceof Bool) return [[name, value.term]];
  return Object.entries(value ?? {}).flatMap(([part, inner]) =>
    inner instanceof Vec || inner instanceof Num || inner instanceof Bool ? namedTerms(`${name} ${part}`, inner) : [],
  );
}

/** `merged` says what became of each term when the program was made. */
export function originsIn({ nodes }: BuiltBrain, merged: ReadonlyMap<Term, Term>): Origins {
  const origins = new Map<Term, string>();
  const words = new Map<Term, string[]>();
  const seen = new Set<Term>();
  const mergedOf = (term: Term): Term => merged.get(term) ?? term;
  let mover = '';
  for (const { node, definition, outputs, state } of nodes.values()) {
    const memories = [...state.updates].map(([name, value]) => [name.slice(node.id.length + 1), value] as const);
    const named = [...Object.entries(outputs), ...memories].flatMap(([name, value]) => namedTerms(name, value));
    const roots = named.map(([, term]) => term);
    for (const term of postOrder(roots, (inner): readonly Term[] => (seen.has(inner) ? [] : inner.args))) {
      seen.add(term);
      if (!origins.has(mergedOf(term))) origins.set(mergedOf(term), node.id);
    }
    for (const [name, term] of named) if (!words.has(mergedOf(term))) words.set(mergedOf(term), [node.id, name]);
    if (definition.role === 'mover') mover = node.id;
  }
  return { order: [...nodes.keys()], nodes: origins, mover, words };
}
