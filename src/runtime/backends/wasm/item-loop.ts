// A loop over what an agent senses. The two agents take turns, and the lanes then stand for two items of one agent.

import type { Reduction } from '../../../expr/term.ts';
import { WIDENING } from '../../../kernels/search/point-search.ts';
import type { Pass } from '../../../plan/program.ts';
import { looksNearFirst } from '../../../plan/statements.ts';
import { type Access, bytesTo, bytesWithin, callImport, offsetOf, PARAMETERS } from './access.ts';
import { type Code, countUp, F64, f64, get, I32, i32, jumpIf, type Label, loop, set, toInteger } from './encoding.ts';
import { ARRAY_HEADER, SHIFT, WORD } from './layout.ts';
import type { Registers } from './registers.ts';
import { f64x2, i32x4, LANES, v128 } from './simd.ts';

/** Two rows of a table. When only one is left the second lane is not active, but has a row that is safe to read. */
export interface RowPair {
  /** Sets the others. */
  readonly load: Code;
  /** Their places in a column. */
  readonly bytes: readonly [Code, Code];
  readonly rows: Code;
  readonly active: Code;
}

/** The rows at `counter` and after it, in a list that ends at `end`. */
export function rowPair(registers: Registers, counter: Code, end: Code, rowAt: (place: Code) => Code): RowPair {
  const [loadHasSecond, hasSecond] = registers.keep(i32.less(i32.add(counter, i32.constant(1)), end), I32);
  const [loadFirst, first] = registers.keep(rowAt(counter), I32);
  const [loadSecond, second] = registers.keep(rowAt(i32.add(counter, hasSecond)), I32);
  const [loadRows, rows] = registers.keep(f64x2.fromWords(i32x4.withSecondWord(i32x4.splat(first), second)));
  const ifSecond = i32x4.splat(i32.subtract(i32.constant(0), hasSecond));
  const [loadActive, active] = registers.keep(v128.or(v128.mask(true, false), ifSecond));
  const load = [loadHasSecond, loadFirst, loadSecond, loadRows, loadActive];
  return { load, bytes: [bytesTo(first), bytesTo(second)], rows, active };
}

/** Without the array's header. */
export function placeIn(list: Code, index: Code): Code {
  return i32.add(list, i32.shiftLeft(index, i32.constant(SHIFT.Int32Array)));
}

/** The running results of a pass, for one agent. */
export class Accumulators {
  private readonly registers: Registers;
  /** Two sums share a register, so that each takes its terms one by one, in the order in which JavaScript adds them. */
  private readonly sums: { readonly pair: readonly Reduction[]; readonly local: number }[] = [];
  /** Each lane has the best of its own items. */
  private readonly leasts: { readonly reduction: Reduction; readonly least: number; readonly row: number }[];

  constructor(registers: Registers, { reductions }: Pass) {
    this.registers = registers;
    const sums = reductions.filter(({ op }) => op === 'sum');
    for (let index = 0; index < sums.length; index += LANES.length)
      this.sums.push({ pair: sums.slice(index, index + LANES.length), local: registers.take() });
    this.leasts = reductions
      .filter(({ op }) => op !== 'sum')
      .map((reduction) => ({ reduction, least: registers.take(), row: registers.take() }));
  }

  start(): Code {
    return [
      this.sums.map(({ local }) => set(local, f64x2.constant(0))),
      this.leasts.map(({ least, row }) => [set(least, f64x2.constant(Infinity)), set(row, f64x2.constant(-1))]),
    ];
  }

  /** Takes the items in the lanes where `counts` is true. */
  add(items: Code, counts: Code, termOf: (reduction: Reduction) => Code): Code {
    const sums = this.sums.map(({ pair, local }) => {
      const [a, b = a] = pair.map((reduction) => v128.and(termOf(reduction), counts));
      return LANES.map((lane) => set(local, f64x2.add(get(local), v128.interleave(a!, b!, lane))));
    });
    const leasts = this.leasts.map(({ reduction, least, row }) => {
      const value = termOf(reduction);
      const [decide, wins] = this.registers.keep(v128.and(counts, beats(value, items, get(least), get(row))));
      return [decide, set(least, v128.blend(value, get(least), wins)), set(row, v128.blend(items, get(row), wins))];
    });
    return [sums, leasts];
  }

  /** Whether each has found something no farther than a distance. */
  areAllWithin(distance: Code): Code {
    return this.leasts
      .map(({ least }) => v128.isAnyTrue(f64x2.atMost(get(least), f64x2.splat(distance))))
      .reduce((all, one) => i32.and(all, one));
  }

  /** Each with its value in both lanes. */
  results(): [Reduction, Code][] {
    const both = (local: number, lane: number): Code => v128.interleave(get(local), get(local), lane ? 1 : 0);
    return [
      ...this.sums.flatMap(({ pair, local }) => pair.map((sum, lane): [Reduction, Code] => [sum, both(local, lane)])),
      ...this.leasts.map(({ reduction, least, row }): [Reduction, Code] => {
        const secondWins = beats(both(least, 1), both(row, 1), both(least, 0), both(row, 0));
        return [reduction, v128.blend(both(row, 1), both(row, 0), secondWins)];
      }),
    ];
  }
}

/** Of equals, the earlier row wins. */
function beats(value: Code, row: Code, least: Code, leastRow: Code): Code {
  return v128.or(f64x2.less(value, least), v128.and(f64x2.equal(value, least), f64x2.less(row, leastRow)));
}

export interface ItemLoop {
  readonly pass: Pass;
  readonly accumulators: Accumulators;
  /** The agent's place in a column. */
  readonly agentBytes: Code;
  /** As one number. For a path it is the path's row. */
  readonly reach: Code;
  /** Called once. */
  visit(items: RowPair): Code;
}

/** Goes through what a search has found. The list has a spare place, which is given a row that is safe to read. */
function amongFound(registers: Registers, { visit }: ItemLoop, found: Code, count: Code): Code {
  const address = registers.take(I32);
  /** In each word of a lane, how many items are left from that lane's on. */
  const left = registers.take();
  const [loadEnd, end] = registers.keep(placeIn(found, count), I32);
  const [loadFirst, first] = registers.keep(i32.load(get(address), ARRAY_HEADER), I32);
  const [loadSecond, second] = registers.keep(i32.load(get(address), ARRAY_HEADER + WORD), I32);
  const [loadRows, rows] = registers.keep(f64x2.fromWords(v128.loadLow(get(address), ARRAY_HEADER)));
  const [loadActive, active] = registers.keep(i32x4.greater(get(left), v128.mask(false)));
  const lessOne = v128.mask(true);
  const load = [
    loadFirst,
    loadSecond,
    loadRows,
    loadActive,
    set(left, i32x4.add(i32x4.add(get(left), lessOne), lessOne)),
  ];
  return [
    loadEnd,
    i32.store(end, i32.constant(0), ARRAY_HEADER),
    set(address, found),
    set(left, i32x4.add(i32x4.splat(count), v128.mask(false, true))),
    countUp(address, end, LANES.length * WORD, [
      load,
      visit({ load, bytes: [bytesTo(first), bytesTo(second)], rows, active }),
    ]),
  ];
}

function alongPath(registers: Registers, access: Access, items: ItemLoop): Code {
  const [loadPath, path] = registers.keep(toInteger(items.reach), I32);
  const ofPath = (field: string): [Code, Code] => {
    const column = access.column('paths', field);
    return registers.keep(toInteger(f64.load(i32.add(column, bytesWithin(column, path)), ARRAY_HEADER)), I32);
  };
  const [[loadFirst, first], [loadCount, count]] = [ofPath('first'), ofPath('count')];
  const place = registers.take(I32);
  const points = rowPair(registers, get(place), count, (within) => i32.add(first, within));
  const each = [points.load, items.visit(points)];
  return [loadPath, loadFirst, loadCount, set(place, i32.constant(0)), countUp(place, count, LANES.length, each)];
}

export function forEachItem(registers: Registers, access: Access, items: ItemLoop): Code {
  const { pass, reach, agentBytes, accumulators } = items;
  const { table } = pass.source;
  if (table === 'waypoints') return alongPath(registers, access, items);
  const search = access.search(pass.source);
  const [struct, find, size] =
    table === 'agents'
      ? (['PointSearch', 'findPoints', ['members', 'count']] as const)
      : (['CircleSearch', 'findCircles', ['size']] as const);
  const ask = (field: string, value: Code): Code => f64.store(search, value, offsetOf(struct, 'query', field));
  const aim = ['x', 'y'].map((axis) =>
    ask(axis, f64.load(i32.add(access.column('agents', axis), agentBytes), ARRAY_HEADER)),
  );
  const asked = callImport(find, search, access.column(table, 'x'), access.column(table, 'y'));
  const [loadCount, count] = registers.keep(asked, I32);
  const [loadFound, found] = registers.keep(i32.load(search, offsetOf(struct, 'found')), I32);
  const visitFound = [loadCount, loadFound, amongFound(registers, items, found, count)];
  if (!looksNearFirst(pass)) return [aim, ask('reach', reach), visitFound];

  const near = registers.take(F64);
  const radius = f64.load(i32.add(access.column('groups', 'radius'), bytesTo(get(PARAMETERS.group))), ARRAY_HEADER);
  const hasMore = i32.and(f64.less(get(near), reach), i32.unequal(count, i32.load(search, offsetOf(struct, ...size))));
  const [decide, widens] = registers.keep(i32.and(hasMore, i32.isZero(accumulators.areAllWithin(get(near)))), I32);
  const again: Label = {};
  const widen = [decide, set(near, f64.multiply(get(near), f64.constant(WIDENING))), jumpIf(widens, again)];
  return [
    aim,
    set(near, callImport('firstReach', radius)),
    loop(again, [ask('reach', f64.min(get(near), reach)), visitFound, widen]),
  ];
}
