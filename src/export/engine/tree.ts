// The kernels as data. The build reads it from their source, and a dialect prints it.

type Scalar = 'number' | 'Int' | 'boolean';
/** `ArrayLike` is a list of numbers from outside, which a kernel only reads. */
type NumberList = 'Float64Array' | 'Int32Array' | 'ArrayLike';
/** `string`, and a struct that is only read, are for the exported class alone. */
export type Type =
  | Scalar
  | NumberList
  | 'string'
  | { readonly struct: string; readonly isConst?: boolean }
  | { readonly listOf: string };

export type BinaryOperator = '+' | '-' | '*' | '/' | '>>' | '<' | '<=' | '>' | '>=' | '===' | '!==' | '&&' | '||';
export type Builtin = 'sqrt' | 'floor' | 'abs';

export type Expression =
  | { readonly kind: 'number' | 'Int'; readonly value: number }
  | { readonly kind: 'boolean'; readonly value: boolean }
  | { readonly kind: 'infinity' }
  | { readonly kind: 'local' | 'constant'; readonly name: string }
  | { readonly kind: 'field'; readonly of: Expression; readonly struct: string; readonly name: string }
  | { readonly kind: 'element'; readonly of: Expression; readonly list: Type; readonly index: Expression }
  | { readonly kind: 'length'; readonly of: Expression; readonly list: Type }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[] }
  | { readonly kind: 'builtin'; readonly name: Builtin; readonly of: Expression }
  | { readonly kind: Conversion | 'negate' | 'not'; readonly of: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: BinaryOperator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'choice'; readonly condition: Expression; readonly arms: readonly [Expression, Expression] };

/**
 * `truncate` makes an Int of a number, and `stayInt` tells V8 that an Int is still one. `widen` makes a number of an Int
 * where a typed language would do so unasked, and `forceWiden` where it would not. `count` is 1 for true and 0 for false.
 */
export type Conversion = 'truncate' | 'stayInt' | 'widen' | 'forceWiden' | 'count';

export interface Commented {
  /** Its lines. */
  readonly comment?: readonly string[];
}

export type Block = readonly Statement[];

export type Statement = Commented &
  (
    | {
        readonly kind: 'declare';
        readonly name: string;
        readonly type: Type;
        readonly value: Expression;
        readonly changes: boolean;
      }
    | { readonly kind: 'assign'; readonly target: Expression; readonly operator: string; readonly value: Expression }
    | {
        readonly kind: 'resize';
        readonly target: Expression;
        readonly list: Type;
        readonly length: Expression;
        readonly isExact: boolean;
      }
    | { readonly kind: 'append'; readonly target: Expression; readonly struct: string }
    | { readonly kind: 'run'; readonly call: Expression }
    | { readonly kind: 'if'; readonly condition: Expression; readonly arms: readonly [Block, Block] }
    | {
        readonly kind: 'for';
        readonly counter: string;
        readonly first: Expression;
        readonly end: Expression;
        readonly body: Block;
      }
    | { readonly kind: 'while'; readonly condition: Expression; readonly body: Block }
    | { readonly kind: 'return'; readonly value?: Expression }
    | { readonly kind: 'break' | 'continue' }
  );

export interface Variable extends Commented {
  readonly name: string;
  readonly type: Type;
  /** A literal. A struct or a list has none, and starts empty. */
  readonly initial?: Expression;
}

export interface Struct extends Commented {
  readonly name: string;
  readonly fields: readonly Variable[];
}

export interface KernelFunction extends Commented {
  readonly name: string;
  readonly parameters: readonly Variable[];
  readonly result?: Type;
  readonly body: Block;
}

export interface KernelTree {
  readonly constants: readonly Variable[];
  /** Each after those that it holds. */
  readonly structs: readonly Struct[];
  readonly functions: readonly KernelFunction[];
}

export function isScalar(type: Type): boolean {
  return type === 'number' || type === 'Int' || type === 'boolean';
}
