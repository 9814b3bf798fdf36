// Small functions of numbers, for kernels and for exported brains.
import type { Int } from './subset.ts';

export const RADIANS_PER_DEGREE = 0.017453292519943295;

/** One more than the largest hash. */
export const HASH_RANGE = 4294967296;

/** Far beyond any real force, yet small enough to square. */
export const LARGEST_VALUE = 1e100;

/**
 * Adding and then subtracting this rounds a term to a multiple of 2^-30. Sums of such terms are exact below 2^21,
 * so they do not depend on the order in which a search finds the items.
 */
export const SUM_ROUNDER = 6291456;

/** It gives `b` unless `a` beats it. Each language's own min and max treat NaN and -0 in another way. */
export function lesser(a: number, b: number): number {
  return a < b ? a : b;
}

export function greater(a: number, b: number): number {
  return a > b ? a : b;
}

export function clamped(value: number, least: number, most: number): number {
  return greater(lesser(value, most), least);
}

export function divide(a: number, b: number): number {
  return b === 0 ? 0 : a / b;
}

/** NaN becomes zero. */
export function keptFinite(value: number): number {
  if (Math.abs(value) <= LARGEST_VALUE) return value;
  return value > 0 ? LARGEST_VALUE : value < 0 ? -LARGEST_VALUE : 0;
}

export function summable(value: number): number {
  return value + SUM_ROUNDER - SUM_ROUNDER;
}

export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The offset that goes the shortest way round. A `period` of zero means open edges. */
export function shortest(offset: number, period: number): number {
  return period === 0 ? offset : offset - Math.floor(offset / period + 0.5) * period;
}

/** Zero where there is no such row, as for the nearest of no obstacles. */
export function valueAt(column: Float64Array, row: number): number {
  return row >= 0 && row < column.length ? column[row | 0]! : 0;
}

export function fillStart(values: Float64Array, count: Int, value: number): void {
  for (let index = 0; index < count; index++) values[index] = value;
}
