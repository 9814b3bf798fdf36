import type { Source, Subroutine, Term } from '../../expr/term.ts';
import { isKernelCall, isReduction, termsOf } from '../../expr/term.ts';
import { rootsOf, type Write, withRoots } from '../writes.ts';

/** What tells a term from others with the same operator and arguments. */
function detailOf(term: Term): string {
  switch (term.op) {
    case 'constant':
      return `${term.address.node} ${term.address.input} ${term.address.within}`;
    case 'row':
      return term.of;
    case 'read':
      return `${term.table} ${term.field}`;
    case 'memory':
    case 'overheard':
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
      return isKernelCall(term) ? JSON.stringify(term.searched) : '';
  }
}

/** A simpler term for a choice that is already made. */
function decided(op: Term['op'], [condition, first, second]: readonly Term[]): Term | undefined {
  if (condition?.op !== 'literal') return undefined;
  if (op === 'select' || op === 'during') return condition.value ? first : second;
  if (op === 'and') return condition.value ? first : condition;
  return undefined;
}

export interface MergeOptions {
  /** This map is filled with what became of each term. */
  readonly merged?: Map<Term, Term>;
  readonly inlinesCalls?: boolean;
}

class Merger {
  private readonly inlinesCalls: boolean;
  private readonly literals = new Map<unknown, Term>();
  private readonly byKey = new Map<string, Term>();
  private readonly numbers = new Map<Term, number>();
  private readonly sources = new Map<string, Source>();
  private readonly bodies = new Map<Subroutine, Term[]>();

  constructor(inlinesCalls: boolean) {
    this.inlinesCalls = inlinesCalls;
  }

  /** `args` stand in for the term's own, and have been merged. */
  merge(term: Term, args: readonly Term[]): Term {
    if (term.op === 'literal') {
      if (!this.literals.has(term.value)) this.literals.set(term.value, term);
      return this.literals.get(term.value) ?? term;
    }
    const simpler = decided(term.op, args);
    if (simpler) return simpler;
    const detail = detailOf(term);
    const key = this.keyOf(term.op, detail, args);
    const merged = this.byKey.get(key) ?? this.fresh(term, detail, args);
    this.byKey.set(key, merged);
    return merged;
  }

  private keyOf(op: string, detail: string, args: readonly Term[]): string {
    let key = `${op} ${detail}`;
    for (const arg of args) key += ` ${this.numberOf(arg)}`;
    return key;
  }

  private numberOf(term: Term): number {
    const number = this.numbers.get(term) ?? this.numbers.size;
    this.numbers.set(term, number);
    return number;
  }

  private fresh(term: Term, detail: string, args: readonly Term[]): Term {
    if (term.op === 'call' && this.inlinesCalls) return this.writtenOut(term.subroutine, args);
    if (detail === '') return { op: term.op, args } as Term;
    if (isKernelCall(term)) return { ...term, args, searched: term.searched.map((one) => this.sourceLike(one)) };
    return { ...term, args, ...(isReduction(term) && { source: this.sourceLike(term.source) }) } as Term;
  }

  private sourceLike(source: Source): Source {
    const key = JSON.stringify(source);
    const first = this.sources.get(key) ?? source;
    this.sources.set(key, first);
    return first;
  }

  private writtenOut(subroutine: Subroutine, given: readonly Term[]): Term {
    const { parameters, result } = subroutine;
    const body = this.bodies.get(subroutine) ?? termsOf([result]);
    this.bodies.set(subroutine, body);
    const copies = new Map<Term, Term>();
    const copyOf = (term: Term): Term => copies.get(term) ?? term;
    for (const term of body)
      copies.set(
        term,
        term.op === 'argument'
          ? (given[parameters.indexOf(term.name)] ?? term)
          : this.merge(term, term.args.map(copyOf)),
      );
    return copyOf(result);
  }
}

/** Makes equal terms one object, so that each is computed once, and equal sources too. */
export function mergeCommonSubexpressions(
  writes: readonly Write[],
  { merged = new Map(), inlinesCalls = false }: MergeOptions = {},
): Write[] {
  const merger = new Merger(inlinesCalls);
  const mergedOf = (term: Term): Term => merged.get(term) ?? term;
  for (const term of termsOf(rootsOf(writes))) merged.set(term, merger.merge(term, term.args.map(mergedOf)));
  return withRoots(writes, mergedOf);
}
