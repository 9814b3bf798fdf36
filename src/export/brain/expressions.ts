// Prints one term of a program.

import type { TableName } from '../../expr/tables.ts';
import type { Source, Subroutine, Term } from '../../expr/term.ts';
import { isKernelCall, KERNEL_STRUCTS } from '../../expr/term.ts';
import { type Code, called, chosen, negated } from '../code.ts';
import type { Coder, Value } from '../coder.ts';
import type { Memories } from './memories.ts';
import type { Searches } from './searches.ts';
import type { Settings } from './settings.ts';

/** What a program's terms stand for in the exported class. */
export interface PrintContext {
  readonly coder: Coder;
  readonly searches: Searches;
  readonly settings: Settings;
  readonly memories: Memories;
  /** Each subroutine that is called is added. */
  readonly subroutines: Set<Subroutine>;
}

/** The counter of a loop over each kind of thing. */
export const ITEM_NAMES: Record<Source['table'], string> = {
  agents: 'other',
  obstacles: 'obstacle',
  walls: 'wall',
  waypoints: 'leg',
};
const KERNELS = {
  divide: 'divide',
  min: 'lesser',
  max: 'greater',
  finite: 'keptFinite',
  summable: 'summable',
  hash: 'hash',
} as const;
const STRUCT_PATHS = { tables: 'this.tables', avoider: 'this.avoider', barriers: 'this.atlas.barriers' };

const TESTS = { less: ['<', '>'], atMost: ['<=', '>='], equal: ['===', '==='] } as const;

/** The shorthand for a table. */
export function tableName(table: TableName): string {
  return `${table.replace(/s$/, '')}Table`;
}

function isOne(term: Term): boolean {
  return term.op === 'literal' && term.value === 1;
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
  private readonly context: PrintContext;
  private readonly coder: Coder;
  private readonly brain: string;

  /** `brain` is the id of the one whose settings the program reads. */
  constructor(context: PrintContext, brain: string) {
    this.context = context;
    this.brain = brain;
    this.coder = context.coder;
  }

  of(term: Term): Code {
    return this.known.get(term) ?? this.fresh(term);
  }

  fresh(term: Term): Code {
    const { coder, context } = this;
    const arg = (index: number): Code => this.of(term.args[index]!);
    const args = (): Code[] => term.args.map((one) => this.of(one));
    if (isKernelCall(term)) {
      const structs = KERNEL_STRUCTS[term.op].map((name) => STRUCT_PATHS[name]);
      const searches = term.searched.flatMap((source) =>
        source.table === 'waypoints' ? [] : context.searches.pathOf(source),
      );
      return coder.call(term.op, ...structs, ...searches, ...args());
    }
    switch (term.op) {
      case 'literal':
        return coder.code(term.value);
      case 'constant':
        return coder.code(context.settings.pathOf(this.brain, term.address)!);
      case 'memory':
        return coder.code(context.memories.pathOf(term.name)!);
      case 'row':
        return coder.code(term.of === 'item' ? ITEM_NAMES.agents : 'agent.row');
      case 'read':
        return coder.code(this.read(term));
      case 'add':
      case 'subtract':
        return coder.op(arg(0), term.op === 'add' ? '+' : '-', arg(1));
      case 'multiply':
        return isOne(term.args[1]!) ? arg(0) : coder.op(arg(0), '*', arg(1));
      case 'less':
      case 'atMost':
      case 'equal': {
        // A number goes on the right, as people write it.
        const [sign, mirrored] = TESTS[term.op];
        return term.args[0]!.op === 'literal' ? coder.op(arg(1), mirrored, arg(0)) : coder.op(arg(0), sign, arg(1));
      }
      case 'and':
        return coder.op(arg(0), '&&', arg(1));
      case 'not':
        return coder.not(arg(0));
      case 'negate':
        return negated(arg(0));
      case 'sqrt':
      case 'floor':
      case 'abs':
        return called(coder.dialect.builtins[term.op], args());
      case 'select': {
        const [, whenTrue] = term.args;
        if (whenTrue?.op === 'literal' && whenTrue.value === true) return coder.op(arg(0), '||', arg(2));
        return chosen(coder.dialect, arg(0), arg(1), arg(2));
      }
      case 'argument':
        return coder.code(term.name);
      case 'call':
        context.subroutines.add(term.subroutine);
        return coder.callOwn(term.subroutine.name, 'static', ...args());
      case 'askSight':
        return coder.call('this.askSight', 'agent', arg(1), arg(2));
      case 'overheard': {
        const { overheard } = context.memories;
        const first = coder.op(coder.as('widen', arg(0)), '*', overheard.length);
        return coder.call('valueAt', 'this.overheard', coder.op(first, '+', overheard.indexOf(term.name)));
      }
      case 'legAt':
        return coder.call('legAt', 'waypointTable.start', ...args());
      case 'sum':
      case 'least':
      case 'nearest':
      case 'list':
        throw new Error('A reduction is printed by its loop.');
      case 'during':
        throw new Error('A state is given its branch before it is printed.');
      default: {
        const [, divisor] = term.args;
        const needsNoGuard = term.op === 'divide' && divisor?.op === 'literal' && divisor.value !== 0;
        return needsNoGuard ? coder.op(arg(0), '/', arg(1)) : coder.call(KERNELS[term.op], ...args());
      }
    }
  }

  /** An agent reads itself, its group, the targets and the clock from the objects that the game holds. */
  private read({ table, field, args: [row] }: Extract<Term, { op: 'read' }>): Value {
    const { coder } = this;
    const column = `${tableName(table)}.${field}`;
    if (table === 'scene') return `this.${field === 'step' ? 'steps' : field}`;
    if (row.op === 'row') {
      if (row.of !== 'item') return `${row.of}.${field}`;
      // Notices have the rows of the agents.
      return `${column}[${ITEM_NAMES[table === 'notices' ? 'agents' : (table as Source['table'])]}]`;
    }
    if (row.op === 'literal' && table === 'targets') return `this.targets[${row.value}].${field}`;
    if (row.op === 'literal' && table === 'fields') return `${column}[${row.value}]`;
    if (['groups', 'cells', 'paths', 'trips'].includes(table))
      return coder.element(column, coder.as('truncate', this.of(row)));
    return coder.call('valueAt', column, this.of(row));
  }
}

export function booleansIn(terms: readonly Term[]): Set<Term> {
  const booleans = new Set<Term>();
  for (const term of terms) {
    const isTest = ['less', 'atMost', 'equal', 'and', 'not'].includes(term.op);
    const isLiteral = term.op === 'literal' && typeof term.value === 'boolean';
    if (isTest || isLiteral || (term.op === 'select' && booleans.has(term.args[1]!))) booleans.add(term);
  }
  return booleans;
}
