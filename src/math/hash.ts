// Every random number comes from these functions, so they belong to the file format's version.

/** One more than the largest hash. */
export const HASH_RANGE = 2 ** 32;

const GOLDEN_RATIO_BITS = 0x9e3779b9;

/** A one-to-one shuffle of 32 bits, in which each input bit flips about half of the output. */
function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** Mixes two 32-bit whole numbers into one. */
export function hash(key: number, value: number): number {
  return scramble(key ^ scramble((value + GOLDEN_RATIO_BITS) | 0)) >>> 0;
}

export function hashText(text: string): number {
  let key = 0;
  for (let index = 0; index < text.length; index++) key = hash(key, text.charCodeAt(index));
  return key;
}
