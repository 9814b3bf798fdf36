// Where a routine keeps its values: in locals, or in slots at the start of the memory.
import { type Code, get, I32, i32, set, V128, type ValueType } from './encoding.ts';
import { SLOT, SLOTS } from './layout.ts';
import { v128 } from './simd.ts';

export const START = i32.constant(0);

export class Registers {
  readonly locals: ValueType[] = [];
  /** Sets the addresses. */
  readonly prologue: Code[] = [];
  private readonly parameterCount: number;
  private readonly addresses = new Map<string, Code>();
  private nextSlot = SLOTS.start;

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

  /**
   * Gives the code that puts a value in a slot, and the slot's address. This is for values that are made outside a loop and
   * used inside it. V8 would move the making of a local's value into the loop, and a load costs less.
   */
  park(value: Code): [store: Code, address: number] {
    const address = this.nextSlot;
    this.nextSlot += SLOT;
    if (this.nextSlot > SLOTS.end) throw new RangeError('The program has too many values for WebAssembly.');
    return [v128.store(START, value, address), address];
  }

  /** An address that is worked out once, at the top. */
  address(name: string, make: () => Code): Code {
    const known = this.addresses.get(name);
    if (known) return known;
    const [store, read] = this.keep(make(), I32);
    this.prologue.push(store);
    this.addresses.set(name, read);
    return read;
  }
}
