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
