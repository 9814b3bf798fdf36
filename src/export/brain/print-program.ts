// Prints a program for people to read: node by node, with names from ids, and short steps folded into one line.

import type { Source, Subroutine, Term } from '../../expr/term.ts';
import { WIDENING } from '../../kernels/search/point-search.ts';
import { lower } from '../../plan/passes/lower.ts';
import {
  type Choice,
  type Guard,
  type Pass,
  type Program,
  programOf,
  type Schedule,
  type Statement,
} from '../../plan/program.ts';
import { type Block, forEachUse, resultsOf } from '../../plan/statements.ts';
import { type Dialect, type ItemClass, indented } from '../dialect.ts';
import { Names } from '../names.ts';
import { Expressions, ITEM_NAMES, isPlain, negation, type PrintContext, whole } from './expressions.ts';
import { type Naming, oneOrigin, type TermOrigin } from './naming.ts';
import { booleansIn, byNode } from './ordering.ts';

interface Search {
  /** The name of its grid. */
  readonly name: string;
  readonly item: ItemClass;
  /** The statement that tells the grid what to search. */
  readonly reset: string;
}

export interface PrintedProgram {
  /** For once a group. */
  readonly shared: readonly string[];
  /** For each agent. */
  readonly body: readonly string[];
  readonly searches: readonly Search[];
}

const ITEM_CLASSES: Record<Source['table'], ItemClass> = {
  agents: 'Agent',
  obstacles: 'Obstacle',
  walls: 'Wall',
  waypoints: 'Waypoint',
};
/** In characters. A longer step gets a variable. */
const LONGEST_FOLDED = 80;

/** What a step is, where its form shows that. */
function roleOf(term: Term): string {
  const from = term.args[1];
  if (term.op === 'sqrt') return 'length';
  if (term.op === 'call') return term.subroutine.name;
  const isOffset =
    term.op === 'subtract' && from?.op === 'read' && from.table === 'agents' && /^[xy]$/.test(from.field);
  return isOffset ? `offset ${from.field}` : 'part';
}

class ProgramPrinter {
  readonly searches: Search[] = [];
  private readonly dialect: Dialect;
  private readonly around: PrintContext;
  private readonly origins: Naming;
  private readonly groupIds: readonly string[];
  private readonly expressions: Expressions;
  private readonly names = new Names();
  private readonly booleans: ReadonlySet<Term>;
  /** For a term that is used once, the block of that use. For the others, nothing. */
  private readonly onlyUse = new Map<Term, Block | undefined>();
  private heading?: TermOrigin;
  /** The loop that is being printed, if any. */
  private pass?: Pass;

  constructor(program: Schedule, origins: Naming, around: PrintContext, groupIds: readonly string[]) {
    this.dialect = around.dialect;
    this.around = around;
    this.origins = origins;
    this.groupIds = groupIds;
    this.expressions = new Expressions(around);
    this.booleans = booleansIn(program.terms);
    const use = (term: Term, block?: Block): unknown =>
      this.onlyUse.set(term, this.onlyUse.has(term) ? undefined : block);
    for (const block of [program.shared, program.body])
      for (const statement of block) forEachUse(statement, block, use);
    for (const { value } of program.writes) use(value, program.body);
  }

  /** With a comment wherever another node begins. */
  top(block: Block): string[] {
    this.heading = undefined;
    return byNode(block, (term) => this.origins.of(term).rank).flatMap((statement) => {
      const lines = this.statement(statement, block);
      const origin = this.origins.of(resultsOf(statement)[0]!);
      const isNew = lines.length > 0 && origin.comment !== undefined && origin.id !== this.heading?.id;
      if (!isNew) return lines;
      this.heading = origin;
      return ['', this.dialect.comment(origin.comment), ...lines];
    });
  }

  writes({ writes }: Program): string[] {
    const [savings, assignments, written]: [string[], string[], Set<string>] = [[], [], new Set()];
    for (const { to, value } of writes) {
      const field = 'field' in to ? to.field : this.around.memory('memory' in to ? to.memory : '');
      const place = `agent.${this.dialect.variable(field)}`;
      const { text } = this.expressions.of(value);
      // What reads a field must do so before that field is written.
      if (text.match(/\bagent\.\w+/g)?.some((read) => written.has(read))) savings.push(this.declare(value, text));
      assignments.push(this.assign(place, this.expressions.of(value).text));
      written.add(place);
    }
    return [...savings, ...assignments];
  }

  returning(result: Term): string {
    return this.dialect.statement(`return ${this.expressions.of(result).text}`);
  }

  private assign(name: string, value: string, sign = '='): string {
    return this.dialect.statement(`${name} ${sign} ${value}`);
  }

  private nested(opening: string, ...parts: readonly (readonly string[])[]): string[] {
    const { otherwise, close, indent } = this.dialect;
    const inside = parts.flatMap((lines, index) => [...(index > 0 ? [otherwise] : []), ...indented(lines, indent)]);
    return [opening, ...inside, ...(close ? [close] : [])];
  }

  /** Loops over different sets share steps, so one that another node's loop made first is named after the item. */
  private ownerOf(term: Term): string {
    const { id } = this.origins.of(term);
    const isOwn = this.pass?.reductions.some((reduction) => this.origins.of(reduction).id === id) ?? true;
    return isOwn || !this.pass ? id : ITEM_NAMES[this.pass.source.table];
  }

  private nameFor(term: Term, role: string): string {
    const words = this.origins.wordsFor(term) ?? [this.ownerOf(term), role];
    const name = this.dialect.variable(this.names.take(...words));
    this.expressions.known.set(term, whole(name));
    return name;
  }

  private declare(term: Term, value: string, changes = false, role?: string): string {
    const isBoolean = this.booleans.has(term);
    return this.dialect.declare(
      this.nameFor(term, role ?? (isBoolean ? 'test' : roleOf(term))),
      value,
      isBoolean ? 'boolean' : 'number',
      changes,
    );
  }

  private block(block: Block): string[] {
    return block.flatMap((statement) => this.statement(statement, block));
  }

  private statement(statement: Statement, home: Block): string[] {
    if (statement.kind === 'loop') return this.loop(statement.pass, statement.guards, statement.body);
    const arms = statement.kind === 'branch' ? [this.block(statement.whenTrue), this.block(statement.whenFalse)] : [];
    if (statement.kind === 'branch' && arms.some(({ length }) => length > 0))
      return this.branch(statement.choice, arms);
    return resultsOf(statement).flatMap((term) => this.step(term, home, statement === home.at(-1)));
  }

  private step(term: Term, home: Block, isLast: boolean): string[] {
    // An agent's group is a whole number, and is only ever an index.
    if (isPlain(term) || (term.op === 'read' && term.field === 'group')) return [];
    const code = this.expressions.fresh(term);
    // The last step of a block is its result, which is assigned or returned at once.
    const longest = LONGEST_FOLDED * (isLast ? 1.5 : 1);
    const isFolded = this.onlyUse.get(term) === home && !this.origins.wordsFor(term) && code.text.length <= longest;
    if (isFolded) this.expressions.known.set(term, code);
    return isFolded ? [] : [this.declare(term, code.text)];
  }

  private branch({ condition, selects }: Choice, arms: readonly (readonly string[])[]): string[] {
    const { dialect, expressions } = this;
    const declarations = selects.map((term) =>
      this.declare(term, this.booleans.has(term) ? 'false' : dialect.number(0), true),
    );
    const results = (arm: number): string[] =>
      selects.map((term) => this.assign(expressions.of(term).text, expressions.of(term.args[arm + 1]!).text));
    return [
      ...declarations,
      ...this.nested(
        dialect.openIf(expressions.of(condition).text),
        ...arms.map((lines, arm) => [...lines, ...results(arm)]),
      ),
    ];
  }

  private loop(pass: Pass, guards: readonly Guard[], body: Block): string[] {
    const { dialect, expressions } = this;
    const { table } = pass.source;
    const item = ITEM_NAMES[table];
    this.pass = pass;
    const tests = guards.flatMap(({ steps, condition }) => [
      ...this.block(steps),
      ...this.nested(dialect.openIf(negation(dialect, expressions.of(condition)).text), [
        dialect.statement('continue'),
      ]),
    ]);
    const inside = [...tests, ...this.block(body)];
    this.pass = undefined;
    const before: string[] = [];
    const leasts: string[] = [];
    for (const reduction of pass.reductions) {
      const isSum = reduction.op === 'sum';
      const value = expressions.of(reduction.args[2]).text;
      before.push(
        this.declare(reduction, isSum ? dialect.number(0) : `-${dialect.number(1)}`, true, isSum ? 'sum' : 'row'),
      );
      const result = expressions.of(reduction).text;
      if (isSum) {
        inside.push(this.assign(result, value, '+='));
        continue;
      }
      const [least = '', measure = ''] = ['least', 'measure'].map((role) =>
        dialect.variable(this.names.take(this.origins.of(reduction).id, role)),
      );
      const wins = `${measure} < ${least} ${dialect.or} (${measure} ${dialect.equals} ${least} ${dialect.and} ${item}.row < ${result})`;
      leasts.push(least);
      before.push(dialect.declare(least, dialect.number(Infinity), 'number', true));
      inside.push(dialect.declare(measure, value, 'number', false));
      inside.push(
        ...this.nested(dialect.openIf(wins), [this.assign(least, measure), this.assign(result, `${item}.row`)]),
      );
    }
    return [...before, ...this.search(pass, inside, leasts)];
  }

  private search({ source, reach, reductions }: Pass, inside: readonly string[], leasts: readonly string[]): string[] {
    const { dialect, expressions } = this;
    const over = (list: string): string[] =>
      this.nested(dialect.openFor(ITEM_CLASSES[source.table], ITEM_NAMES[source.table], list), inside);
    if (source.table === 'waypoints') return over(`${dialect.element(dialect.field('paths'), source.path)}.points`);
    const { id } = this.origins.of(reductions[0]!);
    const name = this.names.take(id, 'grid');
    const grid = dialect.field(name);
    const reset = dialect.statement(`${grid}.${dialect.otherMethod('reset')}(${this.itemsOf(source)})`);
    this.searches.push({ name, item: ITEM_CLASSES[source.table], reset });
    const within = (distance: string): string =>
      `${grid}.${dialect.otherMethod('find')}(agent.x, agent.y, ${distance})`;
    const farthest = expressions.of(reach).text;
    if (reductions.some(({ op }) => op !== 'nearest')) return over(within(farthest));

    // Looking near first finds the nearest without visiting all that is in reach.
    const [near = '', most = ''] = ['near', 'reach'].map((role) => dialect.variable(this.names.take(id, role)));
    const found = leasts.map((least) => `${least} <= ${near}`).join(` ${dialect.and} `);
    const isOver = [
      leasts.length > 1 ? `(${found})` : found,
      `${dialect.not}(${near} < ${most})`,
      `${grid}.${dialect.variable('foundAll')}`,
    ];
    return [
      dialect.declare(most, farthest, 'number', false),
      dialect.declare(near, `group.radius * ${dialect.number(WIDENING)}`, 'number', true),
      ...this.nested(dialect.openForever, [
        ...over(within(expressions.call('lesser', near, most).text)),
        ...this.nested(dialect.openIf(isOver.join(` ${dialect.or} `)), [dialect.statement('break')]),
        this.assign(near, dialect.number(WIDENING), '*='),
      ]),
    ];
  }

  /** What a grid is to search, how far an item can stick out from its middle, and the size of a scene that wraps. */
  private itemsOf(source: Source): string {
    const { dialect, expressions } = this;
    const period = this.around.wraps
      ? [dialect.field('width'), dialect.field('height')]
      : [dialect.number(0), dialect.number(0)];
    if (source.table !== 'agents') {
      const list = dialect.field(source.table === 'walls' ? 'allWalls' : 'obstacles');
      return [list, expressions.call('widest', list).text, ...period].join(', ');
    }
    const { groups } = source;
    const chosen =
      typeof groups === 'string'
        ? undefined
        : this.groupIds.flatMap((id, index) => (groups.includes(id) ? [index] : []));
    const list = chosen
      ? expressions.call('membersOf', dialect.list(chosen)).text
      : groups === 'own'
        ? 'group.members'
        : dialect.field('agents');
    return [list, dialect.number(0), ...period].join(', ');
  }
}

export function printProgram(
  program: Schedule,
  origins: Naming,
  around: PrintContext,
  groupIds: readonly string[],
): PrintedProgram {
  const printer = new ProgramPrinter(program, origins, around, groupIds);
  const unspaced = (lines: string[]): string[] => (lines[0] === '' ? lines.slice(1) : lines);
  const shared = unspaced(printer.top(program.shared));
  const body = unspaced([...printer.top(program.body), '', ...printer.writes(program)]);
  return { shared, body, searches: printer.searches };
}

/** The body of the function. */
export function printSubroutine({ result }: Subroutine, around: PrintContext): string[] {
  const program = lower(programOf([{ to: { tap: 0 }, value: result }], { inlinesCalls: true }));
  const printer = new ProgramPrinter(program, oneOrigin(''), around, []);
  return [...printer.top(program.shared), printer.returning(program.writes[0]!.value)];
}
