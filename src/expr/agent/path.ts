import { read, readAlong, readPosition } from '../read.ts';
import { Num } from '../scalar.ts';
import type { Vec } from '../vector.ts';

/** One of the scene's paths. */
export class SensedPath {
  /** In the table of paths. */
  readonly row: Num;
  readonly count: Num;
  readonly closed: boolean;
  readonly length: Num;
  /** In the table of waypoints. */
  readonly first: Num;
  private readonly last: Num;

  constructor(row: Num, closed: boolean) {
    this.row = row;
    this.first = read('paths', 'first', row);
    this.count = read('paths', 'count', row);
    this.closed = closed;
    this.last = this.first.plus(this.count).minus(1);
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

  pointAt(distance: Num): Vec {
    const wanted = this.within(distance);
    const row = new Num({ op: 'legAt', args: [this.first.term, this.last.term, wanted.term] });
    const onLeg = wanted.minus(read('waypoints', 'start', row));
    return readPosition('waypoints', row).plus(readAlong('waypoints', row).times(onLeg));
  }
}
