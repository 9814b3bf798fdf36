import { postOrder } from '../math/post-order.ts';
import type { TableName } from './tables.ts';

/**
 * All the arithmetic that a back end must know. Each step gives the same bits on every platform.
 * `divide` gives zero for a zero divisor. `min` and `max` give their second argument unless the first beats it, so they
 * treat NaN and -0 alike everywhere. `finite` turns NaN into zero and keeps the rest within `LARGEST_VALUE`. `summable`
 * adds and subtracts `SUM_ROUNDER`. `hash` and `legAt` are the kernels of those names. `askSight` asks
 * the game whether the agent of a row can see a point, and gives 1 or 0, or -1 if the game has no ray cast.
 * `during` is a `select` that must cost nothing while its condition is false. Its value is then never used.
 */
export type Operator =
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'divide'
  | 'negate'
  | 'sqrt'
  | 'floor'
  | 'abs'
  | 'min'
  | 'max'
  | 'finite'
  | 'summable'
  | 'less'
  | 'atMost'
  | 'equal'
  | 'and'
  | 'not'
  | 'select'
  | 'during'
  | 'hash'
  | 'legAt'
  | 'askSight';

/** The kernels that a program can call, each with the structs of the world that it takes first. */
export const KERNEL_STRUCTS = {
  keepClear: ['avoider', 'tables'],
  clearPart: ['avoider'],
  clearShare: ['barriers'],
  isHidden: ['tables'],
  rowAmong: ['tables'],
} as const;

/** The thinking agent's own group, every group, or those with these ids. */
export type GroupChoice = 'own' | 'all' | readonly string[];

/** What a loop runs over. */
export type Source =
  | { readonly table: 'agents'; readonly groups: GroupChoice }
  | { readonly table: 'obstacles' | 'walls' }
  /** All the points of one path. Its row in the table of paths stands in the place of a reduction's reach. */
  | { readonly table: 'waypoints' };

/** A number of the graph that can change without recompiling. */
export interface ConstantAddress {
  readonly node: string;
  readonly input: string;
  /** The way into the input's value: a list's item, then a vector's component. */
  readonly within: readonly number[];
}

/**
 * Goes over the items of `source` that are within `reach` and pass `where`. `sum` adds their values. `least` gives the
 * row with the least value, the earliest among equals, or -1. `nearest` is a `least` whose value is the distance, which
 * lets a search stop early. `list` keeps each row's value, and is found only in probes.
 */
export interface Reduction {
  readonly op: 'sum' | 'least' | 'nearest' | 'list';
  readonly source: Source;
  readonly args: readonly [reach: Term, where: Term, value: Term];
}

/** Calls the kernel that `op` names: with its structs, then a search for each of `searched`, and then `args`. */
export interface KernelCall {
  readonly op: keyof typeof KERNEL_STRUCTS;
  readonly searched: readonly Source[];
  readonly args: readonly Term[];
}

/** A function of numbers alone. Its `result` is made of its parameters, as `argument` terms. */
export interface Subroutine {
  readonly name: string;
  readonly comment: string;
  readonly parameters: readonly string[];
  readonly result: Term;
}

type NoArgs = readonly [];

/** One scalar or boolean step of a computation. */
export type Term =
  | { readonly op: 'literal'; readonly value: number | boolean; readonly args: NoArgs }
  | { readonly op: 'constant'; readonly address: ConstantAddress; readonly args: NoArgs }
  | { readonly op: 'row'; readonly of: 'group' | 'agent' | 'item'; readonly args: NoArgs }
  | { readonly op: 'read'; readonly table: TableName; readonly field: string; readonly args: readonly [row: Term] }
  | { readonly op: 'memory'; readonly name: string; readonly args: NoArgs }
  | { readonly op: 'overheard'; readonly name: string; readonly args: readonly [row: Term] }
  | { readonly op: Operator; readonly args: readonly Term[] }
  | KernelCall
  | { readonly op: 'call'; readonly subroutine: Subroutine; readonly args: readonly Term[] }
  | { readonly op: 'argument'; readonly name: string; readonly args: NoArgs }
  | Reduction;

export function sourcesOf(term: Term): readonly Source[] {
  if (isKernelCall(term)) return term.searched;
  return isReduction(term) ? [term.source] : [];
}

export function isReduction(term: Term): term is Reduction {
  return 'source' in term;
}

export function isKernelCall(term: Term): term is KernelCall {
  return 'searched' in term;
}

/** The roots and all that they are made of, each term once and after its arguments. */
export function termsOf(roots: readonly Term[]): Term[] {
  return postOrder<Term>(roots, ({ args }) => args);
}
