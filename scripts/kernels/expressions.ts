// Reads an expression of a kernel, and works out its type.
import type * as Ast from 'oxc-parser';
import { type BinaryOperator, type Expression, isScalar, type Type } from '../../src/export/engine/tree.ts';
import { type Scope, typeName } from './scope.ts';

/** Each dialect has its own. */
const HASH = { parameters: [{ type: 'number' }, { type: 'number' }], result: 'number', writes: false } as const;

export interface Typed {
  readonly code: Expression;
  readonly type: Type;
}

type Node = Ast.Expression | Ast.SpreadElement | Ast.PrivateIdentifier | Ast.AssignmentTarget;

interface Position {
  /** What a whole literal is taken for. */
  readonly wanted?: Type;
  /** Whether nothing else is worked out beside it. C++ takes operands and arguments in any order. */
  readonly isAlone?: boolean;
}

const ARITHMETIC = ['+', '-', '*'];
const COMPARISONS = ['<', '<=', '>', '>=', '===', '!=='];
const ELEMENTS: Readonly<Record<string, Type>> = { Float64Array: 'number', Int32Array: 'Int', ArrayLike: 'number' };

/** Such an expression is an Int beside an Int, and otherwise a number. */
function isWholeLiteral(node: Node): boolean {
  if (node.type === 'Literal') return typeof node.value === 'number' && (node.value | 0) === node.value;
  if (node.type === 'UnaryExpression') return node.operator === '-' && isWholeLiteral(node.argument);
  return node.type === 'ConditionalExpression' && isWholeLiteral(node.consequent) && isWholeLiteral(node.alternate);
}

function widened({ code, type }: Typed): Expression {
  return type === 'Int' ? { kind: 'widen', of: code } : code;
}

export class ExpressionReader {
  private readonly scope: Scope;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  /** An Int may stand for a number, and nothing else for anything else. */
  as(type: Type, node: Node, isAlone = false): Expression {
    const typed = this.read(node, { wanted: type, isAlone });
    if (typeName(typed.type) === typeName(type)) return typed.code;
    if (type === 'number' && typed.type === 'Int') return widened(typed);
    const advice = type === 'Int' && typed.type === 'number' ? ' Write `| 0` after it.' : '';
    return this.scope.source.refuse(
      node,
      `This is ${typeName(typed.type)}, where ${typeName(type)} is needed.${advice}`,
    );
  }

  read(node: Node, position: Position = {}): Typed {
    switch (node.type) {
      case 'Literal':
        if (typeof node.value === 'boolean') return { code: { kind: 'boolean', value: node.value }, type: 'boolean' };
        if (typeof node.value !== 'number')
          return this.scope.source.refuse(node, 'A kernel has only numbers and booleans.');
        return this.number(node.value, isWholeLiteral(node) && position.wanted === 'Int' ? 'Int' : 'number');
      case 'Identifier':
        return this.named(node);
      case 'TSNonNullExpression':
        return this.read(node.expression, position);
      case 'MemberExpression':
        return node.computed ? this.element(node) : this.field(node, this.read(node.object), node.property.name);
      case 'UnaryExpression':
        return this.unary(node, position);
      case 'BinaryExpression':
        return this.binary(node.operator, node.left, node.right);
      case 'LogicalExpression': {
        if (node.operator === '??') return this.scope.source.refuseKind(node);
        const [left, right] = [
          this.as('boolean', node.left, position.isAlone),
          this.as('boolean', node.right, position.isAlone),
        ];
        return { code: { kind: 'binary', operator: node.operator, left, right }, type: 'boolean' };
      }
      case 'ConditionalExpression':
        return this.choice(node, position);
      case 'CallExpression': {
        const { code, type } = this.call(node, position.isAlone);
        return type ? { code, type } : this.scope.source.refuse(node, 'This function gives nothing.');
      }
      default:
        return this.scope.source.refuseKind(node);
    }
  }

  field(node: Ast.Span, { code: of, type }: Typed, name: string): Typed {
    if (typeof type === 'object' && 'struct' in type) {
      const field = this.scope.declarations.struct(type.struct)?.fields.find((one) => one.name === name);
      if (field) return { code: { kind: 'field', of, struct: type.struct, name }, type: field.type };
    } else if (name === 'length' && !isScalar(type)) {
      return { code: { kind: 'length', of, list: type }, type: 'Int' };
    }
    return this.scope.source.refuse(node, `In a kernel, ${typeName(type)} has no "${name}".`);
  }

  call(node: Ast.CallExpression, isAlone = false): { readonly code: Expression; readonly type?: Type } {
    const { source, declarations } = this.scope;
    const name = source.textOf(node.callee);
    const builtin = (['sqrt', 'floor', 'abs'] as const).find((one) => name === `Math.${one}`);
    if (builtin && node.arguments[0]) {
      const { code, type } = this.numeric(node.arguments[0], {});
      // C# would choose the overload that gives an int.
      const of: Expression = type === 'Int' ? { kind: 'forceWiden', of: code } : code;
      return { code: { kind: 'builtin', name: builtin, of }, type: 'number' };
    }
    const called = name === 'hash' ? HASH : declarations.function(name);
    if (!called)
      return source.refuse(
        node,
        `A kernel calls only kernels, hash, Math.sqrt, Math.floor and Math.abs, and not ${name}.`,
      );
    if (called.writes && !isAlone)
      source.refuse(
        node,
        `${name} changes something, so call it on a line of its own: languages differ in what comes first.`,
      );
    this.scope.writes ||= called.writes;
    const args = called.parameters.map(({ type }, index) =>
      this.as(type, node.arguments[index] ?? source.refuse(node, `${name} takes more arguments.`)),
    );
    return { code: { kind: 'call', name, args }, type: called.result };
  }

  private number(value: number, type: 'number' | 'Int'): Typed {
    return { code: { kind: type, value }, type };
  }

  private named(node: Ast.Span & { readonly name: string }): Typed {
    const { name } = node;
    if (name === 'Infinity') return { code: { kind: 'infinity' }, type: 'number' };
    const [local, constant] = [this.scope.local(name), this.scope.declarations.constant(name)];
    if (local) return { code: { kind: 'local', name }, type: local.type };
    if (constant) return { code: { kind: 'constant', name }, type: constant.type };
    return this.scope.source.refuse(node, `"${name}" is not a local, a parameter or a constant of the kernels.`);
  }

  private element(node: Ast.ComputedMemberExpression): Typed {
    const { code: of, type: list } = this.read(node.object);
    const type = typeof list === 'string' ? ELEMENTS[list] : 'listOf' in list ? { struct: list.listOf } : undefined;
    if (!type) return this.scope.source.refuse(node, `${typeName(list)} is not a list.`);
    const code: Expression = { kind: 'element', of, list, index: this.as('Int', node.property) };
    // In GDScript a game's list may hold whole numbers.
    return { code: list === 'ArrayLike' ? { kind: 'widen', of: code } : code, type };
  }

  private numeric(node: Node, position: Position): Typed {
    const typed = this.read(node, position);
    if (typed.type === 'number' || typed.type === 'Int') return typed;
    return this.scope.source.refuse(node, `This is ${typeName(typed.type)}, where a number is needed.`);
  }

  private unary(node: Ast.UnaryExpression, position: Position): Typed {
    const { operator, argument } = node;
    if (operator === '!')
      return { code: { kind: 'not', of: this.as('boolean', argument, position.isAlone) }, type: 'boolean' };
    if (operator === '+') return { code: { kind: 'count', of: this.as('boolean', argument) }, type: 'Int' };
    if (operator !== '-') return this.scope.source.refuse(node, `A kernel cannot use ${operator}.`);
    const { code, type } = this.numeric(argument, position);
    return { code: { kind: 'negate', of: code }, type };
  }

  /** A whole literal takes the type of the other. */
  private pair(
    left: Node,
    right: Node,
    read: (node: Node, position: Position) => Typed,
    wanted?: Type,
  ): [Typed, Typed] {
    if (isWholeLiteral(left)) {
      const second = read(right, { wanted });
      return [read(left, { wanted: second.type }), second];
    }
    const first = read(left, {});
    return [first, read(right, { wanted: first.type })];
  }

  private binary(operator: string, leftNode: Node, rightNode: Node): Typed {
    const { source } = this.scope;
    const made = (left: Expression, right: Expression, type: Type): Typed => ({
      code: { kind: 'binary', operator: operator as BinaryOperator, left, right },
      type,
    });
    if (operator === '|' && source.textOf(rightNode) === '0') {
      const { code, type } = this.numeric(leftNode, {});
      return { code: { kind: type === 'Int' ? 'stayInt' : 'truncate', of: code }, type: 'Int' };
    }
    if (operator === '>>') return made(this.as('Int', leftNode), this.as('Int', rightNode), 'Int');
    if (operator === '/') {
      const [left, right] = [this.numeric(leftNode, {}), this.numeric(rightNode, {})];
      const areInts = left.type === 'Int' && right.type === 'Int';
      return made(areInts ? { kind: 'forceWiden', of: left.code } : left.code, right.code, 'number');
    }
    if (![...ARITHMETIC, ...COMPARISONS].includes(operator))
      source.refuse(leftNode, `A kernel cannot use ${operator}.`);
    const [left, right] = this.pair(leftNode, rightNode, (node, position) => this.numeric(node, position));
    const common = left.type === right.type ? left.type : 'number';
    return made(left.code, right.code, COMPARISONS.includes(operator) ? 'boolean' : common);
  }

  private choice(node: Ast.ConditionalExpression, { wanted }: Position): Typed {
    const condition = this.as('boolean', node.test);
    const [first, second] = this.pair(
      node.consequent,
      node.alternate,
      (arm, position) => this.read(arm, position),
      wanted,
    );
    if (first.type === second.type && isScalar(first.type))
      return { code: { kind: 'choice', condition, arms: [first.code, second.code] }, type: first.type };
    const arms = [this.as('number', node.consequent), this.as('number', node.alternate)] as const;
    return { code: { kind: 'choice', condition, arms }, type: 'number' };
  }
}
