// Prints a program as a WebAssembly module. Its one function runs two agents at a time, one in each lane.

import type { ConstantAddress, Term } from '../../../expr/term.ts';
import { isKernelCall, KERNEL_STRUCTS } from '../../../expr/term.ts';
import type { Schedule, Statement } from '../../../plan/program.ts';
import { resultsOf } from '../../../plan/statements.ts';
import { printWrites } from '../../../plan/writes.ts';
import { numbered } from '../numbered.ts';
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
} from './encoding.ts';
import { Accumulators, forEachItem, placeIn, type RowPair, rowPair } from './item-loop.ts';
import { calculate } from './lane-operators.ts';
import { ARRAY_HEADER } from './layout.ts';
import { Registers, START } from './registers.ts';
import { f64x2, i32x4, LANES, type Lane, v128 } from './simd.ts';
import { isWorthSkipping } from './skipping.ts';

type Branch = Extract<Statement, { kind: 'branch' }>;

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
  /** The slots of those that are the same for every agent. */
  private readonly shared = new Map<Term, number>();
  private readonly values = new Map<Term, Code>();
  /** What has been fetched from its slot since the last jump. */
  private readonly loaded = new Map<Term, Code>();
  private inLoop?: InLoop;
  /** The lanes whose results are wanted. Arithmetic is done on both, but nothing is searched or called for the other. */
  private active: Code;

  constructor(schedule: Schedule) {
    const { first, end, rows } = PARAMETERS;
    this.schedule = schedule;
    this.access = new Access(schedule, this.registers);
    this.constants = numbered(schedule.constants);
    this.active = v128.mask(true);
    this.agents = rowPair(this.registers, get(first), get(end), (turn) =>
      ifElse(get(rows), i32.load(placeIn(get(rows), turn), ARRAY_HEADER), turn, I32),
    );
  }

  print(): Uint8Array<ArrayBuffer> {
    const { schedule, registers, agents } = this;
    const shared = [this.block(schedule.shared), this.parkShared()];
    this.active = agents.active;
    const each = [agents.load, this.block(schedule.body), this.writes()];
    const body = [registers.prologue, shared, countUp(PARAMETERS.first, get(PARAMETERS.end), LANES.length, each)];
    const parameters = Object.keys(PARAMETERS).map(() => I32 as typeof I32);
    return encodeModule(IMPORTS, [{ exportedAs: 'routine', parameters, locals: registers.locals, body }]);
  }

  /** Puts in slots the values that are the same for every agent. Those inside a branch's arms are of no use outside it. */
  private parkShared(): Code {
    return this.schedule.shared.flatMap(resultsOf).map((term) => {
      const [store, slot] = this.registers.park(this.value(term));
      this.shared.set(term, slot);
      return store;
    });
  }

  private value(term: Term): Code {
    const { inLoop } = this;
    if (term.op === 'literal')
      return typeof term.value === 'boolean' ? v128.mask(term.value) : f64x2.constant(term.value);
    if (term.op === 'row' && term.of === 'group') return f64x2.splat(f64.fromInteger(get(PARAMETERS.group)));
    if (term.op === 'row' && term.of === 'item') return inLoop!.items.rows;
    const loaded = this.loaded.get(term);
    if (loaded) return loaded;
    const slot = this.shared.get(term);
    if (slot !== undefined) return v128.load(START, slot);
    const known = inLoop?.values.get(term);
    if (known) return known;
    const ofAgents = term.op === 'row' ? this.agents.rows : this.values.get(term)!;
    if (!inLoop) return ofAgents;
    inLoop.values.set(term, inLoop.broadcast(ofAgents));
    return inLoop.values.get(term)!;
  }

  /** V8 does not merge two loads of one slot, so a stretch of steps shares one. */
  private load(terms: readonly Term[]): Code {
    return terms.map((term) => {
      if (this.loaded.has(term) || term.op === 'literal' || term.op === 'row') return [];
      const [store, read] = this.registers.keep(this.value(term));
      this.loaded.set(term, read);
      return store;
    });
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
    const code = statements.map((statement) => {
      if (statement.kind !== 'assign') this.loaded.clear();
      if (statement.kind === 'branch')
        return this.schedule.exits.has(statement.choice.selects[0]!) ? this.state(statement) : this.branch(statement);
      if (statement.kind === 'loop') return this.loop(statement);
      const loads = this.load(statement.term.args);
      const value = this.expression(statement.term);
      return [loads, set(this.declare(statement.term), value)];
    });
    this.loaded.clear();
    return code;
  }

  private expression(term: Term): Code {
    const { access } = this;
    if (isKernelCall(term)) {
      const searches = term.searched.map((source) => access.search(source));
      const structs = KERNEL_STRUCTS[term.op].map((name) => access.part(name));
      return this.callForEach(term.op, [...structs, ...searches], term.args);
    }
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
      case 'legAt':
        return this.callForEach(term.op, [access.column('waypoints', 'start')], term.args);
      case 'askSight':
        // While the game has a ray cast, a brain that asks it runs as JavaScript.
        return f64x2.constant(-1);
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
    const biased = f64x2.add(f64x2.truncate(this.value(row)), f64x2.constant(INTEGER_BIAS));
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
    return [set(result, f64x2.constant(0)), calls, get(result)];
  }

  /** Runs what `print` gives for the lanes where a mask is true, and skips it when there are none. */
  private where(mask: Code, print: () => Code): Code {
    const [load, active] = this.registers.keep(v128.and(this.active, mask));
    return [load, ifElse(v128.isAnyTrue(active), this.within(active, print))];
  }

  /** Its results go in slots. Locals would each have to be set, for every agent that is not in the state. */
  private state({ choice, whenTrue }: Branch): Code {
    return this.where(this.value(choice.condition), () => [
      this.block(whenTrue),
      choice.selects.map((term) => {
        const [store, slot] = this.registers.park(this.value(term.args[1]!));
        (this.inLoop?.values ?? this.values).set(term, v128.load(START, slot));
        return store;
      }),
    ]);
  }

  private branch({ choice, whenTrue, whenFalse }: Branch): Code {
    const { selects } = choice;
    const condition = this.value(choice.condition);
    const results = selects.map((term) => this.declare(term));
    const arm = (statements: readonly Statement[], take: (term: Term, result: Code) => Code) => (): Code => [
      this.block(statements),
      selects.map((term, index) => set(results[index]!, take(term, get(results[index]!)))),
    ];
    const first = arm(whenTrue, ({ args }) => this.value(args[1]!));
    const slot = this.shared.get(choice.condition);
    if (slot !== undefined)
      return ifElse(i32.load(START, slot), first(), arm(whenFalse, ({ args }) => this.value(args[2]!))());
    const start = results.map((result) => set(result, f64x2.constant(0)));
    const second = arm(whenFalse, ({ args }, result) => v128.blend(result, this.value(args[2]!), condition));
    return [
      isWorthSkipping(whenTrue) ? [start, this.where(condition, first)] : first(),
      isWorthSkipping(whenFalse) ? this.where(v128.not(condition), second) : second(),
    ];
  }

  private loop({ pass, guards, body }: Extract<Statement, { kind: 'loop' }>): Code {
    const { registers, agents } = this;
    const lane = registers.take(I32);
    const [loadOwn, ownLane] = registers.keep(select(v128.mask(false, true), v128.mask(true, false), get(lane)));
    const copies: Code[] = [];
    const broadcast = (value: Code): Code => {
      const [store, slot] = registers.park(value);
      copies.push(store);
      return v128.loadToBoth(bytesTo(get(lane)), slot);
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
      // Most agents that a search finds count, but most obstacles and walls are off to one side.
      const skips = pass.source.table !== 'agents' && isWorthSkipping(body);
      return [steps, decide, skips ? ifElse(v128.isAnyTrue(counts), counting) : counting];
    };
    const reach = f64x2.lane(broadcast(this.value(pass.reach)), 0);
    const agentBytes = select(agents.bytes[1], agents.bytes[0], get(lane));
    const search = forEachItem(registers, this.access, { pass, accumulators, reach, agentBytes, visit });
    const results = accumulators.results().map(([reduction, value]) => ({ local: this.declare(reduction), value }));
    const finish = results.map(({ local, value }) => set(local, v128.blend(value, get(local), ownLane)));
    const turn = [accumulators.start(), search, finish];
    const turnIfActive = [loadOwn, ifElse(v128.isAnyTrue(v128.and(this.active, ownLane)), turn)];
    return [
      results.map(({ local }) => set(local, f64x2.constant(0))),
      copies,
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
        return [load, stores.toReversed(), 'memory' in to ? this.access.noteWritten(to.memory) : []];
      },
      (condition, inside) => this.where(this.value(condition), inside),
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
