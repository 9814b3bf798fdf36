import { type Bool, type Num, no, yes } from '../scalar.ts';
import { Vec, zero } from '../vector.ts';
import type { OtherAgent } from './sightings.ts';

/** Something to steer by, or nothing at all. */
export class Target {
  readonly exists: Bool;
  readonly position: Vec;
  readonly velocity: Vec;
  readonly heading: Vec;
  /** If it is an agent: its row. */
  readonly row?: Num;

  constructor(exists: Bool, position: Vec, velocity: Vec = zero, heading: Vec = new Vec(1, 0), row?: Num) {
    this.exists = exists;
    this.position = position;
    this.velocity = velocity;
    this.heading = heading;
    this.row = row;
  }
}

export const noTarget = new Target(no, zero);

export function agentTarget({ position, velocity, heading, row }: OtherAgent, exists: Bool = yes): Target {
  return new Target(exists, position, velocity, heading, row);
}

export function pointTarget(position: Vec): Target {
  return new Target(yes, position);
}
