// Prints one term, with no more brackets than its meaning needs. They are never dropped where that could change a bit.
import type { Table } from '../../expr/tables.ts';
import type { ConstantAddress, Source, Subroutine, Term } from '../../expr/term.ts';
import { type Dialect, signed } from '../dialect.ts';

/** How tightly an expression holds together. */
const Tightness = { choice: 0, logic: 1, test: 2, sum: 3, product: 4, sign: 5, whole: 6 } as const;

export interface Code {
  readonly text: string;
  readonly tightness: number;
  /** Of a negation: what it negates. */
  readonly opposite?: Code;
}

export type Helper =
  | 'divide'
  | 'absolute'
  | 'lesser'
  | 'greater'
  | 'finite'
  | 'summable'
  | 'hash'
  | 'legAt'
  | 'agentAt'
  | 'obstacleAt'
  | 'wallAt'
  | 'waypointAt'
  | 'cellAt'
  | 'widest'
  | 'membersOf';

/** What a program's terms stand for in the exported class. */
export interface PrintContext {
  readonly dialect: Dialect;
  /** Each helper that is called is added. */
  readonly helpers: Set<Helper>;
  /** So is each subroutine. */
  readonly subroutines: Set<Subroutine>;
  /** Flow fields never change in an export, so what describes them is printed as numbers. */
  readonly fields: Table<'fields'>;
  readonly wraps: boolean;
  setting(address: ConstantAddress): string;
  memory(name: string): string;
}

export const ITEM_NAMES: Record<Source['table'], string> = {
  agents: 'other',
  obstacles: 'obstacle',
  walls: 'wall',
  waypoints: 'leg',
};
const HELPERS = {
  divide: 'divide',
  abs: 'absolute',
  min: 'lesser',
  max: 'greater',
  finite: 'finite',
  summable: 'summable',
  hash: 'hash',
} as const;
const FINDERS = { agents: 'agentAt', obstacles: 'obstacleAt', walls: 'wallAt', waypoints: 'waypointAt' } as const;
const CELL_COLUMNS = ['x', 'y', 'distance'];

export function whole(text: string): Code {
  return { text, tightness: Tightness.whole };
}

function isOne(term: Term): boolean {
  return term.op === 'literal' && term.value === 1;
}

function held({ text, tightness }: Code, least: number): string {
  return tightness < least ? `(${text})` : text;
}

export function negation({ not }: Dialect, condition: Code): Code {
  return (
    condition.opposite ?? {
      text: not + held(condition, Tightness.whole),
      tightness: Tightness.logic,
      opposite: condition,
    }
  );
}

/** A term that costs no more to repeat than a variable would. */
export function isPlain(term: Term): boolean {
  if (term.op === 'read')
    return (
      term.args[0].op === 'row' || term.args[0].op === 'literal' || (term.table === 'groups' && isPlain(term.args[0]))
    );
  if (term.op === 'negate') return term.args[0]!.op === 'read' && isPlain(term.args[0]!);
  return ['literal', 'constant', 'row', 'memory', 'argument'].includes(term.op);
}

export class Expressions {
  /** The variable or the expression that stands for each term that is not plain. */
  readonly known = new Map<Term, Code>();
  private readonly around: PrintContext;

  constructor(around: PrintContext) {
    this.around = around;
  }

  of(term: Term): Code {
    return this.known.get(term) ?? this.fresh(term);
  }

  call(helper: Helper, ...args: string[]): Code {
    const { dialect, helpers } = this.around;
    const needsBrain = helper.endsWith('At') || helper === 'membersOf';
    helpers.add(helper);
    return whole(`${needsBrain ? dialect.method(helper) : dialect.helper(helper)}(${args.join(', ')})`);
  }

  fresh(term: Term): Code {
    const { dialect } = this.around;
    const texts = (): string[] => term.args.map((arg) => this.of(arg).text);
    switch (term.op) {
      case 'literal':
        return typeof term.value === 'boolean' ? whole(String(term.value)) : this.number(term.value);
      case 'constant':
        return whole(`${dialect.field('settings')}.${dialect.variable(this.around.setting(term.address))}`);
      case 'memory':
        return whole(`agent.${dialect.variable(this.around.memory(term.name))}`);
      case 'row':
        return whole(`${term.of === 'item' ? ITEM_NAMES.agents : 'agent'}.row`);
      case 'read':
        return this.read(term);
      case 'add':
      case 'subtract':
        return this.infix(term, term.op === 'add' ? '+' : '-', Tightness.sum);
      case 'multiply':
        return isOne(term.args[1]!) ? this.of(term.args[0]!) : this.infix(term, '*', Tightness.product);
      case 'less':
      case 'atMost':
      case 'equal':
        return this.test(term);
      case 'and':
        return this.logic(dialect.and, term.args);
      case 'not':
        return negation(dialect, this.of(term.args[0]!));
      case 'negate':
        return { text: `-${held(this.of(term.args[0]!), Tightness.whole)}`, tightness: Tightness.sign };
      case 'sqrt':
      case 'floor':
        return whole(`${dialect[term.op]}(${texts()})`);
      case 'select':
        return this.choice(term);
      case 'argument':
        return whole(term.name);
      case 'call':
        this.around.subroutines.add(term.subroutine);
        return whole(`${dialect.helper(term.subroutine.name)}(${texts().join(', ')})`);
      case 'askSight':
        return this.number(-1);
      case 'legAt':
        return this.call('legAt', ...texts());
      case 'sum':
      case 'least':
      case 'nearest':
      case 'list':
        throw new Error('A reduction is printed by its loop.');
      default:
        return this.helped(term, HELPERS[term.op]);
    }
  }

  private number(value: number): Code {
    return { text: signed(this.around.dialect, value), tightness: value < 0 ? Tightness.sign : Tightness.whole };
  }

  private helped(term: Term, helper: Helper): Code {
    const [, divisor] = term.args;
    if (helper === 'divide' && divisor?.op === 'literal' && divisor.value !== 0)
      return this.infix(term, '/', Tightness.product);
    return this.call(helper, ...term.args.map((arg) => this.of(arg).text));
  }

  private infix({ args: [left, right] }: Term, sign: string, tightness: number): Code {
    return { text: `${held(this.of(left!), tightness)} ${sign} ${held(this.of(right!), tightness + 1)}`, tightness };
  }

  /** A number goes on the right, as people write it. */
  private test(term: Term): Code {
    const isSwapped = term.args[0]!.op === 'literal';
    const signs = { less: ['<', '>'], atMost: ['<=', '>='] }[term.op as 'less'];
    const sign = signs?.[Number(isSwapped)] ?? this.around.dialect.equals;
    return this.infix(isSwapped ? ({ ...term, args: term.args.toReversed() } as Term) : term, sign, Tightness.test);
  }

  private logic(word: string, args: readonly Term[]): Code {
    return {
      text: args.map((arg) => held(this.of(arg), Tightness.test)).join(` ${word} `),
      tightness: Tightness.logic,
    };
  }

  private choice({ args }: Term): Code {
    const { dialect } = this.around;
    const [condition, whenTrue, whenFalse] = args as [Term, Term, Term];
    if (whenTrue.op === 'literal' && whenTrue.value === true) return this.logic(dialect.or, [condition, whenFalse]);
    const parts = args.map((arg) => held(this.of(arg), Tightness.logic)) as [string, string, string];
    return { text: dialect.choice(...parts), tightness: Tightness.choice };
  }

  private read({ table, field, args: [row] }: Extract<Term, { op: 'read' }>): Code {
    const { dialect, fields } = this.around;
    const place = row.op === 'literal' ? Number(row.value) : 0;
    const fieldOf = (holder: string): Code => whole(`${holder}.${dialect.variable(field)}`);
    switch (table) {
      case 'scene':
        return whole(dialect.field(field === 'step' ? 'steps' : field));
      case 'fields':
        return this.number(fields[field as keyof typeof fields][place]!);
      case 'cells':
        return this.call('cellAt', this.of(row).text, String(CELL_COLUMNS.indexOf(field)));
      case 'targets':
      case 'paths':
        return fieldOf(dialect.element(dialect.field(table), place));
      case 'groups':
        return fieldOf(row.op === 'row' ? 'group' : dialect.element(dialect.field('groups'), this.fresh(row).text));
      default:
        if (row.op === 'row') return fieldOf(row.of === 'agent' ? 'agent' : ITEM_NAMES[table]);
        return fieldOf(this.call(FINDERS[table], this.of(row).text).text);
    }
  }
}
