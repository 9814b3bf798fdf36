// Prints a program as the body of a JavaScript function. No text from a project reaches it: every name is generated.

import type { ConstantAddress, Operator, Reduction, Source, Term } from '../../expr/term.ts';
import { isKernelCall, KERNEL_STRUCTS } from '../../expr/term.ts';
import { LARGEST_VALUE, SUM_ROUNDER } from '../../kernels/arithmetic.ts';
import { WIDENING } from '../../kernels/search/point-search.ts';
import type { Choice, Guard, Pass, Schedule, Statement } from '../../plan/program.ts';
import { looksNearFirst } from '../../plan/statements.ts';
import { type Destination, printWrites, type Write } from '../../plan/writes.ts';
import { numbered } from './numbered.ts';
import { type Outline, outlineStates } from './outline.ts';
import { LARGEST_WHOLE, type Split, splitProgram } from './split.ts';

const BINDING = '{ tables, constants, memories, overheard, searches, group, firstRow, barriers, avoider, game, taps }';
const WRITES_PER_PART = 500;

const STARTS: Record<Reduction['op'], string> = { sum: '0', least: '-1', nearest: '-1', list: 'new Map()' };

/** Signs and masks, by the two numbers that they choose from. The processor could not predict a branch for these. */
const WITHOUT_BRANCH: Partial<Record<string, (condition: string) => string>> = {
  '1 0': (condition) => `+${condition}`,
  '(-1) 1': (condition) => `1 - 2 * +${condition}`,
};

const OPERATORS: Record<Exclude<Operator, 'during'>, (...args: string[]) => string> = {
  add: (a, b) => `${a} + ${b}`,
  subtract: (a, b) => `${a} - ${b}`,
  multiply: (a, b) => `${a} * ${b}`,
  divide: (a, b) => (Number(b) > 0 ? `${a} / ${b}` : `${b} === 0 ? 0 : ${a} / ${b}`),
  negate: (a) => `-${a}`,
  sqrt: (a) => `Math.sqrt(${a})`,
  floor: (a) => `Math.floor(${a})`,
  abs: (a) => `Math.abs(${a})`,
  min: (a, b) => `${a} < ${b} ? ${a} : ${b}`,
  max: (a, b) => `${a} > ${b} ? ${a} : ${b}`,
  finite: (a) =>
    `Math.abs(${a}) <= ${LARGEST_VALUE} ? ${a} : ${a} > 0 ? ${LARGEST_VALUE} : ${a} < 0 ? -${LARGEST_VALUE} : 0`,
  summable: (a) => `${a} + ${SUM_ROUNDER} - ${SUM_ROUNDER}`,
  less: (a, b) => `${a} < ${b}`,
  atMost: (a, b) => `${a} <= ${b}`,
  equal: (a, b) => `${a} === ${b}`,
  and: (a, b) => `${a} && ${b}`,
  not: (a) => `!${a}`,
  select: (condition, a, b) => WITHOUT_BRANCH[`${a} ${b}`]?.(condition) ?? `${condition} ? ${a} : ${b}`,
  legAt: (...args) => `legAt(tables.waypoints.start, ${args.join(', ')})`,
  askSight: (...args) => `game.canSee === undefined ? -1 : +game.canSee(${args.join(', ')})`,
  hash: (a, b) => `hash(${a}, ${b})`,
};

class Printer {
  private lines: string[] = [];
  /** The arrays that the code uses, fetched once at its top: name, then where it comes from. */
  private readonly arrays = new Map<string, string>();
  private readonly program: Schedule;
  private readonly outline: Outline | undefined;
  private readonly split: Split | undefined;
  private readonly terms: ReadonlyMap<Term, number>;
  private readonly constants: ReadonlyMap<ConstantAddress, number>;
  private readonly memories: ReadonlyMap<string, number>;
  private readonly sources: ReadonlyMap<Source, number>;

  constructor(program: Schedule) {
    this.program = program;
    this.outline = program.exits.size > 0 ? outlineStates(program) : undefined;
    this.split = !this.outline && program.terms.length > LARGEST_WHOLE ? splitProgram(program) : undefined;
    this.terms = numbered(program.terms);
    this.constants = numbered(program.constants);
    this.memories = numbered(program.memories);
    this.sources = numbered(program.sources);
  }

  print(): string {
    const { shared, body, writes } = this.program;
    if (this.split) return this.printParts(this.split);
    const routine = this.function('routine', 'binding, first, end, rows', () => {
      this.block(shared);
      this.forEachAgent(() => {
        this.block(body);
        this.write(writes);
      });
    });
    if (!this.outline) return `return ${routine};`;
    const states = [...this.outline.calls].flatMap((call, index) =>
      call.kind === 'branch'
        ? this.function(`state${index}`, 'binding, agent', () => this.arm(call.choice, call.whenTrue, 1))
        : [],
    );
    return [this.scratch(), ...states, `return ${routine};`].join('\n');
  }

  private scratch(): string {
    const { terms } = this.program;
    return `const spilled = new ${terms.some(({ op }) => op === 'list') ? 'Array' : 'Float64Array'}(${terms.length});`;
  }

  private isSpilled(term: Term): boolean {
    return this.outline?.spilled.has(term) ?? this.split?.isSpilled(term) ?? false;
  }

  /** Testing an agent's state again where it matters is cheaper than holding an answer for each state through the loop. */
  private isRetested(term: Term): boolean {
    if (!this.outline || term.op !== 'equal' || this.isSpilled(term)) return false;
    return term.args[0]!.op === 'memory' && term.args[1]!.op === 'literal';
  }

  private printParts({ shared, body }: Split): string {
    const { writes } = this.program;
    const once = shared.map((part) => () => this.block(part));
    const each = body.map((part) => () => this.block(part));
    for (let first = 0; first < writes.length; first += WRITES_PER_PART)
      each.push(() => this.write(writes.slice(first, first + WRITES_PER_PART)));
    const parts = [...once, ...each].map((fill, index) => this.function(`part${index}`, 'binding, agent', fill));
    const calls = parts.map((_, index) => `part${index}(binding, ${index < once.length ? 0 : 'agent'});`);
    const routine = this.function('routine', 'binding, first, end, rows', () => {
      this.lines.push(calls.slice(0, once.length).join('\n'));
      this.forEachAgent(() => this.lines.push(calls.slice(once.length).join('\n')));
    });
    return [this.scratch(), ...parts, `return ${routine};`].join('\n');
  }

  private function(name: string, parameters: string, fill: () => void): string {
    this.lines = [];
    this.arrays.clear();
    fill();
    const arrays = Array.from(this.arrays, ([array, origin]) => `const ${array} = ${origin};`);
    return [`function ${name}(${parameters}) {`, `const ${BINDING} = binding;`, ...arrays, ...this.lines, '}'].join(
      '\n',
    );
  }

  private forEachAgent(fill: () => void): void {
    this.lines.push(
      'for (let turn = first; turn < end; turn++) {',
      'const agent = rows === undefined ? turn : rows[turn];',
    );
    fill();
    this.lines.push('}');
  }

  private write(writes: readonly Write[]): void {
    const lines = printWrites(
      writes,
      ({ to, value }) => `${this.destination(to)} = ${this.name(value)};`,
      (condition, inside) => `if (${this.name(condition)}) {\n${inside().join('\n')}\n}`,
    );
    this.lines.push(lines.join('\n'));
  }

  private array(name: string, origin: string): string {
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
    if (this.isRetested(term)) return `(${this.expression(term)})`;
    return this.isSpilled(term) ? `spilled[${this.terms.get(term)}]` : `v${this.terms.get(term)}`;
  }

  private declare(keyword: 'const' | 'let', term: Term, value: string): void {
    this.lines.push(`${this.isSpilled(term) ? '' : `${keyword} `}${this.name(term)} = ${value};`);
  }

  private assign(term: Term): void {
    if (!this.isRetested(term)) this.declare('const', term, this.expression(term));
  }

  private expression(term: Term): string {
    if (isKernelCall(term)) {
      const searches = term.searched.map((source) => `searches[${this.sources.get(source)}]`);
      const args = [...KERNEL_STRUCTS[term.op], ...searches, ...term.args.map((arg) => this.name(arg))];
      return `${term.op}(${args.join(', ')})`;
    }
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
      case 'overheard': {
        const index = this.program.overheard.indexOf(term.name);
        return `${this.array(`overheard${index}`, `overheard[${index}].values`)}[${this.name(term.args[0])} | 0]`;
      }
      case 'call':
      case 'argument':
        throw new Error('A call is written out before it is printed.');
      case 'during':
        throw new Error('A state is given its branch before it is printed.');
      default:
        return OPERATORS[term.op](...term.args.map((arg) => this.name(arg)));
    }
  }

  private block(statements: readonly Statement[]): void {
    for (const statement of statements) {
      if (statement.kind === 'assign') this.assign(statement.term);
      else if (statement.kind === 'branch') this.branch(statement);
      else this.loop(statement.pass, statement.guards, statement.body);
    }
  }

  /** `side` is the place among each select's arguments of the value that it gives. */
  private arm({ selects }: Choice, statements: readonly Statement[], side: 1 | 2): void {
    this.block(statements);
    for (const select of selects) this.lines.push(`${this.name(select)} = ${this.name(select.args[side]!)};`);
  }

  private branch(statement: Extract<Statement, { kind: 'branch' }>): void {
    const { choice, whenTrue, whenFalse } = statement;
    const isState = this.program.exits.has(choice.selects[0]!);
    for (const select of choice.selects) if (!this.isSpilled(select)) this.declare('let', select, '0');
    this.lines.push(`if (${this.name(choice.condition)}) {`);
    if (this.outline?.calls.has(statement))
      this.lines.push(`state${[...this.outline.calls].indexOf(statement)}(binding, agent);`);
    else this.arm(choice, whenTrue, 1);
    if (!isState) {
      this.lines.push('} else {');
      this.arm(choice, whenFalse, 2);
    }
    this.lines.push('}');
  }

  private loop(pass: Pass, guards: readonly Guard[], body: readonly Statement[]): void {
    const leasts = pass.reductions.flatMap(({ op }, index) =>
      op === 'least' || op === 'nearest' ? [`least${index}`] : [],
    );
    for (const reduction of pass.reductions) this.declare('let', reduction, STARTS[reduction.op]);
    this.lines.push('{', ...leasts.map((least) => `let ${least} = Infinity;`));
    this.forEachItem(pass, leasts, () => {
      // One test for all the guards: a branch that the processor guesses wrongly costs more than their steps do.
      for (const { steps } of guards) this.block(steps);
      const conditions = guards.map(({ condition }) => this.name(condition));
      if (conditions.length > 0) this.lines.push(`if (!(${conditions.join(' & ')})) continue;`);
      this.block(body);
      for (const [index, reduction] of pass.reductions.entries())
        this.lines.push(this.accumulation(reduction, `least${index}`));
    });
    this.lines.push('}');
  }

  private forEachItem(pass: Pass, leasts: readonly string[], fill: () => void): void {
    const { source, reach: farthest } = pass;
    if (source.table === 'waypoints') {
      const [first, count] = ['first', 'count'].map(
        (field) => `${this.column('paths', field)}[${this.name(farthest)} | 0]`,
      );
      this.lines.push(`for (let item = ${first} | 0; item < ${first} + ${count}; item++) {`);
      fill();
      this.lines.push('}');
      return;
    }
    const reach = this.name(farthest);
    const [find, size] = source.table === 'agents' ? ['findPoints', 'members.count'] : ['findCircles', 'size'];
    const widens = looksNearFirst(pass);
    this.lines.push(`const search = searches[${this.sources.get(source)}];`, 'const { found, query } = search;');
    for (const axis of ['x', 'y']) this.lines.push(`query.${axis} = ${this.column('agents', axis)}[agent];`);
    if (widens)
      this.lines.push(
        `for (let near = firstReach(${this.column('groups', 'radius')}[group]); ; near *= ${WIDENING}) {`,
      );
    this.lines.push(
      `query.reach = ${widens ? `Math.min(near, ${reach})` : reach};`,
      `const count = ${find}(search, ${this.column(source.table, 'x')}, ${this.column(source.table, 'y')});`,
      'for (let index = 0; index < count; index++) {',
      'const item = found[index];',
    );
    fill();
    this.lines.push('}');
    if (!widens) return;
    const allFound = leasts.map((least) => `${least} <= near`).join(' && ');
    this.lines.push(`if ((${allFound}) || !(near < ${reach}) || count === search.${size}) break;`, '}');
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

/** The code expects the functions that routine.ts lists in scope, and returns a `Routine`. */
export function printJavaScript(schedule: Schedule): string {
  return new Printer(schedule).print();
}
