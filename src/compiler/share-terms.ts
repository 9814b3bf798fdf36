import { postOrder } from '../expr/post-order.ts';
import type { Source, Term } from '../expr/term.ts';
import type { Write } from './program.ts';

/** What tells a term from others with the same operator and arguments. */
function detailOf(term: Term): string {
  switch (term.op) {
    case 'literal':
      return String(term.value);
    case 'constant':
      return `${term.address.node} ${term.address.input} ${term.address.within}`;
    case 'row':
      return term.of;
    case 'read':
      return `${term.table} ${term.field}`;
    case 'memory':
    case 'argument':
      return term.name;
    case 'call':
      return term.subroutine.name;
    case 'sum':
    case 'least':
    case 'nearest':
    case 'list':
      return JSON.stringify(term.source);
    default:
      return '';
  }
}

/** A simpler term for a choice that is already made. */
function decided(op: Term['op'], [condition, first, second]: readonly Term[]): Term | undefined {
  if (condition?.op !== 'literal') return undefined;
  if (op === 'select') return condition.value ? first : second;
  if (op === 'and') return condition.value ? first : condition;
  return undefined;
}

export interface Sharing {
  /** Is told what became of each term. */
  readonly shared?: Map<Term, Term>;
  /** Otherwise each call is written out in full. */
  readonly keepsCalls?: boolean;
}

/** Makes equal terms one object, so that each is computed once, and equal sources too. */
export function shareTerms(writes: readonly Write[], { shared = new Map(), keepsCalls }: Sharing = {}): Write[] {
  const byKey = new Map<string, Term>();
  const numbers = new Map<Term, number>();
  const sources = new Map<string, Source>();
  const sharedOf = (term: Term): Term => shared.get(term) ?? term;

  const share = (term: Term, args: readonly Term[]): Term => {
    const detail = detailOf(term);
    const key = `${term.op} ${detail} ${args.map((arg) => numbers.get(arg))}`;
    const known = byKey.get(key);
    if (known) return known;
    if ('source' in term && !sources.has(detail)) sources.set(detail, term.source);
    const fresh = { ...term, args, ...('source' in term && { source: sources.get(detail) }) } as Term;
    byKey.set(key, fresh);
    numbers.set(fresh, numbers.size);
    return fresh;
  };

  const roots = writes.map(({ value }) => value);
  const partsOf = (term: Term): readonly Term[] => (term.op === 'call' && !keepsCalls ? [term.inlined] : term.args);
  for (const term of postOrder(roots, partsOf)) {
    const args = partsOf(term).map(sharedOf);
    if (term.op === 'call' && !keepsCalls) shared.set(term, sharedOf(term.inlined));
    else shared.set(term, decided(term.op, args) ?? share(term, args));
  }
  return writes.map(({ to, value }) => ({ to, value: sharedOf(value) }));
}
