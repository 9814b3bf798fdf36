// The form that every back end prints: scalar steps, branches, and loops over sensed sets.
import { type ConstantAddress, type Reduction, type Source, sourcesOf, type Term, termsOf } from '../expr/term.ts';
import { type MergeOptions, mergeCommonSubexpressions } from './passes/common-subexpressions.ts';
import { rootsOf, type Write } from './writes.ts';

/** Reductions over one set that do not need one another, and so share a search. */
export interface Pass {
  readonly op: 'pass';
  readonly source: Source;
  readonly reach: Term;
  readonly where: Term;
  readonly reductions: Reduction[];
}

/** Selects with one condition that do not need one another, as for a vector's x and y, and so share a branch. */
export interface Choice {
  readonly op: 'choice';
  readonly condition: Term;
  readonly selects: Term[];
}

/** Some steps, and then a condition without which an item is passed over. */
export interface Guard {
  readonly steps: readonly Statement[];
  readonly condition: Term;
}

export type Statement =
  | { readonly kind: 'assign'; readonly term: Term }
  /** A choice whose alternatives need steps of their own. */
  | {
      readonly kind: 'branch';
      readonly choice: Choice;
      readonly whenTrue: readonly Statement[];
      readonly whenFalse: readonly Statement[];
    }
  /** For each item found: if it gets past the guards, which make up the pass's `where`, run `body` and feed the reductions. */
  | {
      readonly kind: 'loop';
      readonly pass: Pass;
      readonly guards: readonly Guard[];
      readonly body: readonly Statement[];
    };

/** What a routine works out and writes. No two of its terms are equal. */
export interface Program {
  readonly writes: readonly Write[];
  /** Every term, each after its arguments. */
  readonly terms: readonly Term[];
  readonly constants: readonly ConstantAddress[];
  readonly memories: readonly string[];
  /** The memories of other agents that it reads. */
  readonly overheard: readonly string[];
  readonly sources: readonly Source[];
}

/** A program in the order in which it runs. Each state may have its own copy of a term. */
export interface Schedule extends Program {
  /** Runs once for a group. */
  readonly shared: readonly Statement[];
  /** Runs for each agent, before its writes. */
  readonly body: readonly Statement[];
  /** For a term that was copied into a state's branch, the one of the program that it stands for. */
  readonly originals: ReadonlyMap<Term, Term>;
  /** The selects that carry results out of a state's branch. They are never used while it is not active. */
  readonly exits: ReadonlySet<Term>;
}

/** Whatever the writes do not need is left out. */
export function programOf(rawWrites: readonly Write[], options?: MergeOptions): Program {
  const writes = mergeCommonSubexpressions(rawWrites, options);
  const terms = termsOf(rootsOf(writes));
  const written = writes.flatMap(({ to }) => ('memory' in to ? [to.memory] : []));
  const recalled = terms.filter((term) => term.op === 'memory').map(({ name }) => name);
  return {
    writes,
    terms,
    constants: terms.filter((term) => term.op === 'constant').map(({ address }) => address),
    memories: [...new Set([...written, ...recalled])],
    overheard: [...new Set(terms.flatMap((term) => (term.op === 'overheard' ? term.name : [])))],
    sources: [...new Set(terms.flatMap(sourcesOf))],
  };
}

/** The same program with each call written out in full. Its constants, memories and sources keep their places. */
export function inlined(program: Program): Program {
  if (!program.terms.some(({ op }) => op === 'call')) return program;
  const { writes, terms } = programOf(program.writes, { inlinesCalls: true });
  return { ...program, writes, terms };
}

/** What a probe writes to a tap: a number, or one for each row of a set. */
export type Tapped = number | Map<number, number>;
