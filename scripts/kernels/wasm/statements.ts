// Compiles the body of a kernel's function: as a function of its own, or in line in its caller's.
import type { BinaryOperator, Block, Expression, KernelFunction, Statement } from '../../../src/export/engine/tree.ts';
import {
  block,
  type Code,
  call,
  countUp,
  drop,
  F64,
  f64,
  I32,
  i32,
  ifElse,
  jump,
  jumpIf,
  type Label,
  loop,
  set,
} from '../../../src/runtime/backends/wasm/encoding.ts';
import { f64x2 } from '../../../src/runtime/backends/wasm/simd.ts';
import { as, ExpressionCompiler, literalOf, loaded, operated, shiftOf, valueTypeOf } from './expressions.ts';
import { codeOf, type Frame, type Value } from './frame.ts';
import type { PlacedStruct } from './struct-layouts.ts';

/** The rest of the module. */
export interface Linker {
  readonly structs: ReadonlyMap<string, PlacedStruct>;
  constant(name: string): Expression;
  kernel(name: string): KernelFunction;
  isInlined(name: string): boolean;
  /** Of a kernel, an import, or a struct's constructor, which has the struct's name. */
  indexOf(name: string): number;
}

/** The processor has an instruction for each, but WebAssembly offers it only in SIMD. A branch would be guessed wrongly. */
const WITHOUT_BRANCH = new Map([
  ['lesser', f64x2.lesser],
  ['greater', f64x2.greater],
]);

export class BodyCompiler {
  private readonly linker: Linker;
  private readonly frame: Frame;
  private readonly kernel: KernelFunction;
  private readonly expressions: ExpressionCompiler;
  private names: Map<string, Value>;
  private readonly exit: Label = {};
  private readonly loops: Record<'break' | 'continue', Label>[] = [];

  constructor(linker: Linker, frame: Frame, kernel: KernelFunction, args: readonly Value[]) {
    this.linker = linker;
    this.frame = frame;
    this.kernel = kernel;
    this.names = new Map(kernel.parameters.map(({ name }, index) => [name, args[index]!]));
    this.expressions = new ExpressionCompiler({
      structs: linker.structs,
      named: (name) => this.names.get(name) ?? literalOf(linker.constant(name)),
      called: (name, given) => this.called(linker.kernel(name), given),
    });
  }

  compile(): Code {
    const { body, result } = this.kernel;
    const [only] = body;
    if (only?.kind === 'return' && only.value) return this.code(only.value);
    return block(this.exit, this.block(body), result && valueTypeOf(result));
  }

  private code(node: Expression): Code {
    return codeOf(this.expressions.value(node));
  }

  /** Puts a value where it can be read again and again. */
  private held(value: Value, steps: Code[]): Value {
    if (value.local !== undefined || value.isLiteral) return value;
    const local = this.frame.take(value.type);
    steps.push(set(local.local, value.code));
    return { ...local, offset: value.offset };
  }

  private called(kernel: KernelFunction, given: readonly Expression[]): Value {
    const { linker, frame } = this;
    const type = valueTypeOf(kernel.result ?? 'Int');
    const inLanes = WITHOUT_BRANCH.get(kernel.name);
    if (inLanes) {
      const [a, b] = given.map((node) => f64x2.splat(this.code(node)));
      return { code: f64x2.lane(inLanes(a!, b!), 0), type };
    }
    if (!linker.isInlined(kernel.name))
      return { code: call(linker.indexOf(kernel.name), ...given.map((node) => this.code(node))), type };
    return frame.inBlock(() => {
      const steps: Code[] = [];
      const args = given.map((node) => this.held(this.expressions.value(node), steps));
      return { code: [steps, new BodyCompiler(linker, frame, kernel, args).compile()], type };
    });
  }

  private block(statements: Block, names = new Map(this.names)): Code {
    const outer = this.names;
    this.names = names;
    const code = this.frame.inBlock(() => statements.map((statement) => this.statement(statement)));
    this.names = outer;
    return code;
  }

  private statement(statement: Statement): Code {
    switch (statement.kind) {
      case 'declare':
        return this.declaration(statement);
      case 'assign':
        return this.frame.inBlock(() => this.assignment(statement));
      case 'resize':
        return this.frame.inBlock(() => this.resizing(statement));
      case 'append': {
        const { indexOf } = this.linker;
        return call(indexOf('append'), this.code(statement.target), call(indexOf(statement.struct)));
      }
      case 'run': {
        const hasResult = statement.call.kind === 'call' && this.linker.kernel(statement.call.name).result;
        return hasResult ? drop(this.code(statement.call)) : this.code(statement.call);
      }
      case 'if': {
        const [whenTrue, whenFalse] = statement.arms;
        const condition = this.code(statement.condition);
        return ifElse(condition, this.block(whenTrue), whenFalse.length > 0 ? this.block(whenFalse) : undefined);
      }
      case 'for':
        return this.frame.inBlock(() => this.countingLoop(statement));
      case 'while': {
        const labels = { break: {}, continue: {} };
        const test = jumpIf(i32.isZero(this.code(statement.condition)), labels.break);
        const body = this.loopBody(statement.body, labels);
        return block(labels.break, loop(labels.continue, [test, body, jump(labels.continue)]));
      }
      case 'return':
        return [statement.value ? this.code(statement.value) : [], jump(this.exit)];
      default:
        return jump(this.loops.at(-1)![statement.kind]);
    }
  }

  private declaration({ name, type, value: node }: Extract<Statement, { kind: 'declare' }>): Code {
    const value = this.expressions.value(node);
    const steps: Code[] = [];
    // Another name for a struct needs no local, since what holds an address never changes.
    const fresh = typeof type === 'object' ? value : { code: value.code, type: value.type };
    this.names.set(name, this.held(fresh, steps));
    return steps;
  }

  private assignment({ target, operator, value: node }: Extract<Statement, { kind: 'assign' }>): Code {
    const next = (old: Value): Code => {
      const value = this.expressions.value(node);
      return as(old.type, operator === '=' ? value : operated(operator[0] as BinaryOperator, old, value));
    };
    if (target.kind === 'local') {
      const old = this.expressions.value(target);
      return set(old.local!, next(old));
    }
    const steps: Code[] = [];
    const place = this.expressions.place(target);
    const address = operator === '=' ? place.address : this.held(place.address, steps);
    const old = loaded({ ...place, address });
    return [steps, (old.type === F64 ? f64 : i32).store(address.code, next(old), address.offset)];
  }

  private resizing({ target, list, length: node, isExact }: Extract<Statement, { kind: 'resize' }>): Code {
    const steps: Code[] = [];
    const field = codeOf(this.expressions.place(target).address);
    const length = this.held(this.expressions.value(node), steps).code;
    const resize = call(this.linker.indexOf(isExact ? 'resize' : 'grow'), field, length, i32.constant(shiftOf(list)));
    return [steps, ifElse((isExact ? i32.unequal : i32.greater)(length, i32.load(i32.load(field))), resize)];
  }

  private countingLoop({ counter: name, first, end, body }: Extract<Statement, { kind: 'for' }>): Code {
    const counter = this.frame.take(I32);
    const labels = { break: {}, continue: {} };
    const start = set(counter.local, this.code(first));
    const turn = block(labels.continue, this.loopBody(body, labels, new Map(this.names).set(name, counter)));
    return [start, block(labels.break, countUp(counter.local, this.code(end), 1, turn))];
  }

  private loopBody(body: Block, labels: Record<'break' | 'continue', Label>, names?: Map<string, Value>): Code {
    this.loops.push(labels);
    const code = this.block(body, names);
    this.loops.pop();
    return code;
  }
}
