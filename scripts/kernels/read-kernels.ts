// From the kernels' source to their tree. Whatever is outside the subset is refused, with its place.
import type * as Ast from 'oxc-parser';
import {
  isScalar,
  type KernelFunction,
  type KernelTree,
  type Struct,
  type Variable,
} from '../../src/export/engine/tree.ts';
import { ExpressionReader } from './expressions.ts';
import { checkName, type Declarations, Scope, typeName } from './scope.ts';
import { Source } from './source.ts';
import { StatementReader } from './statements.ts';

interface Found {
  readonly source: Source;
  /** With its `export`, above which its comment stands. */
  readonly whole: Ast.Span;
  readonly node: Ast.Class | Ast.Function | Ast.VariableDeclarator;
}

type ReadFunction = KernelFunction & { readonly writes: boolean };

/** A constant, or a field of a struct. */
function readVariable(
  scope: Scope,
  name: string,
  annotation: Ast.TSTypeAnnotation | null | undefined,
  value: Ast.Expression,
): Variable {
  const { source, declarations } = scope;
  const text = source.textOf(value);
  const made = /^new (\w+)\(\)$/.exec(text)?.[1];
  if (made && declarations.struct(made)) return { name, type: { struct: made } };
  const type = annotation ? scope.annotated(value, annotation) : /^(true|false)$/.test(text) ? 'boolean' : 'number';
  if (text === (typeof type === 'string' ? `new ${type}(0)` : '[]')) return { name, type };
  if (!isScalar(type) || !/^(true|false|-?(Infinity|[\d_.]+(e-?\d+)?))$/.test(text))
    source.refuse(value, `A first value of ${typeName(type)} must be a literal, a new struct or an empty list.`);
  return { name, type, initial: new ExpressionReader(scope).as(type, value) };
}

class Kernels implements Declarations {
  /** Each is read when it is first needed, so it comes after all that it needs. */
  readonly constants = new Map<string, Variable>();
  readonly structs = new Map<string, Struct>();
  readonly functions = new Map<string, ReadFunction>();
  readonly found = new Map<string, Found>();
  private readonly begun = new Set<string>();

  add(source: Source): void {
    for (const whole of source.program.body) {
      const node = whole.type === 'ExportNamedDeclaration' ? (whole.declaration ?? whole) : whole;
      if (node.type === 'ImportDeclaration') this.checkImport(source, node);
      else if (node.type === 'ClassDeclaration' || node.type === 'FunctionDeclaration')
        this.note({ source, whole, node });
      else if (node.type !== 'VariableDeclaration' || node.kind !== 'const') source.refuseKind(node);
      else for (const declarator of node.declarations) this.note({ source, whole, node: declarator });
    }
  }

  has(name: string): boolean {
    return this.found.has(name);
  }

  constant(name: string): Variable | undefined {
    return this.once(this.constants, name, (scope, node) => {
      if (node.type !== 'VariableDeclarator' || !node.init) return undefined;
      const constant = readVariable(scope, name, node.id.typeAnnotation, node.init);
      return isScalar(constant.type) ? constant : scope.source.refuse(node, 'A constant is a number or a boolean.');
    });
  }

  struct(name: string): Struct | undefined {
    return this.once(this.structs, name, (scope, node) => {
      if (node.type !== 'ClassDeclaration') return undefined;
      const { source } = scope;
      if (node.superClass || node.typeParameters) source.refuse(node, 'A struct extends nothing, and is not generic.');
      const fields = node.body.body.map((member) => {
        if (member.type !== 'PropertyDefinition' || member.static || !member.value)
          return source.refuse(member, 'A struct has only fields, each with a first value.');
        checkName(source, member, source.textOf(member.key));
        const field = readVariable(scope, source.textOf(member.key), member.typeAnnotation, member.value);
        return { ...field, ...source.commentOn(member) };
      });
      return { name, fields };
    });
  }

  function(name: string): ReadFunction | undefined {
    return this.once(this.functions, name, (scope, node) => {
      if (node.type !== 'FunctionDeclaration') return undefined;
      const { source } = scope;
      if (node.async || node.generator || node.typeParameters) source.refuse(node, 'A kernel is a plain function.');
      const parameters = node.params.map((parameter) => {
        if (parameter.type !== 'Identifier' || parameter.optional)
          return source.refuse(parameter, 'A parameter is a name with a type.');
        const type = scope.annotated(parameter, parameter.typeAnnotation);
        scope.declare(parameter, parameter.name, { type, changes: false });
        return { name: parameter.name, type };
      });
      const isVoid = node.returnType?.typeAnnotation.type === 'TSVoidKeyword';
      const result = isVoid ? undefined : scope.annotated(node, node.returnType);
      if (result && !isScalar(result)) source.refuse(node, 'A kernel gives a number, a boolean or nothing.');
      const body = new StatementReader(scope, result).block(node.body);
      return { name, parameters, result, body, writes: scope.writes };
    });
  }

  private once<Item>(
    known: Map<string, Item>,
    name: string,
    read: (scope: Scope, node: Found['node']) => Item | undefined,
  ): Item | undefined {
    const found = this.found.get(name);
    if (!found || known.has(name)) return known.get(name);
    const { source, whole, node } = found;
    if (this.begun.has(name)) source.refuse(node, `${name} needs itself, and kernels have no recursion.`);
    this.begun.add(name);
    const item = read(new Scope(source, this), node);
    this.begun.delete(name);
    if (item) known.set(name, { ...item, ...source.commentOn(whole) });
    return known.get(name);
  }

  private note(found: Found): void {
    const { source, node } = found;
    const name = node.id?.type === 'Identifier' ? node.id.name : source.refuseKind(node);
    checkName(source, node, name);
    if (this.has(name)) source.refuse(node, `Another kernel is called ${name}, and an export has them in one file.`);
    this.found.set(name, found);
  }

  private checkImport(source: Source, node: Ast.ImportDeclaration): void {
    const isRenamed = node.specifiers.some(
      (one) => one.type !== 'ImportSpecifier' || source.textOf(one.imported) !== one.local.name,
    );
    if (isRenamed || !node.source.value.startsWith('.'))
      source.refuse(node, 'A kernel imports only kernels, under their own names.');
  }
}

/** `files` has the text of each path. Throws a `SubsetError`. */
export function readKernels(files: Readonly<Record<string, string>>): KernelTree {
  const kernels = new Kernels();
  for (const [path, text] of Object.entries(files)) kernels.add(new Source(path, text));
  const names = [...kernels.found.keys()];
  const constants = names.flatMap((name) => kernels.constant(name) ?? []);
  const functions = names.flatMap((name) => kernels.function(name) ?? []).map(({ writes: _writes, ...rest }) => rest);
  for (const name of names) kernels.struct(name);
  return { constants, structs: [...kernels.structs.values()], functions };
}
