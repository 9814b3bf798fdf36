// What kernels may use besides their own code. Each language spells these in its own way, so this file is not printed.

/** A whole number that fits in 32 bits, such as an index or a count. `value | 0` makes one of a number that is in range. */
export type Int = number;

type Column = Float64Array | Int32Array;

/** The same values with exactly this length. What is added is zero. */
export function resized<Values extends Column>(values: Values, length: Int): Values {
  if (length === values.length) return values;
  const copy = new (values.constructor as new (length: Int) => Values)(length);
  copy.set(values.subarray(0, length));
  return copy;
}

/** The same values with at least this length. It grows by half or more, so that growing by ones stays cheap. */
export function grown<Values extends Column>(values: Values, length: Int): Values {
  return length <= values.length ? values : resized(values, Math.max(length, values.length + (values.length >> 1)));
}

export const GOLDEN_RATIO_BITS = 0x9e3779b9;
export const FIRST_SCRAMBLER = 0x21f0aaad;
export const SECOND_SCRAMBLER = 0x735a2d97;

/** A one-to-one shuffle of 32 bits, in which each input bit flips about half of the output. */
function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), FIRST_SCRAMBLER);
  const second = Math.imul(first ^ (first >>> 15), SECOND_SCRAMBLER);
  return second ^ (second >>> 15);
}

/** Mixes two 32-bit whole numbers into one. Every random number comes from this, so it belongs to the file format's version. */
export function hash(key: number, value: number): number {
  return scramble(key ^ scramble((value + GOLDEN_RATIO_BITS) | 0)) >>> 0;
}
