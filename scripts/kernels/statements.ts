// Reads the statements of a kernel's function.
import type * as Ast from 'oxc-parser';
import { type Block, type Expression, isScalar, type Statement, type Type } from '../../src/export/engine/tree.ts';
import { ExpressionReader, type Typed } from './expressions.ts';
import type { Scope } from './scope.ts';

const ASSIGNMENTS = ['=', '+=', '-=', '*=', '/='];
const LOOP_FORM = 'Write a loop as `for (let index = first; index < end; index++)`, or with `while`.';

export class StatementReader {
  private readonly scope: Scope;
  private readonly expressions: ExpressionReader;
  private readonly result: Type | undefined;

  constructor(scope: Scope, result: Type | undefined) {
    this.scope = scope;
    this.expressions = new ExpressionReader(scope);
    this.result = result;
  }

  block(node: Ast.Statement | null): Block {
    const nodes = node?.type === 'BlockStatement' ? node.body : node ? [node] : [];
    return this.scope.inBlock(() =>
      nodes.flatMap((one) =>
        this.statements(one).map((made, index) =>
          index === 0 ? { ...made, ...this.scope.source.commentOn(one) } : made,
        ),
      ),
    );
  }

  private statements(node: Ast.Statement): Statement[] {
    const { expressions, scope } = this;
    switch (node.type) {
      case 'VariableDeclaration':
        if (node.kind !== 'const' && node.kind !== 'let') return scope.source.refuseKind(node);
        return node.declarations.flatMap((declarator) => this.declaration(declarator, node.kind === 'let'));
      case 'ExpressionStatement':
        return [this.effect(node.expression)];
      case 'IfStatement': {
        const condition = expressions.as('boolean', node.test, true);
        return [{ kind: 'if', condition, arms: [this.block(node.consequent), this.block(node.alternate)] }];
      }
      case 'ForStatement':
        return [scope.inBlock(() => this.countingLoop(node))];
      case 'WhileStatement':
        return [{ kind: 'while', condition: expressions.as('boolean', node.test, true), body: this.block(node.body) }];
      case 'ReturnStatement':
        if (!node.argument) return [{ kind: 'return' }];
        if (!this.result) return scope.source.refuse(node, 'This function gives nothing.');
        return [{ kind: 'return', value: expressions.as(this.result, node.argument, true) }];
      case 'BreakStatement':
      case 'ContinueStatement':
        return [{ kind: node.type === 'BreakStatement' ? 'break' : 'continue' }];
      default:
        return scope.source.refuseKind(node);
    }
  }

  private declaration(node: Ast.VariableDeclarator, changes: boolean): Statement[] {
    const { scope, expressions } = this;
    const { id, init } = node;
    if (!init) return scope.source.refuse(node, 'A local needs a first value.');
    const declared = (at: Ast.Span, name: string, { code, type }: Typed): Statement => {
      if (changes && !isScalar(type)) scope.source.refuse(at, 'A struct or a list is held with const.');
      scope.declare(at, name, { type, changes });
      return { kind: 'declare', name, type, value: code, changes };
    };
    if (id.type === 'Identifier') {
      if (!id.typeAnnotation) return [declared(id, id.name, expressions.read(init, { isAlone: true }))];
      const type = scope.annotated(id, id.typeAnnotation);
      return [declared(id, id.name, { code: expressions.as(type, init, true), type })];
    }
    if (id.type !== 'ObjectPattern') return scope.source.refuseKind(id);
    const holder = expressions.read(init);
    return id.properties.map((property) => {
      if (property.type !== 'Property' || property.value.type !== 'Identifier')
        return scope.source.refuseKind(property);
      return declared(
        property,
        property.value.name,
        expressions.field(property, holder, scope.source.textOf(property.key)),
      );
    });
  }

  private effect(node: Ast.Expression): Statement {
    const { scope, expressions } = this;
    if (node.type === 'CallExpression')
      return this.appending(node) ?? { kind: 'run', call: expressions.call(node, true).code };
    if (node.type === 'UpdateExpression') {
      const { code: target, type } = this.target(node.argument);
      const value: Expression = { kind: type === 'Int' ? 'Int' : 'number', value: 1 };
      return { kind: 'assign', target, operator: node.operator === '++' ? '+=' : '-=', value };
    }
    if (node.type !== 'AssignmentExpression') return scope.source.refuseKind(node);
    const { operator, left, right } = node;
    const { code: target, type } = this.target(left);
    if (!isScalar(type)) return this.resizing(node, { code: target, type });
    if (!ASSIGNMENTS.includes(operator) || (operator === '/=' && type !== 'number'))
      scope.source.refuse(node, `A kernel cannot use ${operator} here.`);
    const isAlone = operator === '=' && !scope.source.textOf(left).includes('[');
    return { kind: 'assign', target, operator, value: expressions.as(type, right, isAlone) };
  }

  private target(node: Ast.AssignmentTarget): Typed {
    const { scope } = this;
    const typed = this.expressions.read(node);
    const { code } = typed;
    if (code.kind === 'field' || code.kind === 'element') scope.writes = true;
    else if (code.kind !== 'local' || !scope.local(code.name)?.changes)
      scope.source.refuse(node, 'A kernel cannot change this.');
    return typed;
  }

  /** A struct owns what it holds, as it does in C++, so nothing is ever put in the place of that. */
  private resizing(node: Ast.AssignmentExpression, { code: target, type: list }: Typed): Statement {
    const { source } = this.scope;
    const { left, right } = node;
    const [values, length] = right.type === 'CallExpression' ? right.arguments : [];
    const name = right.type === 'CallExpression' && source.textOf(right.callee);
    if (!values || !length || (name !== 'grown' && name !== 'resized') || source.textOf(values) !== source.textOf(left))
      return source.refuse(
        node,
        'A struct or a list cannot be replaced. An array can be `grown` or `resized` in its place.',
      );
    return { kind: 'resize', target, list, length: this.expressions.as('Int', length), isExact: name === 'resized' };
  }

  private appending(node: Ast.CallExpression): Statement | undefined {
    const { source } = this.scope;
    const { callee } = node;
    if (callee.type !== 'MemberExpression' || source.textOf(callee.property) !== 'push') return undefined;
    const { code: target, type } = this.expressions.read(callee.object);
    const struct = typeof type === 'object' && 'listOf' in type ? type.listOf : undefined;
    if (!struct || node.arguments.map((one) => source.textOf(one)).join() !== `new ${struct}()`)
      return source.refuse(node, 'A list of structs grows by one new struct at a time.');
    this.scope.writes = true;
    return { kind: 'append', target, struct };
  }

  private countingLoop(node: Ast.ForStatement): Statement {
    const { scope, expressions } = this;
    const { init, test, update } = node;
    const [declarator, ...others] = init?.type === 'VariableDeclaration' ? init.declarations : [];
    if (!declarator?.init || others.length > 0 || test?.type !== 'BinaryExpression' || !update)
      return scope.source.refuse(node, LOOP_FORM);
    const counter = scope.source.textOf(declarator.id);
    const isCounting = test.operator === '<' && scope.source.textOf(test.left) === counter;
    if (!isCounting || scope.source.textOf(update) !== `${counter}++`) scope.source.refuse(node, LOOP_FORM);
    const [first, end] = [expressions.as('Int', declarator.init), expressions.as('Int', test.right)];
    if (!this.isFixed(end))
      scope.source.refuse(test.right, 'GDScript reads the end of a loop only once, so put it in a const first.');
    scope.declare(declarator, counter, { type: 'Int', changes: false });
    return { kind: 'for', counter, first, end, body: this.block(node.body) };
  }

  private isFixed(code: Expression): boolean {
    if (code.kind === 'binary') return this.isFixed(code.left) && this.isFixed(code.right);
    if (code.kind === 'local') return !this.scope.local(code.name)?.changes;
    return code.kind === 'Int' || code.kind === 'constant';
  }
}
