// A program's arithmetic on two lanes at once. Each lane gets the bits that JavaScript would give it.
import type { Operator, Term } from '../../../expr/term.ts';
import { HASH_RANGE, LARGEST_VALUE, SUM_ROUNDER } from '../../../kernels/arithmetic.ts';
import { FIRST_SCRAMBLER, GOLDEN_RATIO_BITS, SECOND_SCRAMBLER } from '../../../kernels/subset.ts';
import { type Code, i32 } from './encoding.ts';
import type { Registers } from './registers.ts';
import { f64x2, i32x4, v128 } from './simd.ts';

export type Arithmetic = Exclude<Operator, 'during' | 'legAt' | 'askSight'>;

/** With this added, a whole number from 0 up to 2^32 is the low word of its lane. */
const WORD_BIAS = 2 ** 52;
const LOW_WORDS = [255, 255, 255, 255, 0, 0, 0, 0];

function isZero(term: Term): boolean {
  return term.op === 'literal' && (Object.is(term.value, 0) || term.value === false);
}

function isWord(term: Term): boolean {
  return term.op === 'hash' || (term.op === 'read' && term.field === 'key');
}

/** JavaScript's `| 0` of any number, in the low words. */
function wordsOf(registers: Registers, value: Code): Code {
  const [kept, whole] = registers.keep(f64x2.truncate(value));
  const turns = f64x2.floor(f64x2.multiply(whole, f64x2.constant(1 / HASH_RANGE)));
  return [kept, f64x2.subtract(whole, f64x2.multiply(turns, f64x2.constant(HASH_RANGE)))];
}

function scrambled(registers: Registers, words: Code): Code {
  const folded = (value: Code, shift: number): Code => {
    const [kept, bits] = registers.keep(value);
    return [kept, v128.xor(bits, i32x4.shiftRightUnsigned(bits, i32.constant(shift)))];
  };
  const [first, second] = [FIRST_SCRAMBLER, SECOND_SCRAMBLER].map((factor) => i32x4.splat(i32.constant(factor)));
  return folded(i32x4.multiply(folded(i32x4.multiply(folded(words, 16), first!), 15), second!), 15);
}

/** The function in subset.ts. */
function hashed(registers: Registers, key: Code, value: Code, keyTerm: Term): Code {
  const bias = f64x2.constant(WORD_BIAS);
  const keyWords = f64x2.add(isWord(keyTerm) ? key : wordsOf(registers, key), bias);
  const valueWords = f64x2.add(wordsOf(registers, f64x2.add(value, f64x2.constant(GOLDEN_RATIO_BITS))), bias);
  const words = scrambled(registers, v128.xor(keyWords, scrambled(registers, valueWords)));
  return f64x2.subtract(v128.or(v128.and(words, v128.constant(LOW_WORDS)), bias), bias);
}

function divided(a: Code, b: Code, divisor: Term): Code {
  const known = divisor.op === 'literal' ? Number(divisor.value) : 0;
  if (!(known > 0)) return v128.andNot(f64x2.divide(a, b), f64x2.equal(b, f64x2.constant(0)));
  // Only a power of two has an exact reciprocal.
  const isPowerOfTwo = known <= HASH_RANGE && known >= 1 && known === 2 ** Math.round(Math.log2(known));
  return isPowerOfTwo ? f64x2.multiply(a, f64x2.constant(1 / known)) : f64x2.divide(a, b);
}

/** `args` are the values of `terms`. Each can be read again and again. */
export function calculate(registers: Registers, op: Arithmetic, args: readonly Code[], terms: readonly Term[]): Code {
  const [a, b, c] = args as readonly [Code, Code, Code];
  switch (op) {
    case 'divide':
      return divided(a, b, terms[1]!);
    case 'min':
      return f64x2.lesser(a, b);
    case 'max':
      return f64x2.greater(a, b);
    case 'finite': {
      const below = f64x2.lesser(a, f64x2.constant(LARGEST_VALUE));
      return v128.and(f64x2.greater(below, f64x2.constant(-LARGEST_VALUE)), f64x2.equal(a, a));
    }
    case 'summable':
      return f64x2.subtract(f64x2.add(a, f64x2.constant(SUM_ROUNDER)), f64x2.constant(SUM_ROUNDER));
    case 'and':
    case 'not':
      return v128[op](args);
    case 'select':
      if (isZero(terms[2]!)) return v128.and(b, a);
      return isZero(terms[1]!) ? v128.andNot(c, a) : v128.blend(b, c, a);
    case 'hash':
      return hashed(registers, a, b, terms[0]!);
    default:
      return f64x2[op](args);
  }
}
