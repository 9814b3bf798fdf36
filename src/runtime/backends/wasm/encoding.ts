// WebAssembly's binary format, as far as Scurry uses it. Code is a tree of bytes, in which jumps name their blocks.

export const I32 = 0x7f;
export const F64 = 0x7c;
export const V128 = 0x7b;
export type ValueType = typeof I32 | typeof F64 | typeof V128;
const NO_RESULT = 0x40;
const END = 0x0b;

/** What a jump goes to: the end of a block, or the start of a loop. */
export type Label = object;

export type Code =
  | number
  | readonly Code[]
  | { readonly opening: Code; readonly label?: Label; readonly body: Code }
  | { readonly jump: number; readonly to: Label };

export interface Signature {
  readonly parameters: readonly ValueType[];
  readonly result?: ValueType;
}

export interface ImportedFunction extends Signature {
  readonly name: string;
}

export interface WasmFunction extends Signature {
  readonly exportedAs?: string;
  /** They are numbered after the parameters. */
  readonly locals: readonly ValueType[];
  readonly body: Code;
}

/** LEB128. */
export function unsigned(value: number): Code {
  return value < 0x80 ? value : [(value & 0x7f) | 0x80, unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? value & 0x7f : [(value & 0x7f) | 0x80, signed(value >> 7)];
}

export function bytesOfNumber(value: number): number[] {
  const view = new DataView(new ArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  view.setFloat64(0, value, true);
  return [...new Uint8Array(view.buffer)];
}

/** An instruction that takes its operands from the stack, and may have immediates after it. */
export function instruction(...opcode: Code[]): (...operands: Code[]) => Code {
  return (...operands) => [operands, opcode];
}

const loading =
  (opcode: number) =>
  (address: Code, offset = 0): Code => [address, opcode, 0, unsigned(offset)];
const storing =
  (opcode: number) =>
  (address: Code, value: Code, offset = 0): Code => [address, value, opcode, 0, unsigned(offset)];

export const i32 = {
  constant: (value: number): Code => [0x41, signed(value)],
  load: loading(0x28),
  store: storing(0x36),
  isZero: instruction(0x45),
  equal: instruction(0x46),
  unequal: instruction(0x47),
  less: instruction(0x48),
  lessUnsigned: instruction(0x49),
  greater: instruction(0x4a),
  atMost: instruction(0x4c),
  atLeast: instruction(0x4e),
  add: instruction(0x6a),
  subtract: instruction(0x6b),
  multiply: instruction(0x6c),
  and: instruction(0x71),
  shiftLeft: instruction(0x74),
  shiftRight: instruction(0x75),
};

/** Added to a whole number, this leaves it in the low 32 bits of the sum. */
export const INTEGER_BIAS = 1.5 * 2 ** 52;

export const f64 = {
  constant: (value: number): Code => [0x44, bytesOfNumber(value)],
  load: loading(0x2b),
  store: storing(0x39),
  equal: instruction(0x61),
  unequal: instruction(0x62),
  less: instruction(0x63),
  greater: instruction(0x64),
  atMost: instruction(0x65),
  atLeast: instruction(0x66),
  abs: instruction(0x99),
  negate: instruction(0x9a),
  floor: instruction(0x9c),
  truncate: instruction(0x9d),
  sqrt: instruction(0x9f),
  add: instruction(0xa0),
  subtract: instruction(0xa1),
  multiply: instruction(0xa2),
  divide: instruction(0xa3),
  min: instruction(0xa4),
  fromInteger: instruction(0xb7),
};

const lowBits = instruction(0xbd, 0xa7);

/** JavaScript's `| 0`, below 2^51. WebAssembly's own conversions trap or saturate, and cost a branch to do so. */
export function toInteger(value: Code): Code {
  return lowBits(f64.add(f64.truncate(value), f64.constant(INTEGER_BIAS)));
}

export const get = (local: number): Code => [0x20, unsigned(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, unsigned(local)];
export const call = (index: number, ...args: Code[]): Code => [args, 0x10, unsigned(index)];
export const drop = instruction(0x1a);
/** Works out both, and gives the first if the third is not zero. */
export const select = instruction(0x1b);
export const jump = (to: Label): Code => ({ jump: 0x0c, to });
export const jumpIf = (condition: Code, to: Label): Code => [condition, { jump: 0x0d, to }];

export function block(label: Label, body: Code, result?: ValueType): Code {
  return { opening: [0x02, result ?? NO_RESULT], label, body };
}

export function loop(label: Label, body: Code): Code {
  return { opening: [0x03, NO_RESULT], label, body };
}

export function ifElse(condition: Code, whenTrue: Code, whenFalse?: Code, result?: ValueType): Code {
  const body = whenFalse === undefined ? whenTrue : [whenTrue, 0x05, whenFalse];
  return [condition, { opening: [0x04, result ?? NO_RESULT], body }];
}

/** Runs `body` with `counter` going from where it stands up to `end`. */
export function countUp(counter: number, end: Code, stride: number, body: Code): Code {
  const again: Label = {};
  const hasMore = i32.less(get(counter), end);
  const advance = set(counter, i32.add(get(counter), i32.constant(stride)));
  return ifElse(hasMore, loop(again, [body, advance, jumpIf(hasMore, again)]));
}

function flatten(code: Code, bytes: number[] = [], labels: (Label | undefined)[] = []): number[] {
  if (typeof code === 'number') bytes.push(code);
  else if ('length' in code) for (const part of code) flatten(part, bytes, labels);
  else if ('jump' in code) flatten([code.jump, unsigned(labels.length - 1 - labels.lastIndexOf(code.to))], bytes);
  else flatten([code.opening, code.body, END], bytes, [...labels, code.label]);
  return bytes;
}

const vector = (items: readonly Code[]): Code => [unsigned(items.length), items];
const text = (name: string): Code => vector([...new TextEncoder().encode(name)]);

function sized(code: Code): Code {
  return vector(flatten(code));
}

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const KIND = { function: 0, memory: 2 };
const FUNCTION_TYPE = 0x60;

/** It imports `env.memory` and then `imports` from `env`. Functions are numbered in that order, with its own last. */
export function encodeModule(
  imports: readonly ImportedFunction[],
  functions: readonly WasmFunction[],
): Uint8Array<ArrayBuffer> {
  const section = (id: number, items: readonly Code[]): Code => [id, sized(vector(items))];
  const indexOf = (place: number): Code => unsigned(imports.length + place);
  const types = [...imports, ...functions].map(({ parameters, result }) => [
    FUNCTION_TYPE,
    vector(parameters),
    vector(result ? [result] : []),
  ]);
  const memoryOfAnySize = [text('env'), text('memory'), KIND.memory, 0, 0];
  const imported = imports.map(({ name }, index) => [text('env'), text(name), KIND.function, unsigned(index)]);
  const exported = functions.flatMap(({ exportedAs }, place) =>
    exportedAs ? [[text(exportedAs), KIND.function, indexOf(place)]] : [],
  );
  const bodies = functions.map(({ locals, body }) => sized([vector(locals.map((type) => [1, type])), body, END]));
  return Uint8Array.from(
    flatten([
      HEADER,
      section(SECTION.types, types),
      section(SECTION.imports, [memoryOfAnySize, ...imported]),
      section(
        SECTION.functions,
        functions.map((_, place) => indexOf(place)),
      ),
      section(SECTION.exports, exported),
      section(SECTION.code, bodies),
    ]),
  );
}
