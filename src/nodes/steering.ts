// The arithmetic that several behaviours share.

import type { Self } from '../expr/agent/self.ts';
import type { Target } from '../expr/agent/target.ts';
import type { Bool, Num, NumLike } from '../expr/scalar.ts';
import { type Vec, when, zero } from '../expr/vector.ts';

/** How quickly `track` closes a small difference of velocity, in seconds. */
const RESPONSE_SECONDS = 0.15;
/** Brakes are planned with this share of the force, leaving the rest for turning. */
export const BRAKING_SHARE = 0.8;
/** Turns are planned with this share of the turn rate. */
const TURNING_SHARE = 0.9;

export function forceIf(condition: Bool, force: Vec): { force: Vec } {
  return { force: when(condition, force, zero) };
}

export function seekOffset(self: Self, offset: Vec): Vec {
  return offset.unit().times(self.maxSpeed).minus(self.velocity);
}

/** From a point that it stands on, it runs straight ahead. */
export function fleeOffset(self: Self, offset: Vec): Vec {
  return seekOffset(self, when(offset.length().above(0), offset.times(-1), self.heading));
}

/** The offset to where a target will be when the two could meet. */
export function predictedOffset(self: Self, target: Target, maxPrediction: Num): Vec {
  const offset = self.offsetTo(target.position);
  const seconds = offset.length().over(self.maxSpeed.plus(target.velocity.length())).min(maxPrediction);
  return offset.plus(target.velocity.times(seconds));
}

/** Never quicker than an agent thinks, or it would overcorrect. */
export function responseTime(self: Self): Num {
  return self.hold.max(RESPONSE_SECONDS);
}

/** The strongest force of `track`, which is also the strongest of Seek, so that weights compare. */
function trackingForce(self: Self): Num {
  return self.maxSpeed.times(2);
}

/** How fast `track` can change the velocity. */
export function trackingAcceleration(self: Self): Num {
  return trackingForce(self).min(self.maxForce).over(self.mass);
}

/** Takes up a velocity briskly. Seek's plain difference takes a second, too slow to hold a line or a place. */
export function track(self: Self, desired: Vec): Vec {
  return desired
    .minus(self.velocity)
    .times(self.mass.over(responseTime(self)))
    .limit(trackingForce(self))
    .wishing(desired.minus(self.velocity));
}

/** The fastest from which it can go on for `delay` seconds and then still stop within `room`. */
export function stoppingSpeed(room: Num, acceleration: Num, delay: NumLike): Num {
  const braking = acceleration.times(BRAKING_SHARE);
  const lag = braking.times(delay);
  const twiceWork = braking.times(room.max(0)).times(2);
  // This form of the quadratic's root stays exact when the brakes are very strong.
  return twiceWork.over(lag.plus(lag.squared().plus(twiceWork).sqrt()));
}

/** The velocity for `track` that reaches a moving place without overshooting it, and then keeps pace with it. */
export function stationVelocity(self: Self, offset: Vec, placeVelocity: Vec): Vec {
  const closing = stoppingSpeed(offset.length(), trackingAcceleration(self), responseTime(self).times(4));
  return placeVelocity.plus(offset.unit().times(closing)).limit(self.maxSpeed);
}

export function accelerationOf(self: Self): Num {
  return self.maxForce.over(self.mass);
}

/** The fastest from which the full max force stops it within `room`. */
export function brakingSpeed(self: Self, room: Num): Num {
  return stoppingSpeed(room, accelerationOf(self), self.hold.times(2));
}

/** In radians a second. */
export function turnRate(self: Self): Num {
  return self.maxTurnRate.times(Math.PI / 180);
}

/** Any faster, and a place would be inside its turning circle, so that it would go round it for ever. */
export function turningSpeed(self: Self, offset: Vec): Num {
  const sideways = offset.dot(self.side).abs();
  const radius = offset.dot(offset).over(sideways.times(2));
  return self
    .turnsSlowly()
    .and(sideways.above(0))
    .pick(radius.times(turnRate(self)).times(TURNING_SHARE), Infinity);
}

/** The force that gives exactly this velocity by the next think, if the mover allows that much. */
export function matchVelocity(self: Self, desired: Vec): Vec {
  const change = desired.minus(self.velocity);
  return change.times(self.mass.over(self.hold)).wishing(change);
}

/** The velocity for `matchVelocity` that comes to rest inside `stopRadius` of a place without passing it. */
export function brakingVelocity(self: Self, offset: Vec, slowRadius: Num, stopRadius: Num): Vec {
  const distance = offset.length();
  const easing = distance.below(slowRadius).pick(distance.over(slowRadius), 1);
  // Aiming halfway into the stop radius, it is sure to get there, and has room to spare.
  const braking = brakingSpeed(self, distance.minus(stopRadius.over(2)));
  const speed = self.maxSpeed.times(easing).min(braking).min(turningSpeed(self, offset));
  return when(distance.above(stopRadius), offset.unit().times(speed), zero);
}
