// Built from arithmetic, because each platform's own differ in the last bit.
import { type Num, num } from './scalar.ts';
import { subroutine } from './subroutine.ts';

/** Beyond this a power of e overflows. */
const LARGEST_EXPONENT = 700;
const HALVINGS = 11;
const EXPONENTIAL_LENGTH = 14;
const LOGARITHM_LENGTH = 17;
const POWERS_OF_TWO = [512, 256, 128, 64, 32, 16, 8, 4, 2, 1];

/** first * (1 + ratio/3 + ratio^2/5 + ...) */
export function oddSeries(first: Num, ratio: Num, length: number): Num {
  let total = num(0);
  for (let index = length - 1; index >= 0; index--) total = total.times(ratio).plus(1 / (2 * index + 1));
  return first.times(total);
}

function exponentialSeries(exponent: Num): Num {
  const small = exponent
    .abs()
    .min(LARGEST_EXPONENT)
    .over(2 ** HALVINGS);
  // The power less one keeps its digits through the squarings.
  let excess = num(0);
  for (let index = EXPONENTIAL_LENGTH; index > 0; index--) excess = excess.plus(1).times(small).over(index);
  for (let squarings = 0; squarings < HALVINGS; squarings++) excess = excess.times(excess.plus(2));
  return exponent.below(0).pick(num(1).over(excess.plus(1)), excess.plus(1));
}

function logarithmSeries(value: Num): Num {
  let rest = value;
  let twos = num(0);
  for (const power of POWERS_OF_TWO) {
    const factor = Number(1n << BigInt(power));
    const [isLarge, isSmall] = [rest.atLeast(factor), rest.below(1 / factor)];
    twos = twos.plus(isLarge.pick(power, isSmall.pick(-power, 0)));
    rest = rest.times(isLarge.pick(1 / factor, isSmall.pick(factor, 1)));
  }
  const ratio = rest.minus(1).over(rest.plus(1));
  return value
    .above(0)
    .pick(oddSeries(ratio, ratio.squared(), LOGARITHM_LENGTH).times(2).plus(twos.times(Math.LN2)), 0);
}

export const exponential = subroutine(
  { name: 'exponential', comment: 'e to this power.', parameters: ['exponent'] },
  exponentialSeries,
);

export const logarithm = subroutine(
  { name: 'logarithm', comment: 'The natural one. Zero for a number that is not positive.', parameters: ['value'] },
  logarithmSeries,
);
