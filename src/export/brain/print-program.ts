// Prints a program for people to read: node by node, with names from ids, and short steps folded into one line.

import type { Subroutine, Term } from '../../expr/term.ts';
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
import { type Block, forEachUse, looksNearFirst, resultsOf } from '../../plan/statements.ts';
import { printWrites, rootsOf, type Write } from '../../plan/writes.ts';
import type { Code } from '../code.ts';
import { type Coder, int, type Value } from '../coder.ts';
import { flat, inside, type Lines, nested } from '../lines.ts';
import type { Names } from '../names.ts';
import { booleansIn, Expressions, ITEM_NAMES, isPlain, type PrintContext, tableName } from './expressions.ts';
import { type Naming, oneOrigin, type TermOrigin } from './naming.ts';
import { byNode } from './ordering.ts';

interface PrintedProgram {
  /** For once a group. */
  readonly shared: Lines;
  /** For each agent. */
  readonly body: Lines;
}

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
  private readonly coder: Coder;
  private readonly context: PrintContext;
  private readonly naming: Naming;
  private readonly expressions: Expressions;
  private readonly names: Names;
  private readonly booleans: ReadonlySet<Term>;
  /** For a term that is used once, the block of that use. For the others, nothing. */
  private readonly onlyUse = new Map<Term, Block | undefined>();
  private heading?: TermOrigin;
  /** The loop that is being printed, if any. */
  private pass?: Pass;

  constructor(program: Schedule, naming: Naming, context: PrintContext) {
    this.coder = context.coder;
    this.context = context;
    const originalOf = (term: Term): Term => program.originals.get(term) ?? term;
    this.naming = {
      id: naming.id,
      of: (term) => naming.of(originalOf(term)),
      wordsFor: (term) => naming.wordsFor(originalOf(term)),
    };
    this.expressions = new Expressions(context, naming.id);
    this.names = context.coder.localNames();
    this.booleans = booleansIn(program.terms);
    const use = (term: Term, block?: Block): unknown =>
      this.onlyUse.set(term, this.onlyUse.has(term) ? undefined : block);
    for (const block of [program.shared, program.body])
      for (const statement of block) forEachUse(statement, block, use);
    for (const root of rootsOf(program.writes)) use(root, program.body);
  }

  /** With a comment wherever another node begins. */
  top(block: Block): string[] {
    this.heading = undefined;
    return byNode(block, (term) => this.naming.of(term).rank).flatMap((statement) => {
      const lines = this.statement(statement, block);
      const origin = this.naming.of(resultsOf(statement)[0]!);
      const isNew = lines.length > 0 && origin.comment !== undefined && origin.id !== this.heading?.id;
      if (!isNew) return lines;
      this.heading = origin;
      return ['', this.coder.dialect.comment(origin.comment), ...lines];
    });
  }

  writes({ writes }: Program): string[] {
    const [savings, written]: [string[], Set<string>] = [[], new Set()];
    // What reads a field must do so before that field is written.
    const readFirst = (term: Term): Code => {
      const code = this.expressions.of(term);
      if (code.text.match(/\bagent\.\w+/g)?.some((read) => written.has(read))) savings.push(this.declare(term, code));
      return this.expressions.of(term);
    };
    const assignment = ({ to, value }: Write): string => {
      const name = 'field' in to ? to.field : 'memory' in to ? to.memory : '';
      const place = this.coder.code(this.context.memories.pathOf(name) ?? `agent.${name}`);
      const line = this.coder.set(place, readFirst(value));
      written.add(place.text);
      return line;
    };
    const assignments = printWrites<Lines>(writes, assignment, (condition, inside) =>
      this.coder.when(readFirst(condition), inside()),
    );
    return flat([savings, assignments]);
  }

  returning(result: Term): string {
    return this.coder.give(this.expressions.of(result));
  }

  /** Loops over different sets share steps, so one that another node's loop made first is named after the item. */
  private ownerOf(term: Term): string {
    const { id } = this.naming.of(term);
    const isOwn = this.pass?.reductions.some((reduction) => this.naming.of(reduction).id === id) ?? true;
    return isOwn || !this.pass ? id : ITEM_NAMES[this.pass.source.table];
  }

  private declare(term: Term, value: Value, changes = false, role?: string): string {
    const isBoolean = this.booleans.has(term);
    const words = this.naming.wordsFor(term) ?? [this.ownerOf(term), role ?? (isBoolean ? 'test' : roleOf(term))];
    const name = this.names.take(...words);
    this.expressions.known.set(term, this.coder.code(name));
    return this.coder.declare(name, isBoolean ? 'boolean' : 'number', value, changes);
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
    // An agent's group is only ever an index.
    if (isPlain(term) || (term.op === 'read' && term.field === 'group')) return [];
    const code = this.expressions.fresh(term);
    // The last step of a block is its result, which is assigned or returned at once.
    const longest = LONGEST_FOLDED * (isLast ? 1.5 : 1);
    const isFolded = this.onlyUse.get(term) === home && !this.naming.wordsFor(term) && code.text.length <= longest;
    if (isFolded) this.expressions.known.set(term, code);
    return isFolded ? [] : [this.declare(term, code)];
  }

  private branch({ condition, selects }: Choice, arms: readonly Lines[]): string[] {
    const { coder, expressions } = this;
    const { dialect } = coder;
    const declarations = selects.map((term) => this.declare(term, this.booleans.has(term) ? false : 0, true));
    const arm = (index: number): Lines =>
      inside(dialect, [
        arms[index],
        selects.map((term) => coder.set(expressions.of(term), expressions.of(term.args[index + 1]!))),
      ]);
    const opening = dialect.openIf(expressions.of(condition).text);
    return flat([declarations, opening, arm(0), dialect.otherwise, arm(1), dialect.close]);
  }

  private loop(pass: Pass, guards: readonly Guard[], body: Block): string[] {
    const { coder, expressions } = this;
    const item = ITEM_NAMES[pass.source.table];
    this.pass = pass;
    const tests = guards.map(({ steps, condition }) => [
      this.block(steps),
      coder.when(coder.not(expressions.of(condition)), coder.dialect.statement('continue')),
    ]);
    const forItem: Lines[] = [tests, this.block(body)];
    this.pass = undefined;
    const before: string[] = [];
    const leasts: string[] = [];
    for (const reduction of pass.reductions) {
      const isSum = reduction.op === 'sum';
      const value = expressions.of(reduction.args[2]);
      before.push(this.declare(reduction, isSum ? 0 : -1, true, isSum ? 'sum' : 'row'));
      const result = expressions.of(reduction);
      if (isSum) {
        forItem.push(coder.set(result, value, '+='));
        continue;
      }
      const [least = '', measure = ''] = this.takeNames(reduction, 'least', 'measure');
      const winsTie = coder.op(coder.op(measure, '===', least), '&&', coder.op(item, '<', result));
      leasts.push(least);
      before.push(coder.declare(least, 'number', Infinity, true));
      forItem.push(
        coder.declare(measure, 'number', value),
        coder.when(
          coder.op(coder.op(measure, '<', least), '||', winsTie),
          coder.set(least, measure),
          coder.set(result, coder.as('widen', item)),
        ),
      );
    }
    return flat([before, this.search(pass, forItem, leasts)]);
  }

  private takeNames(term: Term, ...roles: readonly string[]): string[] {
    return roles.map((role) => this.names.take(this.naming.of(term).id, role));
  }

  private search(pass: Pass, forItem: Lines, leasts: readonly string[]): Lines {
    const { source, reach, reductions } = pass;
    const { coder } = this;
    const { dialect } = coder;
    const item = ITEM_NAMES[source.table];
    if (source.table === 'waypoints') {
      const path = coder.as('truncate', this.expressions.of(reach));
      const first = coder.element('pathTable.first', path);
      const end = coder.op(first, '+', coder.element('pathTable.count', path));
      return coder.count(item, coder.as('truncate', first), coder.as('truncate', end), forItem);
    }
    const [search, table] = [this.context.searches.pathOf(source), tableName(source.table)];
    const [find, size] = source.table === 'agents' ? ['findPoints', 'members.count'] : ['findCircles', 'size'];
    const [found = '', near = '', most = ''] = this.takeNames(reductions[0]!, 'found', 'near', 'reach');
    const within = (distance: Value): Lines => [
      coder.run('aim', `${search}.query`, 'agent.x', 'agent.y', distance),
      coder.declare(found, 'Int', coder.call(find, search, `${table}.x`, `${table}.y`)),
      coder.count('index', int(0), found, coder.declare(item, 'Int', `${search}.found[index]`), forItem),
    ];
    const farthest = this.expressions.of(reach);
    if (!looksNearFirst(pass)) return within(farthest);

    const [first, ...others] = leasts.map((least) => coder.op(least, '<=', near));
    const isOver = coder.op(
      coder.op(first!, '&&', ...others),
      '||',
      coder.not(coder.op(near, '<', most)),
      coder.op(found, '===', `${search}.${size}`),
    );
    return [
      coder.declare(most, 'number', farthest),
      coder.declare(near, 'number', coder.call('firstReach', 'group.radius'), true),
      nested(
        dialect,
        dialect.openWhile('true'),
        within(coder.call('lesser', near, most)),
        coder.when(isOver, dialect.statement('break')),
        coder.set(near, WIDENING, '*='),
      ),
    ];
  }
}

export function printProgram(program: Program, naming: Naming, context: PrintContext): PrintedProgram {
  const schedule = lower(program);
  const printer = new ProgramPrinter(schedule, naming, context);
  return { shared: printer.top(schedule.shared), body: [printer.top(schedule.body), '', printer.writes(schedule)] };
}

export function printSubroutine({ name, comment, parameters, result }: Subroutine, context: PrintContext): string[] {
  const program = lower(programOf([{ to: { tap: 0 }, value: result }], { inlinesCalls: true }));
  const printer = new ProgramPrinter(program, oneOrigin(''), context);
  return context.coder.method(
    {
      name,
      access: 'static',
      comment: [comment],
      parameters: parameters.map((parameter) => ({ name: parameter, type: 'number' })),
      result: 'number',
    },
    () => [printer.top(program.shared), printer.returning(program.writes[0]!.value)],
  );
}
