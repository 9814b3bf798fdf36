// A body with a turning circle. Its heading is its nose, and it moves only along that, forwards or backwards.
import { type Num, num } from '../scalar.ts';
import { choose, type Value } from '../value.ts';
import { type Vec, when } from '../vector.ts';
import { type Self, turnedTowards } from './self.ts';

/** It reverses at this share of its max speed at most. */
export const REVERSE_SHARE = 0.4;
/** In degrees. However long a step is, it turns less than a right angle, so that forwards and backwards stay apart. */
const WIDEST_SWING = 60;
const DEGREES_PER_RADIAN = 180 / Math.PI;

/** A scene with no car builds nothing for one. */
export function ifCar<Kind extends Value>(self: Self, forCar: () => Kind, otherwise: Kind): Kind {
  return self.hasCars ? (choose(self.turnRadius.above(0), forCar(), otherwise) as Kind) : otherwise;
}

/** The nose, turned towards a direction as far as it can be at this speed. `radius` is that of the turn. */
export function swungNose(self: Self, towards: Vec, speed: Num, seconds: Num, radius = self.turnRadius): Vec {
  const degrees = speed.abs().times(seconds).over(radius).times(DEGREES_PER_RADIAN);
  const swung = turnedTowards(self.heading, towards.unit(), degrees.min(self.turnIn(seconds)).min(WIDEST_SWING));
  return when(towards.length().above(0), swung, self.heading);
}

/** A force along the nose is the throttle or the brake. One across it swings the nose that way, in either gear. */
export function carVelocity(self: Self, force: Vec, seconds: Num): Vec {
  const acceleration = force.limit(self.maxForce).over(self.mass);
  const [along, across] = [acceleration.dot(self.heading), acceleration.dot(self.side)];
  const before = self.velocity.dot(self.heading);
  const driven = before.plus(along.times(seconds));
  const fastestBack = self.maxSpeed.times(REVERSE_SHARE);
  // It cannot turn until it rolls, so a slow one spends on its throttle what it cannot spend on turning.
  const slowness = num(1).minus(before.abs().over(fastestBack)).max(0);
  const unspent = across.abs().minus(driven.squared().over(self.turnRadius)).max(0).times(slowness);
  const gear = before.below(0).and(along.below(0)).pick(-1, 1);
  const speed = driven.plus(unspent.times(gear).times(seconds)).clamp(fastestBack.negated(), self.maxSpeed);
  // Pushed straight back harder than it can go, it turns right, as any body does at an exact reversal.
  const swing = across.equals(0).and(driven.below(fastestBack.negated())).pick(along.negated(), across);
  const towards = self.heading.times(speed.abs()).plus(self.side.times(swing.times(seconds)));
  return swungNose(self, towards, speed, seconds).times(speed);
}

function noseAlong(self: Self, velocity: Vec): Vec {
  return velocity.times(velocity.dot(self.heading).side());
}

/** Its nose follows its velocity, which a contact or a game may have changed. */
export function nextNose(self: Self, seconds: Num): Vec {
  return swungNose(self, noseAlong(self, self.velocity), self.speed, seconds);
}

/** The force that gives this velocity by the next think, which must be within its turn. */
export function carForce(self: Self, velocity: Vec): Vec {
  const nose = noseAlong(self, velocity).unit();
  const speed = velocity.dot(nose);
  const along = speed.minus(self.velocity.dot(self.heading));
  const across = speed.abs().times(nose.dot(self.side)).over(nose.dot(self.heading));
  return self.heading.times(along).plus(self.side.times(across)).times(self.mass.over(self.hold));
}
