// The locals of one WebAssembly function, and what the names of a kernel stand for in it.
import { type Code, get, i32, type ValueType } from '../../../src/runtime/backends/wasm/encoding.ts';

export interface Value {
  readonly code: Code;
  readonly type: ValueType;
  /** For an address: what has yet to be added. A load or a store does that for nothing. */
  readonly offset?: number;
  /** The local that it is in, if it is only that. */
  readonly local?: number;
  readonly isLiteral?: boolean;
}

export function codeOf({ code, offset }: Value): Code {
  return offset ? i32.add(code, i32.constant(offset)) : code;
}

/** A local is used again once its block has ended, which keeps the code small. */
export class Frame {
  readonly locals: ValueType[] = [];
  readonly parameters: readonly Value[];
  private readonly taken: number[] = [];

  constructor(parameters: readonly ValueType[]) {
    this.parameters = parameters.map((type, local) => ({ code: get(local), type, local }));
  }

  take(type: ValueType): Value & { readonly local: number } {
    const free = this.locals.findIndex((other, place) => other === type && !this.taken.includes(place));
    const place = free >= 0 ? free : this.locals.push(type) - 1;
    const local = this.parameters.length + place;
    this.taken.push(place);
    return { code: get(local), type, local };
  }

  inBlock<Result>(compile: () => Result): Result {
    const { length } = this.taken;
    const result = compile();
    this.taken.length = length;
    return result;
  }
}
