// Prints a program as a WebAssembly module. Its one function runs two agents at a time, one in each lane.
import type { ConstantAddress, Term } from '../../../expr/term.ts';
import type { Schedule, Statement } from '../../../plan/program.ts';
import { printWrites } from '../../../plan/writes.ts';
import { Access, bytesTo, bytesWithin, callImport, IMPORTS, type Imported, PARAMETERS } from './access.ts';
import {
  type Code,
  countUp,
  encodeModule,
  f64,
  get,
  I32,
  INTEGER_BIAS,
  i32,
  ifElse,
  select,
  set,
  toInteger,
  V128,
} from './encoding.ts';
import { Accumulators, forEachItem, pickingLane, type RowPair, rowIn, rowPair } from './item-loop.ts';
import { calculate } from './lane-operators.ts';
import { ARRAY_HEADER } from './layout.ts';
import { Registers } from './registers.ts';
import { f64x2, i32x4, LANES, type Lane, v128 } from './simd.ts';
import { isWorthSkipping } from './skipping.ts';

/** While a loop's body is printed. */
interface InLoop {
  readonly items: RowPair;
  /** What is the same for both items: the loop's own terms, and copies of the agent's. */
  readonly values: Map<Term, Code>;
  /** Copies the lane of the agent whose turn it is to both. */
  broadcast(value: Code): Code;
}

class Printer {
  private readonly schedule: Schedule;
  private readonly registers = new Registers(Object.keys(PARAMETERS).length);
  private readonly access: Access;
  private readonly constants: ReadonlyMap<ConstantAddress, number>;
  private readonly agents: RowPair;
  /** Those that are the same for every agent, and then the rest. */
  private readonly shared = new Map<Term, Code>();
  private values = this.shared;
  private inLoop?: InLoop;
  /** The lanes whose results are wanted. Arithmetic is done on both, but nothing is searched or called for the other. */
  private active: Code;

  constructor(schedule: Schedule) {
    const { first, end, rows } = PARAMETERS;
    this.schedule = schedule;
    this.access = new Access(schedule, this.registers);
    this.constants = new Map(schedule.constants.map((address, index) => [address, index]));
    this.active = this.registers.mask(true);
    this.agents = rowPair(this.registers, get(first), get(end), (turn) =>
      ifElse(get(rows), rowIn(get(rows), turn), turn, I32),
    );
  }

  print(): Uint8Array<ArrayBuffer> {
    const { schedule, registers, agents } = this;
    const shared = this.block(schedule.shared);
    this.values = new Map();
    this.active = agents.active;
    const each = [agents.load, this.block(schedule.body), this.writes()];
    const body = [registers.prologue, shared, countUp(PARAMETERS.first, get(PARAMETERS.end), LANES.length, each)];
    const parameters = Object.keys(PARAMETERS).map(() => I32 as typeof I32);
    return encodeModule(IMPORTS, [{ exportedAs: 'routine', parameters, locals: registers.locals, body }]);
  }

  private value(term: Term): Code {
    const { registers, inLoop } = this;
    if (term.op === 'literal')
      return typeof term.value === 'boolean' ? registers.mask(term.value) : registers.number(term.value);
    if (term.op === 'row' && term.of === 'group')
      return registers.once('group', () => f64x2.splat(f64.fromInteger(get(PARAMETERS.group))), V128);
    if (term.op === 'row' && term.of === 'item') return inLoop!.items.rows;
    const known = inLoop?.values.get(term) ?? this.shared.get(term);
    if (known) return known;
    const ofAgents = term.op === 'row' ? this.agents.rows : this.values.get(term)!;
    if (!inLoop) return ofAgents;
    inLoop.values.set(term, inLoop.broadcast(ofAgents));
    return inLoop.values.get(term)!;
  }

  /** Gives the term a new local. */
  private declare(term: Term): number {
    const local = this.registers.take();
    (this.inLoop?.values ?? this.values).set(term, get(local));
    return local;
  }

  private within<Result>(active: Code, print: () => Result): Result {
    const outer = this.active;
    this.active = active;
    const result = print();
    this.active = outer;
    return result;
  }

  private block(statements: readonly Statement[]): Code {
    return statements.map((statement) => {
      if (statement.kind === 'branch') return this.branch(statement);
      if (statement.kind === 'loop') return this.loop(statement);
      const value = this.expression(statement.term);
      return set(this.declare(statement.term), value);
    });
  }

  private expression(term: Term): Code {
    const { access } = this;
    switch (term.op) {
      case 'constant': {
        const offset = ARRAY_HEADER + this.constants.get(term.address)! * Float64Array.BYTES_PER_ELEMENT;
        return v128.loadToBoth(access.part('constants'), offset);
      }
      case 'read':
        return this.read(access.column(term.table, term.field), term.args[0]);
      case 'overheard':
        return this.read(access.overheard(term.name), term.args[0]);
      case 'memory':
        return gather(access.memory(term.name), this.agents.bytes);
      case 'keepClear':
      case 'isHidden':
      case 'rowAmong': {
        const structs = term.op === 'keepClear' ? (['avoider', 'tables'] as const) : (['tables'] as const);
        const searches = term.searched.map((source) => access.search(source));
        return this.callForEach(term.op, [...structs.map((name) => access.part(name)), ...searches], term.args);
      }
      case 'legAt':
        return this.callForEach(term.op, [access.column('waypoints', 'start')], term.args);
      case 'clearShare':
        return this.callForEach(term.op, [access.part('barriers')], term.args);
      case 'clearPart':
        return this.callForEach(term.op, [access.part('avoider')], term.args);
      case 'askSight':
        return ifElse(
          access.part('asksGame'),
          this.callForEach(term.op, [], term.args),
          this.registers.number(-1),
          V128,
        );
      case 'literal':
      case 'row':
      case 'sum':
      case 'least':
      case 'nearest':
      case 'list':
      case 'call':
      case 'argument':
      case 'during':
        throw new Error(`A schedule has no step for a ${term.op}.`);
      default: {
        const args = term.args.map((arg) => this.value(arg));
        return calculate(this.registers, term.op, args, term.args);
      }
    }
  }

  private read(column: Code, row: Term): Code {
    if (row.op === 'row' && row.of === 'group')
      return v128.loadToBoth(i32.add(column, bytesTo(get(PARAMETERS.group))), ARRAY_HEADER);
    if (row.op === 'row') return gather(column, (row.of === 'item' ? this.inLoop!.items : this.agents).bytes);
    const biased = f64x2.add(f64x2.truncate(this.value(row)), this.registers.number(INTEGER_BIAS));
    const [load, words] = this.registers.keep(biased);
    const bytesIn = (lane: Lane): Code => bytesWithin(column, i32x4.lowWord(words, lane));
    return [load, gather(column, [bytesIn(0), bytesIn(1)])];
  }

  /** Kernels take one agent at a time. `structs` are the arguments that come before the terms. */
  private callForEach(name: Imported, structs: readonly Code[], terms: readonly Term[]): Code {
    const { parameters } = IMPORTS.find((imported) => imported.name === name)!;
    const result = this.registers.take();
    const calls = LANES.map((lane) => {
      const args = terms.map((term) => f64x2.lane(this.value(term), lane));
      // Both agents' answers are read after both have been worked out, so each lane has slots of its own.
      if (name === 'keepClear') args[1] = f64.add(f64.add(args[1]!, args[1]!), f64.constant(lane));
      const typed = args.map((arg, index) => (parameters[structs.length + index] === I32 ? toInteger(arg) : arg));
      const answer = f64x2.withLane(get(result), lane, callImport(name, ...structs, ...typed));
      return ifElse(i32x4.lowWord(this.active, lane), set(result, answer));
    });
    return [set(result, this.registers.number(0)), calls, get(result)];
  }

  /** Runs what `print` gives for the lanes where a mask is true. If that is costly, it is skipped when there are none. */
  private where(mask: Code, skips: boolean, print: () => Code): Code {
    if (!skips) return print();
    const [load, active] = this.registers.keep(v128.and(this.active, mask));
    return [load, ifElse(v128.isAnyTrue(active), this.within(active, print))];
  }

  private branch({ choice, whenTrue, whenFalse }: Extract<Statement, { kind: 'branch' }>): Code {
    const { selects } = choice;
    const condition = this.value(choice.condition);
    const isState = this.schedule.exits.has(selects[0]!);
    // What is the same for every agent, the processor soon learns to guess.
    const isSteady = isState || this.shared.has(choice.condition);
    const results = selects.map((term) => this.declare(term));
    const arm = (statements: readonly Statement[], mask: Code, take: (term: Term, result: Code) => Code): Code =>
      this.where(mask, isSteady || isWorthSkipping(statements), () => [
        this.block(statements),
        selects.map((term, index) => set(results[index]!, take(term, get(results[index]!)))),
      ]);
    const start = results.map((result) => set(result, this.registers.number(0)));
    const first = arm(whenTrue, condition, ({ args }) => this.value(args[1]!));
    if (isState) return [start, first];
    const second = arm(whenFalse, v128.not(condition), ({ args }, result) =>
      v128.blend(result, this.value(args[2]!), condition),
    );
    return [start, first, second];
  }

  private loop({ pass, guards, body }: Extract<Statement, { kind: 'loop' }>): Code {
    const { registers, agents } = this;
    const lane = registers.take(I32);
    const [loadPicker, picker] = registers.keep(pickingLane(get(lane)));
    const [loadOwn, ownLane] = registers.keep(
      select(registers.mask(false, true), registers.mask(true, false), get(lane)),
    );
    const copies: Code[] = [];
    const broadcast = (value: Code): Code => {
      const [load, copy] = registers.keep(v128.swizzle(value, picker));
      copies.push(load);
      return copy;
    };
    const accumulators = new Accumulators(registers, pass);
    const visit = (items: RowPair): Code => {
      this.inLoop = { items, values: new Map(), broadcast };
      const steps = this.within(items.active, () => guards.map((guard) => this.block(guard.steps)));
      const passing = guards.reduce((all, { condition }) => v128.and(all, this.value(condition)), items.active);
      const [decide, counts] = registers.keep(passing);
      const counting = this.within(counts, () => [
        this.block(body),
        accumulators.add(items.rows, counts, ({ args }) => this.value(args[2])),
      ]);
      this.inLoop = undefined;
      return [steps, decide, isWorthSkipping(body) ? ifElse(v128.isAnyTrue(counts), counting) : counting];
    };
    const reach = f64x2.lane(broadcast(this.value(pass.reach)), 0);
    const agentBytes = select(agents.bytes[1], agents.bytes[0], get(lane));
    const search = forEachItem(registers, this.access, { pass, accumulators, reach, agentBytes, visit });
    const results = accumulators.results().map(([reduction, value]) => ({ local: this.declare(reduction), value }));
    const finish = results.map(({ local, value }) => set(local, v128.blend(value, get(local), ownLane)));
    const turn = [loadPicker, copies, accumulators.start(), search, finish];
    const turnIfActive = [loadOwn, ifElse(v128.isAnyTrue(v128.and(this.active, ownLane)), turn)];
    return [
      results.map(({ local }) => set(local, registers.number(0))),
      set(lane, i32.constant(0)),
      countUp(lane, i32.constant(LANES.length), 1, turnIfActive),
    ];
  }

  /** A last agent is in both lanes, and right only in the first. So the first is stored last. */
  private writes(): Code {
    const { agents } = this;
    return printWrites<Code>(
      this.schedule.writes,
      ({ to, value }) => {
        const column = this.access.destination(to);
        const isAlways = this.active === agents.active;
        const next = isAlways
          ? this.value(value)
          : v128.blend(this.value(value), gather(column, agents.bytes), this.active);
        const [load, both] = this.registers.keep(next);
        const stores = LANES.map((lane) =>
          v128.storeLane(i32.add(column, agents.bytes[lane]), both, ARRAY_HEADER, lane),
        );
        return [load, stores.toReversed()];
      },
      (condition, inside) => this.where(this.value(condition), true, inside),
    );
  }
}

function gather(column: Code, [low, high]: RowPair['bytes']): Code {
  return v128.gather(i32.add(column, low), i32.add(column, high), ARRAY_HEADER);
}

/** It exports `routine`, which takes `PARAMETERS`, and it imports `IMPORTS`. */
export function printWasm(schedule: Schedule): Uint8Array<ArrayBuffer> {
  return new Printer(schedule).print();
}
