// The form that every back end prints: scalar steps, branches, and loops over sensed sets.
import type { Field } from '../expr/tables.ts';
import type { ConstantAddress, Reduction, Source, Term } from '../expr/term.ts';

export type Destination = { readonly field: Field<'agents'> } | { readonly memory: string } | { readonly tap: number };

export interface Write {
  readonly to: Destination;
  readonly value: Term;
}

/** Reductions over one set that do not need one another, and so share a search. */
export interface Pass {
  readonly op: 'pass';
  readonly source: Source;
  readonly reach: Term;
  readonly where: Term;
  readonly reductions: Reduction[];
}

export type Statement =
  | { readonly kind: 'assign'; readonly term: Term }
  /** A `select` whose alternatives each need steps of their own. */
  | {
      readonly kind: 'branch';
      readonly term: Term;
      readonly whenTrue: readonly Statement[];
      readonly whenFalse: readonly Statement[];
    }
  /** For each item found: run `test`, and if the pass's `where` holds, run `body` and feed the reductions. */
  | {
      readonly kind: 'loop';
      readonly pass: Pass;
      readonly test: readonly Statement[];
      readonly body: readonly Statement[];
    };

export interface Program {
  /** Runs once for a group. */
  readonly shared: readonly Statement[];
  /** Runs for each agent, before its writes. */
  readonly body: readonly Statement[];
  readonly writes: readonly Write[];
  /** Every term, each after its arguments. */
  readonly terms: readonly Term[];
  readonly constants: readonly ConstantAddress[];
  readonly memories: readonly string[];
  readonly sources: readonly Source[];
}
