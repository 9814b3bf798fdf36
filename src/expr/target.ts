import { type Bool, no, yes } from './scalar.ts';
import { Vec, zero } from './vector.ts';

/** Something to steer by, or nothing at all. */
export class Target {
  readonly exists: Bool;
  readonly position: Vec;
  readonly velocity: Vec;
  readonly heading: Vec;

  constructor(exists: Bool, position: Vec, velocity: Vec = zero, heading: Vec = new Vec(1, 0)) {
    this.exists = exists;
    this.position = position;
    this.velocity = velocity;
    this.heading = heading;
  }
}

export const noTarget = new Target(no, zero);

export function pointTarget(position: Vec): Target {
  return new Target(yes, position);
}
