// The meaning of terms, in the plainest way: every term is worked out, and every reduction looks at every row. It shares
// nothing with the compiler's passes, its printer or the searches, so it can say when they are wrong.
import { clearPart, keepClear } from '../../src/kernels/avoidance/keep-clear.ts';
import { clearShare } from '../../src/kernels/routes/casts.ts';
import { rowAmong } from '../../src/kernels/routes/nearest-search.ts';
import { isHidden } from '../../src/kernels/search/sight.ts';
import { hash } from '../../src/kernels/subset.ts';

const LARGEST = 1e100;
const ROUNDER = 1.5 * 2 ** 22;

const OPERATORS = {
  askSight: () => -1,
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => (b === 0 ? 0 : a / b),
  negate: (a) => -a,
  sqrt: Math.sqrt,
  floor: Math.floor,
  abs: Math.abs,
  // Unlike Math's, these give the second unless the first beats it, whether it is NaN or -0.
  min: (a, b) => OPERATORS.select(a < b, a, b),
  max: (a, b) => OPERATORS.select(a > b, a, b),
  finite: (a) => (Number.isNaN(a) ? 0 : Math.min(LARGEST, Math.max(-LARGEST, a))),
  summable: (a) => a + ROUNDER - ROUNDER,
  less: (a, b) => a < b,
  atMost: (a, b) => a <= b,
  equal: (a, b) => a === b,
  and: (a, b) => a && b,
  not: (a) => !a,
  select: (condition, a, b) => (condition ? a : b),
  during: (condition, a, b) => (condition ? a : b),
  hash,
};

/** Evaluates terms for one agent. `constant` takes an address, and `memory` a name. */
export class Evaluator {
  /** False once a sum has grown so large that its bits depend on the order of its items. */
  isExact = true;

  constructor({ tables, barriers, avoider, searchOf, groupIds, agent, constant, memory, overheard }) {
    Object.assign(this, { tables, barriers, avoider, searchOf, groupIds, constant, memory, overheard });
    this.rows = { agent, group: tables.agents.group[agent] };
    this.outermost = { known: new Map() };
  }

  /** A scope has the row of a reduction's item, or the arguments of a call, and the values found within it. */
  value(term, scope = this.outermost) {
    // A reduction never depends on the item of another.
    const home = term.source ? this.outermost : scope;
    if (!home.known.has(term)) home.known.set(term, this.compute(term, home));
    return home.known.get(term);
  }

  compute(term, scope) {
    if (term.source) return this.reduce(term);
    const args = term.args.map((arg) => this.value(arg, scope));
    switch (term.op) {
      case 'literal':
        return term.value;
      case 'constant':
        return this.constant(term.address);
      case 'row':
        return term.of === 'item' ? scope.item : this.rows[term.of];
      case 'read':
        return this.tables[term.table][term.field][args[0] | 0];
      case 'memory':
        return this.memory(term.name);
      case 'argument':
        return scope.given.get(term.name);
      case 'call': {
        const given = new Map(term.subroutine.parameters.map((name, index) => [name, args[index]]));
        return this.value(term.subroutine.result, { given, known: new Map() });
      }
      case 'legAt':
        return this.legAt(...args);
      case 'overheard':
        return this.overheard(term.name)?.[args[0]] ?? 0;
      case 'rowAmong':
        return rowAmong(this.tables, ...term.searched.map(this.searchOf), ...args);
      case 'isHidden':
        return isHidden(this.tables, ...term.searched.map(this.searchOf), ...args);
      case 'keepClear':
        return keepClear(this.avoider, this.tables, ...term.searched.map(this.searchOf), ...args);
      case 'clearPart':
        return clearPart(this.avoider, ...args);
      case 'clearShare':
        return clearShare(this.barriers, ...args);
      default:
        return OPERATORS[term.op](...args);
    }
  }

  /** Of a path's waypoints, the last that starts at or before a distance. */
  legAt(first, last, distance) {
    let row = first;
    while (row < last && this.tables.waypoints.start[row + 1] <= distance) row++;
    return row;
  }

  rowsOf({ table, groups }, reach) {
    const rows = [...this.tables[table].x.keys()];
    const { agents, paths } = this.tables;
    if (table === 'waypoints') {
      const path = this.value(reach);
      return rows.slice(paths.first[path], paths.first[path] + paths.count[path]);
    }
    if (table !== 'agents' || groups === 'all') return rows;
    const wanted = groups === 'own' ? [this.groupIds[this.rows.group]] : groups;
    return rows.filter((row) => wanted.includes(this.groupIds[agents.group[row]]));
  }

  reduce({ op, source, args: [reach, where, measure] }) {
    const items = this.rowsOf(source, reach)
      .map((item) => ({ item, known: new Map() }))
      .filter((scope) => this.value(where, scope))
      .map((scope) => ({ row: scope.item, value: this.value(measure, scope) }));
    if (op !== 'sum') {
      const none = { row: -1, value: Infinity };
      return items.reduce((least, item) => (item.value < least.value ? item : least), none).row;
    }
    this.isExact &&= items.reduce((total, { value }) => total + Math.abs(value), 0) < 2 ** 21;
    return items.reduce((total, { value }) => total + value, 0);
  }
}
