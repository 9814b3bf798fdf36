// Writes the methods of an exported class once for all languages, and notes what they use.
import { binary, type Code, called, converted, negation, numeral, whole } from './code.ts';
import type { Access, Dialect, Parameter, Signature } from './dialect.ts';
import { Engine } from './engine/engine.ts';
import { KERNELS } from './engine/kernels.generated.ts';
import type { BinaryOperator, Conversion, Type } from './engine/tree.ts';
import { countingLoop, flat, functionLines, type Lines, nested } from './lines.ts';
import { FIXED_NAMES, PRIVATE_MEMBERS, SHORTHANDS } from './members.ts';
import { Names } from './names.ts';

/** A string is a path as TypeScript would write it, such as `this.tables.agents.x[row]`. A number is a double. */
export type Value = string | number | boolean | Code;

interface Typed {
  readonly code: Code;
  /** Known only for what the kernels declare. */
  readonly type?: Type;
}

interface Member {
  readonly type: Type;
  readonly initial?: Code;
}

/** A name, or what stands in square brackets. */
const PATH_PART = /\[(.+?)\]|\w+/g;

export function int(value: number): Code {
  return whole(String(value));
}

export class Coder {
  readonly dialect: Dialect;
  readonly engine: Engine;
  /** For what is named after an id and belongs to the class. */
  private readonly names = new Names([
    ...KERNELS.functions.map(({ name }) => name),
    ...FIXED_NAMES,
    ...Object.keys({ ...PRIVATE_MEMBERS, ...SHORTHANDS }),
  ]);
  private readonly members = new Map<string, Member>();
  private readonly calls = new Set<string>();
  /** The locals that the method being written has used. */
  private used = new Set<string>();

  constructor(dialect: Dialect) {
    this.dialect = dialect;
    this.engine = new Engine(dialect, KERNELS);
  }

  /** Names for the locals of one function. */
  localNames(): Names {
    return this.names.copy();
  }

  /** A name for a method or a member that no other has. */
  takeName(...words: readonly string[]): string {
    return this.names.take(...words);
  }

  /** Adds a private member, and gives its path. */
  addMember(words: readonly string[], type: Type, initial?: Code): string {
    const name = this.takeName(...words);
    this.engine.noteType(type);
    this.members.set(name, { type, initial });
    return `this.${name}`;
  }

  /** Whether a private member or a method has been used so far. */
  uses(name: string): boolean {
    return this.members.has(name) || this.calls.has(name);
  }

  memberLines(): string[] {
    return Array.from(this.members, ([name, { type, initial }]) =>
      this.dialect.declareField(name, initial?.text, type, 'private'),
    );
  }

  code(value: Value): Code {
    if (typeof value === 'object') return value;
    if (typeof value === 'boolean') return whole(String(value));
    return typeof value === 'number' ? numeral(this.dialect, value) : this.follow(value).code;
  }

  /** Joins any number of values, from the left. */
  op(left: Value, operator: BinaryOperator, ...others: readonly Value[]): Code {
    const join = (sofar: Code, next: Value): Code => binary(this.dialect, sofar, operator, this.code(next));
    return others.reduce(join, this.code(left));
  }

  not(condition: Value): Code {
    return negation(this.dialect, this.code(condition));
  }

  as(conversion: Conversion, value: Value): Code {
    return converted(this.dialect, conversion, this.code(value));
  }

  element(list: string, index: Value): Code {
    const { code, type } = this.follow(list);
    return whole(this.dialect.element(code.text, this.code(index).text, type));
  }

  /** For a list of numbers. */
  lengthOf(list: string): Code {
    return whole(this.dialect.length(this.code(list).text, 'ArrayLike'));
  }

  /** For a list of structs. */
  countOf(list: string): Code {
    return whole(this.dialect.length(this.code(list).text, { listOf: '' }));
  }

  /** Calls a kernel, or with `this.` before its name a private method. */
  call(callee: string, ...args: readonly Value[]): Code {
    const codes = args.map((arg) => this.code(arg));
    if (!callee.startsWith('this.')) return this.engine.call(callee, codes);
    return this.callOwn(callee.slice('this.'.length), 'private', ...codes);
  }

  callOwn(name: string, access: Access, ...args: readonly Value[]): Code {
    this.calls.add(name);
    return called(
      this.dialect.callee(name, access),
      args.map((arg) => this.code(arg)),
    );
  }

  /** A call as a statement. */
  run(callee: string, ...args: readonly Value[]): string {
    return this.dialect.statement(this.call(callee, ...args).text);
  }

  runPublic(name: string, ...args: readonly Value[]): string {
    return this.dialect.statement(this.callOwn(name, 'public', ...args).text);
  }

  set(place: Value, value: Value, operator = '='): string {
    return this.dialect.assign(this.code(place).text, operator, this.code(value).text);
  }

  declare(name: string, type: Type, value: Value, changes = false): string {
    return this.dialect.declare(this.dialect.local(name), this.code(value).text, type, changes);
  }

  resize(primitive: 'grown' | 'resized', path: string, length: Value): string {
    const { code, type = 'Float64Array' } = this.follow(path);
    return this.engine.resize(primitive, code, this.code(length), type);
  }

  give(result?: Value): string {
    return this.dialect.statement(result === undefined ? 'return' : `return ${this.code(result).text}`);
  }

  /** With no condition, just the lines. */
  when(condition: Value | undefined, ...body: Lines[]): string[] {
    return condition === undefined
      ? flat(body)
      : nested(this.dialect, this.dialect.openIf(this.code(condition).text), body);
  }

  /** The item's name is that of its class. */
  each(struct: 'Group' | 'Agent' | 'Obstacle', list: string, ...body: Lines[]): string[] {
    return nested(this.dialect, this.dialect.openEach(struct.toLowerCase(), struct, this.code(list).text), body);
  }

  count(counter: string, first: Value, end: Value, ...body: Lines[]): string[] {
    return countingLoop(this.dialect, this.dialect.local(counter), this.code(first), this.code(end), body);
  }

  /** The shorthands that its body uses are declared at its top. */
  method(signature: Signature, write: () => Lines): string[] {
    const outer = this.used;
    this.used = new Set();
    const body = write();
    const shorthands = Object.entries(SHORTHANDS).flatMap(([name, path]) => {
      const { code, type = 'number' } = this.used.has(name) ? this.follow(path) : {};
      return code ? [this.declare(name, type, code)] : [];
    });
    const parameters = signature.parameters.map((one): Parameter => ({ ...one, isUnused: !this.used.has(one.name) }));
    this.used = outer;
    return functionLines(this.dialect, { ...signature, parameters }, [shorthands, body]);
  }

  private follow(path: string): Typed {
    const parts = [...path.matchAll(PATH_PART)];
    const isMember = parts[0]![0] === 'this';
    const [first, ...rest] = parts.slice(Number(isMember));
    const start = isMember ? this.member(first![0]) : this.local(first![0]);
    return rest.reduce((of, [name, index]) => (index ? this.item(of, index) : this.field(of, name)), start);
  }

  private member(name: string): Typed {
    const fixed = PRIVATE_MEMBERS[name];
    if (fixed && !this.members.has(name)) {
      this.engine.noteType(fixed.type);
      const initial = fixed.initial === undefined ? undefined : this.code(fixed.initial);
      this.members.set(name, { type: fixed.type, initial });
    }
    const member = this.members.get(name);
    return { code: whole(this.dialect.member(name, member ? 'private' : 'public')), type: member?.type };
  }

  private local(name: string): Typed {
    const path = Object.hasOwn(SHORTHANDS, name) ? SHORTHANDS[name] : undefined;
    this.used.add(name);
    return { code: whole(this.dialect.local(name)), type: path ? this.follow(path).type : undefined };
  }

  private item({ code, type }: Typed, index: string): Typed {
    const place = /^\d+$/.test(index) ? index : this.code(index).text;
    const struct = typeof type === 'object' && 'listOf' in type ? type.listOf : undefined;
    return { code: whole(this.dialect.element(code.text, place, type)), type: struct ? { struct } : undefined };
  }

  private field({ code, type }: Typed, name: string): Typed {
    const struct = typeof type === 'object' && 'struct' in type ? type.struct : undefined;
    return {
      code: whole(`${code.text}.${this.dialect.field(name)}`),
      type: struct ? this.engine.noteField(struct, name) : undefined,
    };
  }
}
