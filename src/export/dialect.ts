// How a language spells things. Each method that takes a name takes it in camel case.
import type { Code } from './code.ts';
import type { Builtin, Commented, Conversion, Type } from './engine/tree.ts';

/** A `static` function needs nothing of the exported class, and is not for the game to call. */
export type Access = 'public' | 'private' | 'static';

/** What each language writes for itself. */
export type Primitive = 'grown' | 'resized' | 'hash';

export interface Parameter {
  readonly name: string;
  readonly type: Type;
  /** Its value when the caller leaves it out. */
  readonly fallback?: string;
  readonly isUnused?: boolean;
}

export interface Signature extends Commented {
  readonly name: string;
  readonly access: Access;
  readonly parameters: readonly Parameter[];
  readonly result?: Type;
  /** Whether it leaves the exported class as it was. */
  readonly isConst?: boolean;
}

export interface Dialect {
  /** A field of a struct. */
  field(name: string): string;
  local(name: string): string;
  constant(name: string): string;
  /** A field of the exported class, as its own code writes it. */
  member(name: string, access: Access): string;
  callee(name: string, access: Access): string;
  /** The constant that holds the length of the project's step. */
  step(className: string): string;

  /** A double that reads back with the same bits. It is not negative. */
  number(value: number): string;
  /** What opens and closes a list of numbers. */
  readonly brackets: readonly [open: string, close: string];
  /** An item that is sure to be there. */
  element(of: string, index: string, list: Type | undefined): string;
  length(of: string, list: Type): string;
  /** A list of numbers that the game's later changes to this one do not reach. */
  copy(list: string): string;
  readonly builtins: Readonly<Record<Builtin, string>>;
  /** Those that are left out need no code. */
  readonly conversions: Readonly<Partial<Record<Conversion, (value: Code) => Code>>>;
  /** Those that are left out are spelt as in TypeScript. */
  readonly operators: Readonly<Partial<Record<string, string>>>;
  choice(condition: string, whenTrue: string, whenFalse: string): string;

  statement(code: string): string;
  assign(place: string, operator: string, value: string): string;
  comment(text: string): string;
  /** The comment above a declaration. */
  about(lines: readonly string[]): string[];
  declare(name: string, value: string, type: Type, changes: boolean): string;
  /** Without a value, a struct or a list starts empty. */
  declareField(name: string, value: string | undefined, type: Type, access: 'public' | 'private'): string;
  declareConstant(name: string, value: string, type: Type): string;
  resize(primitive: 'grown' | 'resized', values: string, length: string, list: Type): string;
  append(list: string, struct: string): string;
  /** Reports a slip in the game's code, and leaves the function. `name` is code for the text that is quoted after it. */
  fail(message: string, name?: string, result?: Type): string[];

  openIf(condition: string): string;
  otherwiseIf(condition: string): string;
  readonly otherwise: string;
  openCount(counter: string, first: string, end: string): string;
  openEach(name: string, struct: string, list: string): string;
  openWhile(condition: string): string;
  openFunction(signature: Signature): string;
  openStruct(name: string): string;
  /** Undefined where the indentation ends a block. */
  readonly close?: string;
  readonly closeStruct?: string;
  /** What stands in a block that has no statement. */
  readonly nothing?: string;
  readonly indent: string;
  /** The code of those that the language does not have already. */
  readonly primitives: Readonly<Partial<Record<Primitive, string>>>;
}

/** What the languages with braces have in common. */
export const braces = {
  field: (name) => name,
  local: (name) => name,
  constant: (name) => name,
  element: (of, index) => `${of}[${index}]`,
  operators: { '===': '==', '!==': '!=' },
  choice: (condition, whenTrue, whenFalse) => `${condition} ? ${whenTrue} : ${whenFalse}`,
  statement: (code) => `${code};`,
  assign: (place, operator, value) => `${place} ${operator} ${value};`,
  comment: (text) => `// ${text}`,
  about: (lines) => lines.map((line) => `// ${line}`),
  openIf: (condition) => `if (${condition}) {`,
  otherwiseIf: (condition) => `} else if (${condition}) {`,
  otherwise: '} else {',
  openCount: (counter, first, end) => `for (int ${counter} = ${first}; ${counter} < ${end}; ${counter}++) {`,
  openWhile: (condition) => `while (${condition}) {`,
  close: '}',
  closeStruct: '}',
} satisfies Partial<Dialect>;

/** With a point or an exponent, so that it is never taken for a whole number. */
export function decimal(value: number): string {
  return /^\d+$/.test(String(value)) ? `${value}.0` : String(value);
}
