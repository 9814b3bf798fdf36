import { hash } from '../expr/hash.ts';
import { legAt } from '../expr/route.ts';
import type { Tables } from '../expr/tables.ts';
import { printJavaScript } from './print-javascript.ts';
import type { Program } from './program.ts';

export interface Search {
  /** The rows that the last `find` found, in no set order. */
  readonly found: Int32Array;
  /** How many rows there are to find. */
  readonly size: number;
  /** Finds at least all that is within `reach` of a point, each row once, and gives their number. */
  find(x: number, y: number, reach: number): number;
}

/** A number, or one for each row of a set. */
export type Tapped = number | Map<number, number>;

/** What a routine runs on. The three lists follow the program's own. */
export interface Binding {
  readonly tables: Tables;
  readonly group: number;
  /** The row of the group's first agent, at which its memories start. */
  readonly firstRow: number;
  readonly constants: Float64Array;
  readonly memories: readonly Float64Array[];
  readonly searches: readonly Search[];
  /** Where a probe puts what it reads. */
  readonly taps?: Tapped[];
}

/** Runs a program for every `stride`th agent from row `first` up to `end`. */
export type Routine = (binding: Binding, first: number, end: number, stride: number) => void;

export function toRoutine(program: Program): Routine {
  return new Function('hash', 'legAt', printJavaScript(program))(hash, legAt) as Routine;
}
