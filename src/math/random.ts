import { HASH_RANGE } from '../kernels/arithmetic.ts';
import { hash } from '../kernels/subset.ts';
import { hashText } from './hash.ts';
import type { Area, Vector } from './vector.ts';

/** The key of one named use of a seed. */
export function keyOf(seed: number, name: string): number {
  return hash(hash(seed >>> 0, Math.floor(seed / HASH_RANGE)), hashText(name));
}

/** A repeatable stream of random numbers, for placing things. */
export class Random {
  private readonly key: number;
  private draws = 0;

  constructor(key: number) {
    this.key = key;
  }

  between(low: number, high: number): number {
    return low + (high - low) * (hash(this.key, this.draws++) / HASH_RANGE);
  }

  pointIn([x, y, width, height]: Area): Vector {
    return [this.between(x, x + width), this.between(y, y + height)];
  }

  /** Picks a point in a disc instead of an angle, since a sine would differ between platforms. */
  direction(): Vector {
    for (;;) {
      const [x, y] = this.pointIn([-1, -1, 2, 2]);
      const length = Math.sqrt(x * x + y * y);
      if (length > 0 && length <= 1) return [x / length, y / length];
    }
  }
}
