// Prints the kernels that a file uses. Whatever is asked for is noted, along with all that it needs in turn.
import { binary, type Code, called, chosen, converted, negated, negation, numeral, whole } from '../code.ts';
import type { Dialect, Primitive } from '../dialect.ts';
import { about, countingLoop, flat, functionLines, inside, type Lines, nested } from '../lines.ts';
import type { Block, Expression, KernelTree, Statement, Struct, Type, Variable } from './tree.ts';

function named<Item extends { readonly name: string }>(items: readonly Item[], name: string): Item {
  const item = items.find((one) => one.name === name);
  if (!item) throw new Error(`The kernels have no ${name}.`);
  return item;
}

export class Engine {
  private readonly dialect: Dialect;
  private readonly tree: KernelTree;
  private readonly functions = new Map<string, Lines>();
  private readonly constants = new Set<string>();
  private readonly primitives = new Set<Primitive>();
  /** For each struct in use, the fields that are. */
  private readonly fields = new Map<string, Set<string>>();
  private readonly sealed = new Set<string>();

  constructor(dialect: Dialect, tree: KernelTree) {
    this.dialect = dialect;
    this.tree = tree;
  }

  call(name: string, args: readonly Code[]): Code {
    if (name === 'hash') this.primitives.add(name);
    else if (!this.functions.has(name)) this.functions.set(name, this.printFunction(name));
    return called(this.dialect.callee(name, 'static'), args);
  }

  resize(primitive: 'grown' | 'resized', values: Code, length: Code, list: Type): string {
    this.primitives.add(primitive);
    return this.dialect.statement(this.dialect.resize(primitive, values.text, length.text, list));
  }

  noteType(type: Type): void {
    if (typeof type === 'string') return;
    const name = 'struct' in type ? type.struct : type.listOf;
    if (!this.fields.has(name) && this.tree.structs.some((struct) => struct.name === name))
      this.fields.set(name, new Set());
  }

  /** Notes that a field is used. Gives its type, or undefined if the struct is one of the exported class's own. */
  noteField(struct: string, name: string): Type | undefined {
    this.noteType({ struct });
    const fields = this.fields.get(struct);
    if (!fields) return undefined;
    if (this.sealed.has(struct) && !fields.has(name))
      throw new Error(`${struct}.${name} is used after the code that fills ${struct} has been written.`);
    fields.add(name);
    const { type } = named(named(this.tree.structs, struct).fields, name);
    this.noteType(type);
    return type;
  }

  /** Those that have been used so far, in the struct's own order. */
  fieldsInUse(struct: string): string[] {
    return this.usedIn(named(this.tree.structs, struct)).map(({ name }) => name);
  }

  /** As `fieldsInUse`, for the code that fills them. A field that is first used after this would stay empty, so that throws. */
  fieldsToFill(struct: string): string[] {
    this.sealed.add(struct);
    return this.fieldsInUse(struct);
  }

  /** Call it when nothing more will be asked for. */
  print(): string[] {
    const { dialect, tree } = this;
    const constants = tree.constants.filter(({ name }) => this.constants.has(name));
    const primitives = Object.entries(dialect.primitives).filter(([name]) => this.primitives.has(name as Primitive));
    return flat([
      constants.map((constant) => [
        about(dialect, constant),
        dialect.declareConstant(dialect.constant(constant.name), this.initialOf(constant) ?? '', constant.type),
      ]),
      '',
      tree.structs.filter(({ name }) => this.fields.has(name)).map((struct) => this.printStruct(struct)),
      tree.functions.map(({ name }) => this.functions.get(name)),
      primitives.map(([, text]) => [text.split('\n'), '']),
    ]);
  }

  private usedIn({ name, fields }: Struct): Variable[] {
    return fields.filter((field) => this.fields.get(name)?.has(field.name));
  }

  private initialOf({ initial }: Variable): string | undefined {
    return initial && this.expression(initial).text;
  }

  private printStruct(struct: Struct): Lines {
    const { dialect } = this;
    const fields = this.usedIn(struct).map((field) => [
      about(dialect, field),
      dialect.declareField(field.name, this.initialOf(field), field.type, 'public'),
    ]);
    return [about(dialect, struct), dialect.openStruct(struct.name), inside(dialect, fields), dialect.closeStruct, ''];
  }

  private printFunction(name: string): Lines {
    const kernel = named(this.tree.functions, name);
    for (const { type } of kernel.parameters) this.noteType(type);
    return functionLines(this.dialect, { ...kernel, access: 'static' }, this.block(kernel.body));
  }

  private block(block: Block): Lines {
    return block.map((statement) => [statement.comment?.map(this.dialect.comment), this.statement(statement)]);
  }

  private statement(statement: Statement): Lines {
    const { dialect } = this;
    const text = (expression: Expression): string => this.expression(expression).text;
    switch (statement.kind) {
      case 'declare':
        return dialect.declare(dialect.local(statement.name), text(statement.value), statement.type, statement.changes);
      case 'assign':
        return dialect.assign(text(statement.target), statement.operator, text(statement.value));
      case 'resize': {
        const { isExact, target, length, list } = statement;
        return this.resize(isExact ? 'resized' : 'grown', this.expression(target), this.expression(length), list);
      }
      case 'append':
        return dialect.statement(dialect.append(text(statement.target), statement.struct));
      case 'run':
        return dialect.statement(text(statement.call));
      case 'if':
        return [dialect.openIf(text(statement.condition)), this.arms(statement.arms), dialect.close];
      case 'for': {
        const [first, end] = [this.expression(statement.first), this.expression(statement.end)];
        return countingLoop(dialect, dialect.local(statement.counter), first, end, this.block(statement.body));
      }
      case 'while':
        return nested(dialect, dialect.openWhile(text(statement.condition)), this.block(statement.body));
      case 'return':
        return dialect.statement(statement.value ? `return ${text(statement.value)}` : 'return');
      default:
        return dialect.statement(statement.kind);
    }
  }

  private arms([whenTrue, whenFalse]: readonly [Block, Block]): Lines {
    const { dialect } = this;
    const [next, ...rest] = whenFalse;
    const first = inside(dialect, this.block(whenTrue));
    if (next?.kind === 'if' && rest.length === 0)
      return [first, dialect.otherwiseIf(this.expression(next.condition).text), this.arms(next.arms)];
    return [first, next && [dialect.otherwise, inside(dialect, this.block(whenFalse))]];
  }

  private expression(expression: Expression): Code {
    const { dialect } = this;
    const code = (part: Expression): Code => this.expression(part);
    switch (expression.kind) {
      case 'number':
        return numeral(dialect, expression.value);
      case 'Int':
      case 'boolean':
        return whole(String(expression.value));
      case 'infinity':
        return numeral(dialect, Infinity);
      case 'local':
        return whole(dialect.local(expression.name));
      case 'constant':
        this.constants.add(expression.name);
        return whole(dialect.constant(expression.name));
      case 'field':
        this.noteField(expression.struct, expression.name);
        return whole(`${code(expression.of).text}.${dialect.field(expression.name)}`);
      case 'element':
        return whole(dialect.element(code(expression.of).text, code(expression.index).text, expression.list));
      case 'length':
        return whole(dialect.length(code(expression.of).text, expression.list));
      case 'call':
        return this.call(expression.name, expression.args.map(code));
      case 'builtin':
        return called(dialect.builtins[expression.name], [code(expression.of)]);
      case 'negate':
        return negated(code(expression.of));
      case 'not':
        return negation(dialect, code(expression.of));
      case 'binary':
        return binary(dialect, code(expression.left), expression.operator, code(expression.right));
      case 'choice':
        return chosen(dialect, code(expression.condition), code(expression.arms[0]), code(expression.arms[1]));
      default:
        return converted(dialect, expression.kind, code(expression.of));
    }
  }
}
