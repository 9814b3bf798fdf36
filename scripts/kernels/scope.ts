import type { Span, TSType, TSTypeAnnotation } from 'oxc-parser';
import type { KernelFunction, Struct, Type, Variable } from '../../src/export/engine/tree.ts';
import type { Source } from './source.ts';

/** Keywords and built-in functions of C#, C++ and GDScript that TypeScript allows as names, and macros of Windows. */
const TAKEN_WORDS = new Set(
  `abs alignas alignof and as asm assert auto await base bitand bitor bool breakpoint byte ceil char checked clamp compl
  concept consteval constexpr constinit convert decimal decltype delegate double ease elif event exp explicit extern far
  fixed float floor foreach friend func goto hash implicit inline int internal is len lerp load lock log long master match
  max min mutable namespace near noexcept not nullptr object onready operator or out override params pass pow preload print
  puppet range readonly ref register remote requires round sbyte sealed seed self setget short sign signal signed sizeof
  slave sqrt stackalloc str string struct sync template tool trait typedef typeid typename uint ulong unchecked union unsafe
  unsigned ushort using virtual volatile when wrap xor`.split(/\s+/),
);

export function checkName(source: Source, node: Span, name: string): void {
  if (TAKEN_WORDS.has(name))
    source.refuse(node, `"${name}" is a word of one of the languages that kernels are printed in.`);
  if (!/^[A-Za-z]\w*$/.test(name)) source.refuse(node, `"${name}" is not a name in every language.`);
}

/** All that the kernels declare. They share one set of names. */
export interface Declarations {
  has(name: string): boolean;
  constant(name: string): Variable | undefined;
  struct(name: string): Struct | undefined;
  /** `writes` is whether it changes anything but its own locals. */
  function(name: string): (KernelFunction & { readonly writes: boolean }) | undefined;
}

export interface Local {
  readonly type: Type;
  readonly changes: boolean;
}

export function typeName(type: Type): string {
  return typeof type === 'string' ? type : 'struct' in type ? type.struct : `${type.listOf}[]`;
}

/** What is known at one place in a kernel. */
export class Scope {
  readonly source: Source;
  readonly declarations: Declarations;
  /** Whether the function has been seen to change anything but its locals. */
  writes = false;
  /** For each open block, its locals, and the names that blocks within it have used. */
  private readonly blocks = [{ locals: new Map<string, Local>(), inner: new Set<string>() }];

  constructor(source: Source, declarations: Declarations) {
    this.source = source;
    this.declarations = declarations;
  }

  local(name: string): Local | undefined {
    return this.blocks.find(({ locals }) => locals.has(name))?.locals.get(name);
  }

  /** C# and GDScript let no name hide another, and C# not even one that is declared later. */
  declare(node: Span, name: string, local: Local): void {
    checkName(this.source, node, name);
    const block = this.blocks.at(-1);
    if (this.local(name) || block?.inner.has(name) || this.declarations.has(name))
      this.source.refuse(node, `"${name}" hides another of that name, or is hidden by one.`);
    for (const { inner } of this.blocks) inner.add(name);
    block?.locals.set(name, local);
  }

  inBlock<Result>(read: () => Result): Result {
    this.blocks.push({ locals: new Map(), inner: new Set() });
    const result = read();
    this.blocks.pop();
    return result;
  }

  annotated(node: Span, annotation: TSTypeAnnotation | null | undefined): Type {
    return annotation ? this.typeOf(annotation.typeAnnotation) : this.source.refuse(node, 'This needs a type.');
  }

  private typeOf(node: TSType): Type {
    const text = this.source.textOf(node);
    if (text === 'ArrayLike<number>') return 'ArrayLike';
    if (text === 'number' || text === 'Int' || text === 'boolean' || text === 'Float64Array' || text === 'Int32Array')
      return text;
    const name = text.replace(/\[\]$/, '');
    if (!this.declarations.struct(name)) this.source.refuse(node, `A kernel cannot use the type ${text}.`);
    return name === text ? { struct: name } : { listOf: name };
  }
}
