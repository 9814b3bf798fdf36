import { read, readAlong, readPosition } from './read.ts';
import { type Num, num } from './scalar.ts';
import type { Vec } from './vector.ts';

/** One of the scene's paths: a stretch of the table of waypoints. */
export class Route {
  readonly first: number;
  readonly count: number;
  readonly closed: boolean;
  readonly length: Num;
  private readonly last: number;

  constructor(first: number, count: number, closed: boolean) {
    this.first = first;
    this.count = count;
    this.closed = closed;
    this.last = first + count - 1;
    this.length = read('waypoints', 'start', this.last).plus(read('waypoints', 'length', this.last));
  }

  /** `index` must be from 0 up to the count. */
  waypoint(index: Num): Vec {
    return readPosition('waypoints', index.plus(this.first));
  }

  /** Goes round a closed path, and stops at the ends of an open one. */
  within(distance: Num): Num {
    return this.closed ? distance.modulo(this.length) : distance.clamp(0, this.length);
  }

  /** The point so far along, found by a binary search that is unrolled, so that a long path costs little. */
  pointAt(distance: Num): Vec {
    const wanted = this.within(distance);
    let row = num(this.first);
    for (let stride = 2 ** (31 - Math.clz32(this.count)); stride >= 1; stride /= 2) {
      const farther = row.plus(stride).min(this.last);
      row = read('waypoints', 'start', farther).atMost(wanted).pick(farther, row);
    }
    const onLeg = wanted.minus(read('waypoints', 'start', row));
    return readPosition('waypoints', row).plus(readAlong('waypoints', row).times(onLeg));
  }
}
