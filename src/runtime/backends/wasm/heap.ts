// A WebAssembly memory, and the copying of arrays and structs to and from it. Nothing is freed until all is.
import { LAYOUTS } from './kernels.generated.ts';
import { ARRAY_HEADER, type FieldLayout, SHIFT, SLOTS, WORD } from './layout.ts';
import { createMemory, MOST_PAGES, PAGE } from './web-assembly.ts';

type Column = Float64Array | Int32Array;
export type StructName = keyof typeof LAYOUTS;

const ALIGNMENT = Float64Array.BYTES_PER_ELEMENT;
const GROWTH = 1.5;

const FIELDS = new Map(
  Object.entries(LAYOUTS).map(([struct, fields]) => [
    struct,
    Object.entries<FieldLayout>(fields).map(([name, [offset, type]]) => ({ name, offset, type })),
  ]),
);

/** A "field" is the address of a word that holds an array's address. */
export class Heap {
  readonly memory = createMemory(SLOTS.end / PAGE);
  private words = new Int32Array(this.memory.buffer);
  private top = SLOTS.end;
  /** By field. Making a view for each copy would leave garbage at every step. */
  private readonly views = new Map<number, Column>();

  clear(): void {
    this.top = SLOTS.end;
    this.views.clear();
  }

  wordAt(address: number): number {
    return this.words[address / WORD]!;
  }

  setWord(address: number, value: number): void {
    this.words[address / WORD] = value;
  }

  /** Gives the address of so many zero bytes. */
  allocate(bytes: number): number {
    const address = this.top;
    const end = address + Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    const pages = this.words.byteLength / PAGE;
    if (end > pages * PAGE) {
      const wanted = Math.max(Math.ceil(end / PAGE), Math.min(Math.ceil(pages * GROWTH), MOST_PAGES));
      this.memory.grow(wanted - pages);
      this.words = new Int32Array(this.memory.buffer);
    }
    this.top = end;
    this.words.fill(0, address / WORD, end / WORD);
    return address;
  }

  /** As `resized` in subset.ts. Items are 2 to the power `shift` bytes long. */
  resize(field: number, length: number, shift: number): void {
    const array = this.wordAt(field);
    const [before, capacity] = [this.wordAt(array), this.wordAt(array + WORD)];
    const wordOf = (start: number, item: number): number => (start + ARRAY_HEADER + (item << shift)) / WORD;
    if (length <= capacity) {
      this.words.fill(0, wordOf(array, before), wordOf(array, length));
      this.setWord(array, length);
      return;
    }
    const room = Math.max(length, Math.floor(capacity * GROWTH));
    const moved = this.allocate(ARRAY_HEADER + (room << shift));
    this.words.copyWithin(wordOf(moved, 0), wordOf(array, 0), wordOf(array, before));
    this.setWord(moved, length);
    this.setWord(moved + WORD, room);
    this.setWord(field, moved);
  }

  /** As `grown` in subset.ts, for an array that is too short. */
  grow(field: number, length: number, shift: number): void {
    this.resize(field, Math.max(length, Math.floor(this.lengthAt(field) * GROWTH)), shift);
  }

  /** Adds a struct to a list of them. */
  append(field: number, struct: number): void {
    const length = this.lengthAt(field);
    this.resize(field, length + 1, SHIFT.Int32Array);
    this.setWord(this.wordAt(field) + ARRAY_HEADER + length * WORD, struct);
  }

  send(field: number, values: Column): void {
    const isWhole = values instanceof Int32Array;
    if (this.lengthAt(field) !== values.length)
      this.resize(field, values.length, isWhole ? SHIFT.Int32Array : SHIFT.Float64Array);
    if (values.length > 0) this.viewOf(field, isWhole).set(values);
  }

  /** `values` must be as long as the array. */
  fetch(field: number, values: Float64Array): void {
    if (values.length > 0) values.set(this.viewOf(field, false));
  }

  copyOf(field: number): Float64Array {
    const values = new Float64Array(this.lengthAt(field));
    this.fetch(field, values);
    return values;
  }

  sendStruct(address: number, struct: StructName, values: object): void {
    for (const { name, offset, type } of FIELDS.get(struct)!) {
      const value: unknown = values[name as keyof object];
      if (ArrayBuffer.isView(value)) this.send(address + offset, value as Column);
      else if (typeof value === 'object') this.sendStruct(address + offset, type as StructName, value!);
      else if (type === 'number') new DataView(this.memory.buffer).setFloat64(address + offset, Number(value), true);
      else this.setWord(address + offset, Number(value));
    }
  }

  private lengthAt(field: number): number {
    return this.wordAt(this.wordAt(field));
  }

  /** When the memory grows, every view of it becomes empty, and so is made anew. */
  private viewOf(field: number, isWhole: boolean): Column {
    const start = this.wordAt(field) + ARRAY_HEADER;
    const length = this.lengthAt(field);
    const known = this.views.get(field);
    if (known?.length === length && known.byteOffset === start) return known;
    const view = new (isWhole ? Int32Array : Float64Array)(this.memory.buffer, start, length);
    this.views.set(field, view);
    return view;
  }
}
