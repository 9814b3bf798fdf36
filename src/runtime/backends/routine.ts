import type { Tables } from '../../expr/tables.ts';
import { type Avoider, clearPart, keepClear } from '../../kernels/avoidance/keep-clear.ts';
import { legAt } from '../../kernels/lines/paths.ts';
import type { Barriers } from '../../kernels/routes/barriers.ts';
import { clearShare } from '../../kernels/routes/casts.ts';
import { rowAmong } from '../../kernels/routes/nearest-search.ts';
import { findCircles } from '../../kernels/search/circle-search.ts';
import { findPoints, firstReach } from '../../kernels/search/point-search.ts';
import { isHidden } from '../../kernels/search/sight.ts';
import { hash } from '../../kernels/subset.ts';
import type { Vector } from '../../math/vector.ts';
import { lower } from '../../plan/passes/lower.ts';
import { inlined, type Program, type Schedule, type Tapped } from '../../plan/program.ts';
import type { Overheard } from '../notices.ts';
import type { Search } from '../searches.ts';
import { printJavaScript } from './print-javascript.ts';

/** What a game answers for its brains. */
export interface GameAnswers {
  canSee?: (row: number, x: number, y: number) => boolean;
  /** Gives the corners of a route to a point, and last its end. */
  findRoute?: (row: number, x: number, y: number) => readonly Vector[];
}

/** What a routine runs on. `constants`, `memories`, `overheard` and `searches` are in the order of the program's lists. */
export interface Binding {
  readonly tables: Tables;
  readonly group: number;
  /** The row of the group's first agent, at which its memories start. */
  readonly firstRow: number;
  readonly constants: Float64Array;
  readonly memories: readonly Float64Array[];
  readonly overheard: readonly Overheard[];
  readonly searches: readonly Search[];
  readonly barriers: Barriers;
  readonly avoider: Avoider;
  readonly game: GameAnswers;
  /** Where a probe puts what it reads. */
  readonly taps?: Tapped[];
}

/** Runs a program for the agents from `first` up to `end`. Those are places in the list `rows`, or with none the rows themselves. */
export type Routine = (binding: Binding, first: number, end: number, rows?: Int32Array) => void;

/** The functions that printed code calls. */
const IN_SCOPE = {
  hash,
  legAt,
  clearShare,
  keepClear,
  clearPart,
  isHidden,
  rowAmong,
  findPoints,
  findCircles,
  firstReach,
};

const schedules = new WeakMap<Program, Schedule>();

/** Both back ends print the same schedule. */
export function scheduleOf(program: Program): Schedule {
  const schedule = schedules.get(program) ?? lower(inlined(program));
  schedules.set(program, schedule);
  return schedule;
}

/** Dragging a weight keeps the program, and so finds its function here, already optimised by the engine. */
const routines = new WeakMap<Program, Routine>();

export function routineOf(program: Program): Routine {
  const routine =
    routines.get(program) ??
    (new Function(...Object.keys(IN_SCOPE), printJavaScript(scheduleOf(program)))(
      ...Object.values(IN_SCOPE),
    ) as Routine);
  routines.set(program, routine);
  return routine;
}
