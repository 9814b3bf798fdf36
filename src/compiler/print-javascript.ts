// Prints a program as the body of a JavaScript function. No text from a project reaches it: every name is generated.
import {
  type ConstantAddress,
  LARGEST_VALUE,
  type Operator,
  type Reduction,
  type Source,
  SUM_ROUNDER,
  type Term,
} from '../expr/term.ts';
import type { Destination, Pass, Program, Statement } from './program.ts';

/** Past this many terms they live in an array, because that many local variables would overflow the stack. */
const MOST_LOCALS = 10_000;

/** A search for the nearest starts at this many times the agent's radius, and grows by as much each time. */
export const WIDENING = 4;

const STARTS: Record<Reduction['op'], string> = { sum: '0', least: '-1', nearest: '-1', list: 'new Map()' };

const OPERATORS: Record<Operator, (...args: string[]) => string> = {
  add: (a, b) => `${a} + ${b}`,
  subtract: (a, b) => `${a} - ${b}`,
  multiply: (a, b) => `${a} * ${b}`,
  divide: (a, b) => `${b} === 0 ? 0 : ${a} / ${b}`,
  negate: (a) => `-${a}`,
  sqrt: (a) => `Math.sqrt(${a})`,
  floor: (a) => `Math.floor(${a})`,
  abs: (a) => `${a} < 0 ? -${a} : ${a}`,
  min: (a, b) => `${a} < ${b} ? ${a} : ${b}`,
  max: (a, b) => `${a} > ${b} ? ${a} : ${b}`,
  finite: (a) => `${a} !== ${a} ? 0 : Math.max(-${LARGEST_VALUE}, Math.min(${a}, ${LARGEST_VALUE}))`,
  summable: (a) => `${a} + ${SUM_ROUNDER} - ${SUM_ROUNDER}`,
  less: (a, b) => `${a} < ${b}`,
  atMost: (a, b) => `${a} <= ${b}`,
  equal: (a, b) => `${a} === ${b}`,
  and: (a, b) => `${a} && ${b}`,
  not: (a) => `!${a}`,
  select: (condition, a, b) => `${condition} ? ${a} : ${b}`,
  legAt: (...args) => `legAt(tables.waypoints.start, ${args.join(', ')})`,
  hash: (a, b) => `hash(${a}, ${b})`,
};

function numbered<Item>(items: readonly Item[]): ReadonlyMap<Item, number> {
  return new Map(items.map((item, index) => [item, index]));
}

class Printer {
  private readonly lines: string[] = [];
  /** The arrays that the code uses, fetched once at its top: name, then where it comes from. */
  private readonly arrays = new Map<string, string>();
  private readonly program: Program;
  private readonly spills: boolean;
  private readonly terms: ReadonlyMap<Term, number>;
  private readonly constants: ReadonlyMap<ConstantAddress, number>;
  private readonly memories: ReadonlyMap<string, number>;
  private readonly sources: ReadonlyMap<Source, number>;

  constructor(program: Program) {
    this.program = program;
    this.spills = program.terms.length > MOST_LOCALS;
    this.terms = numbered(program.terms);
    this.constants = numbered(program.constants);
    this.memories = numbered(program.memories);
    this.sources = numbered(program.sources);
  }

  print(): string {
    const { shared, body, writes, terms } = this.program;
    this.block(shared);
    this.lines.push('for (let agent = first; agent < end; agent += stride) {');
    this.block(body);
    for (const { to, value } of writes) this.lines.push(`${this.destination(to)} = ${this.name(value)};`);
    this.lines.push('}');
    const hasLists = terms.some(({ op }) => op === 'list');
    return [
      ...(this.spills ? [`const spilled = new ${hasLists ? 'Array' : 'Float64Array'}(${terms.length});`] : []),
      'return function routine({ tables, constants, memories, searches, group, firstRow, taps }, first, end, stride) {',
      ...Array.from(this.arrays, ([name, origin]) => `const ${name} = ${origin};`),
      ...this.lines,
      '};',
    ].join('\n');
  }

  private array(name: string, origin: string): string {
    // A brain with thousands of memories would otherwise need as many locals.
    if (this.spills) return origin;
    this.arrays.set(name, origin);
    return name;
  }

  private column(table: string, field: string): string {
    return this.array(`${table}_${field}`, `tables.${table}.${field}`);
  }

  private destination(to: Destination): string {
    if ('field' in to) return `${this.column('agents', to.field)}[agent]`;
    if ('tap' in to) return `taps[${to.tap}]`;
    const index = this.memories.get(to.memory);
    return `${this.array(`memory${index}`, `memories[${index}]`)}[agent - firstRow]`;
  }

  private name(term: Term): string {
    if (term.op === 'literal') return Number(term.value) < 0 ? `(${term.value})` : String(term.value);
    if (term.op === 'row') return term.of;
    return this.spills ? `spilled[${this.terms.get(term)}]` : `v${this.terms.get(term)}`;
  }

  private declare(keyword: 'const' | 'let', term: Term, value: string): void {
    this.lines.push(`${this.spills ? '' : `${keyword} `}${this.name(term)} = ${value};`);
  }

  private expression(term: Term): string {
    switch (term.op) {
      case 'literal':
      case 'row':
      case 'sum':
      case 'least':
      case 'nearest':
      case 'list':
        return this.name(term);
      case 'constant':
        return `constants[${this.constants.get(term.address)}]`;
      case 'read':
        return `${this.column(term.table, term.field)}[${this.name(term.args[0])} | 0]`;
      case 'memory':
        return this.destination({ memory: term.name });
      case 'call':
      case 'argument':
        throw new Error('A call is written out before it is printed.');
      default:
        return OPERATORS[term.op](...term.args.map((arg) => this.name(arg)));
    }
  }

  private block(statements: readonly Statement[]): void {
    for (const statement of statements) {
      if (statement.kind === 'assign') this.declare('const', statement.term, this.expression(statement.term));
      else if (statement.kind === 'branch') this.branch(statement.term, statement.whenTrue, statement.whenFalse);
      else this.loop(statement.pass, statement.test, statement.body);
    }
  }

  private branch(term: Term, whenTrue: readonly Statement[], whenFalse: readonly Statement[]): void {
    const [condition, trueValue, falseValue] = term.args.map((arg) => this.name(arg));
    this.declare('let', term, '0');
    this.lines.push(`if (${condition}) {`);
    this.block(whenTrue);
    this.lines.push(`${this.name(term)} = ${trueValue};`, '} else {');
    this.block(whenFalse);
    this.lines.push(`${this.name(term)} = ${falseValue};`, '}');
  }

  private loop(pass: Pass, test: readonly Statement[], body: readonly Statement[]): void {
    const position = `${this.column('agents', 'x')}[agent], ${this.column('agents', 'y')}[agent]`;
    const reach = this.name(pass.reach);
    // Looking near first finds the nearest without visiting all that is in reach.
    const widens = pass.reductions.every(({ op }) => op === 'nearest');
    const leasts = pass.reductions.flatMap(({ op }, index) =>
      op === 'least' || op === 'nearest' ? [`least${index}`] : [],
    );

    for (const reduction of pass.reductions) this.declare('let', reduction, STARTS[reduction.op]);
    this.lines.push('{', `const search = searches[${this.sources.get(pass.source)}];`, 'const found = search.found;');
    for (const least of leasts) this.lines.push(`let ${least} = Infinity;`);
    if (widens) {
      this.lines.push(
        `for (let near = ${this.column('groups', 'radius')}[group] * ${WIDENING}; ; near *= ${WIDENING}) {`,
      );
    }
    this.lines.push(
      `const count = search.find(${position}, ${widens ? `Math.min(near, ${reach})` : reach});`,
      'for (let index = 0; index < count; index++) {',
      'const item = found[index];',
    );
    this.block(test);
    this.lines.push(`if (!${this.name(pass.where)}) continue;`);
    this.block(body);
    for (const [index, reduction] of pass.reductions.entries())
      this.lines.push(this.accumulation(reduction, `least${index}`));
    this.lines.push('}');
    if (widens) {
      const allFound = leasts.map((least) => `${least} <= near`).join(' && ');
      this.lines.push(`if ((${allFound}) || !(near < ${reach}) || count === search.size) break;`, '}');
    }
    this.lines.push('}');
  }

  private accumulation(reduction: Reduction, least: string): string {
    const result = this.name(reduction);
    const value = this.name(reduction.args[2]);
    if (reduction.op === 'sum') return `${result} += ${value};`;
    if (reduction.op === 'list') return `${result}.set(item, ${value});`;
    const wins = `${value} < ${least} || (${value} === ${least} && item < ${result})`;
    return `if (${wins}) { ${least} = ${value}; ${result} = item; }`;
  }
}

/** The code expects `hash` and `legAt` in scope, and returns a `Routine`. */
export function printJavaScript(program: Program): string {
  return new Printer(program).print();
}
