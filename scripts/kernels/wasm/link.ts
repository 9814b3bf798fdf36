// Makes one WebAssembly module of some kernels, and all that they call.
import type { Expression, KernelFunction, KernelTree } from '../../../src/export/engine/tree.ts';
import {
  type Code,
  call,
  encodeModule,
  f64,
  get,
  I32,
  type ImportedFunction,
  i32,
  type Signature,
  set,
  type WasmFunction,
} from '../../../src/runtime/backends/wasm/encoding.ts';
import { literalOf, valueTypeOf } from './expressions.ts';
import { Frame } from './frame.ts';
import { BodyCompiler, type Linker } from './statements.ts';
import { type PlacedStruct, placeStructs, structOf } from './struct-layouts.ts';

/** These are the methods of `Heap`. They are called only while something grows. */
const IMPORTS: readonly ImportedFunction[] = [
  { name: 'allocate', parameters: [I32], result: I32 },
  { name: 'resize', parameters: [I32, I32, I32] },
  { name: 'grow', parameters: [I32, I32, I32] },
  { name: 'append', parameters: [I32, I32] },
];

/** In nodes of the tree, with those of what it calls. Not every engine inlines WebAssembly by itself. */
const LARGEST_INLINED = 35;
/** These are larger, but are the whole of the solver's innermost loop. */
const ALWAYS_INLINED = ['partingSpeed', 'pushApart'];

/** Every node in a part of the tree. */
function nodesIn(part: unknown): { readonly kind?: string; readonly name?: string }[] {
  if (typeof part !== 'object' || part === null) return [];
  return [...('kind' in part ? [part as object] : []), ...Object.values(part).flatMap(nodesIn)];
}

export function signatureOf({ parameters, result }: KernelFunction): Signature {
  return { parameters: parameters.map(({ type }) => valueTypeOf(type)), result: result && valueTypeOf(result) };
}

export class ModuleLinker implements Linker {
  readonly structs: ReadonlyMap<string, PlacedStruct>;
  private readonly tree: KernelTree;
  private readonly names = IMPORTS.map(({ name }) => name);

  constructor(tree: KernelTree) {
    this.tree = tree;
    this.structs = placeStructs(tree);
  }

  constant(name: string): Expression {
    return this.tree.constants.find((constant) => constant.name === name)!.initial!;
  }

  kernel(name: string): KernelFunction {
    const kernel = this.tree.functions.find((other) => other.name === name);
    if (!kernel) throw new TypeError(`There is no kernel ${name} to compile to WebAssembly.`);
    return kernel;
  }

  isInlined(name: string): boolean {
    return ALWAYS_INLINED.includes(name) || this.sizeOf(name) <= LARGEST_INLINED;
  }

  readonly indexOf = (name: string): number =>
    this.names.includes(name) ? this.names.indexOf(name) : this.names.push(name) - 1;

  /** `exported` are kernels, and structs. A struct is exported as a function that makes one and gives its address. */
  link(exported: readonly string[]): Uint8Array {
    const functions: WasmFunction[] = [];
    for (const name of exported) this.indexOf(name);
    // The list grows as calls are met.
    for (let index = IMPORTS.length; index < this.names.length; index++) {
      const name = this.names[index]!;
      const compiled = this.structs.has(name) ? this.constructorOf(name) : this.compiled(this.kernel(name));
      functions.push({ ...compiled, exportedAs: exported.includes(name) ? name : undefined });
    }
    return encodeModule(IMPORTS, functions);
  }

  private sizeOf(name: string): number {
    const weigh = (node: ReturnType<typeof nodesIn>[number]): number =>
      node.kind === 'call' && this.isInlined(node.name!) ? this.sizeOf(node.name!) : 1;
    return nodesIn(this.kernel(name).body).reduce((total, node) => total + weigh(node), 0);
  }

  private compiled(kernel: KernelFunction): WasmFunction {
    const signature = signatureOf(kernel);
    const frame = new Frame(signature.parameters);
    const body = new BodyCompiler(this, frame, kernel, frame.parameters).compile();
    return { ...signature, locals: frame.locals, body };
  }

  private constructorOf(struct: string): WasmFunction {
    const allocated = call(this.indexOf('allocate'), i32.constant(this.structs.get(struct)!.size));
    return {
      parameters: [],
      result: I32,
      locals: [I32],
      body: [set(0, allocated), this.firstValues(struct, 0), get(0)],
    };
  }

  /** What is allocated is zero already. */
  private firstValues(struct: string, start: number): Code {
    return this.structs.get(struct)!.fields.map(({ type, initial, offset }) => {
      const inner = structOf(type);
      if (inner) return this.firstValues(inner, start + offset);
      if (!initial || ('value' in initial && !initial.value)) return [];
      return (type === 'number' ? f64 : i32).store(get(0), literalOf(initial).code, start + offset);
    });
  }
}
