// The locals of a routine.
import { type Code, get, I32, set, V128, type ValueType } from './encoding.ts';
import { f64x2, v128 } from './simd.ts';

const ALL_SET = Array.from({ length: 8 }, () => 255);
const NONE_SET = ALL_SET.map(() => 0);

export class Registers {
  readonly locals: ValueType[] = [];
  /** Sets those that hold one value for the whole call. */
  readonly prologue: Code[] = [];
  private readonly parameterCount: number;
  private readonly fixed = new Map<string, Code>();

  constructor(parameterCount: number) {
    this.parameterCount = parameterCount;
  }

  take(type: ValueType = V128): number {
    return this.parameterCount + this.locals.push(type) - 1;
  }

  /** Gives the code that stores a value, and the code that reads it back. */
  keep(value: Code, type?: ValueType): [store: Code, read: Code] {
    const local = this.take(type);
    return [set(local, value), get(local)];
  }

  /** A value that is worked out once, at the top. */
  once(name: string, make: () => Code, type: ValueType = I32): Code {
    const known = this.fixed.get(name);
    if (known) return known;
    const [store, read] = this.keep(make(), type);
    this.prologue.push(store);
    this.fixed.set(name, read);
    return read;
  }

  /** In both lanes. */
  number(value: number): Code {
    return this.once(`number ${value}`, () => f64x2.constant(value), V128);
  }

  mask(first: boolean, second = first): Code {
    const make = (): Code => v128.constant(first ? ALL_SET : NONE_SET, second ? ALL_SET : NONE_SET);
    return this.once(`mask ${first} ${second}`, make, V128);
  }
}
