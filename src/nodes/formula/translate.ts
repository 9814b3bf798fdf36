// From a formula's tree to expressions.
import { closest, distance } from 'fastest-levenshtein';
import type jsep from 'jsep';
import { Bool, type Num, no, num, yes } from '../../expr/scalar.ts';
import { byComponent, choose, type Value } from '../../expr/value.ts';
import { Vec } from '../../expr/vector.ts';
import { FUNCTIONS, OPERATORS, type Operation } from './functions.ts';
import { FormulaError, LONGEST_FORMULA, parseFormula, type Tree } from './parse.ts';

const NOT_NAMES = ['pi', 'PI', 'and', 'or', 'not', 'true', 'false', 'null', 'this', 'formula', 'muted'];
/** A word that is not called, not part of a number, and not a component. */
const NAME = /(?<![\w$]|\.\s*)[A-Za-z]\w*(?![\w$]|\s*\()/g;

/** They are found in the text, so that a formula with a slip in it keeps its sockets and wires. */
export function namesIn(text: string): string[] {
  return [...new Set(text.match(NAME))].filter((name) => !NOT_NAMES.includes(name));
}

const MOST_SLIPS = 2;

/** Among equals, one that starts alike wins. */
function adviceFor(name: string): string {
  const names = [...FUNCTIONS.keys()];
  const nearest = closest(name, [...names.filter((other) => other[0] === name[0]), ...names]);
  return distance(name, nearest) <= MOST_SLIPS ? `Did you mean "${nearest}"?` : `There are ${names.join(', ')}.`;
}

class Translator {
  private readonly text: string;
  private readonly values: ReadonlyMap<string, Value>;

  constructor(text: string, values: ReadonlyMap<string, Value>) {
    this.text = text;
    this.values = values;
  }

  translate(expression: jsep.Expression): Value | Bool {
    const tree = expression as Tree;
    switch (tree.type) {
      case 'Literal':
        if (typeof tree.value === 'boolean') return tree.value ? yes : no;
        return Number.isFinite(tree.value) ? num(Number(tree.value)) : this.refuse(tree, 'That is not a number.');
      case 'Identifier':
        if (tree.name === 'pi' || tree.name === 'PI') return num(Math.PI);
        return (
          this.values.get(tree.name) ??
          this.refuse(tree, `"${tree.name}" cannot be a name. Choose another, of letters, digits and _.`)
        );
      case 'UnaryExpression':
        return this.unary(tree);
      case 'BinaryExpression':
        return this.binary(tree);
      case 'ConditionalExpression':
        return choose(this.number(tree.test).equals(0), this.value(tree.alternate), this.value(tree.consequent));
      case 'CallExpression':
        return this.call(tree);
      case 'MemberExpression':
        return this.component(tree);
      case 'Compound':
        return tree.body[1]
          ? this.refuse(tree.body[1], 'An operator is missing before this. A decimal is written with a point.')
          : this.refuse(tree, 'The formula is empty.');
      default:
        return this.refuse(tree, 'A formula cannot have this. A vector is written vec(x, y).');
    }
  }

  private startOf(expression: jsep.Expression): number {
    const tree = expression as Tree;
    const first =
      tree.type === 'BinaryExpression' ? tree.left : tree.type === 'ConditionalExpression' ? tree.test : undefined;
    return tree.start ?? (first ? this.startOf(first) : 0);
  }

  private refuse(tree: jsep.Expression, cause: string): never {
    throw new FormulaError(this.startOf(tree), cause);
  }

  private value(tree: jsep.Expression): Value {
    const value = this.translate(tree);
    return value instanceof Bool ? value.pick(1, 0) : value;
  }

  private number(tree: jsep.Expression): Num {
    const value = this.value(tree);
    return value instanceof Vec
      ? this.refuse(tree, 'This is a vector, where a number is needed. Use length(), or .x or .y.')
      : value;
  }

  private vector(tree: jsep.Expression): Vec {
    const value = this.value(tree);
    return value instanceof Vec
      ? value
      : this.refuse(tree, 'This is a number, where a vector is needed. Wire a vector in, or use vec(x, y).');
  }

  private apply({ takes, work }: Operation, trees: readonly jsep.Expression[]): Value | Bool {
    return work(
      ...trees.map((tree, index) =>
        takes[index] === 'either'
          ? this.value(tree)
          : takes[index] === 'vector'
            ? this.vector(tree)
            : this.number(tree),
      ),
    );
  }

  private unary(tree: jsep.UnaryExpression): Value | Bool {
    if (tree.operator === '!') return this.number(tree.argument).equals(0);
    if (tree.operator === '-') return byComponent([this.value(tree.argument)], (part) => part.negated());
    return tree.operator === '+'
      ? this.value(tree.argument)
      : this.refuse(tree, `There is no operator ${tree.operator}.`);
  }

  private binary({ operator, left, right }: jsep.BinaryExpression): Value | Bool {
    const operation = OPERATORS.get(operator);
    if (operation) return this.apply(operation, [left, right]);
    const advice = operator === '^' || operator === '**' ? ' For a power, write pow(x, 2).' : '';
    throw new FormulaError(
      this.text.lastIndexOf(operator, this.startOf(right)),
      `There is no operator ${operator}.${advice}`,
    );
  }

  private call(tree: jsep.CallExpression): Value | Bool {
    if (tree.callee.type !== 'Identifier')
      return this.refuse(
        tree,
        'Only a function can be called by its plain name, as in max(a, b). To multiply, write *.',
      );
    const name = String(tree.callee.name);
    const operation =
      FUNCTIONS.get(name) ?? this.refuse(tree, `There is no function "${name}". ${adviceFor(name.toLowerCase())}`);
    const [wanted, given] = [operation.takes.length, tree.arguments.length];
    if (wanted !== given)
      this.refuse(tree, `${name} takes ${wanted} value${wanted === 1 ? '' : 's'}, and not ${given}.`);
    return this.apply(operation, tree.arguments);
  }

  private component(tree: jsep.MemberExpression): Num {
    const name = tree.computed ? undefined : tree.property.name;
    if (name !== 'x' && name !== 'y') return this.refuse(tree, 'A vector has only .x and .y.');
    return this.vector({ ...tree.object, start: this.startOf(tree) })[name];
  }
}

/** Throws a `FormulaError`, which names the column. */
export function translate(text: string, values: ReadonlyMap<string, Value>): Value | Bool {
  const word = /\b(and|or|not)\b/.exec(text.slice(0, LONGEST_FORMULA));
  if (word) throw new FormulaError(word.index, 'For and, or and not, write &&, || and !.');
  return new Translator(text, values).translate(parseFormula(text));
}

/** Whether it can be read, whatever is wired into it. */
export function isWellFormed(text: string): boolean {
  try {
    return parseFormula(text).type !== 'Compound';
  } catch (failure) {
    if (failure instanceof FormulaError) return false;
    throw failure;
  }
}
