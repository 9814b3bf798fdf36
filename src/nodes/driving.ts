// How a body with a turning circle gets to a place: by pure pursuit, and by shunting when that cannot reach it.
import { carForce, REVERSE_SHARE, swungNose } from '../expr/agent/car.ts';
import type { Self } from '../expr/agent/self.ts';
import { type Bool, type Num, num } from '../expr/scalar.ts';
import type { NodeState } from '../expr/state/node-state.ts';
import { type Vec, when } from '../expr/vector.ts';
import { accelerationOf, brakingSpeed, turnRate } from './steering.ts';

/** Bends are taken with this share of the force. */
const GRIP = 0.6;
/** These are in turn radii. It plans on this much, which leaves it a little lock to spare. */
const PLANNED_RADIUS = 1.05;
/** It reverses to a place behind it that is as near as this. */
const PARKING_RANGE = 2;
/** How far it shunts when it is blocked, and how far past the point from which it could just reach the place. */
const SHUNT = 0.6;
const SPARE_SHUNT = 0.05;
/** Once the sine of its angle to the place is this small, a shunt has done its work. */
const LINED_UP = 0.05;
/** It is blocked when it has made less than this share of the speed that it wants for so many seconds more than it should need. */
const BLOCKED_SHARE = 0.1;
const BLOCKED_SECONDS = 0.2;

interface Errand {
  readonly offset: Vec;
  /** Zero to stand still. */
  readonly speed: Num;
  /** It need pass no nearer to the place than this. */
  readonly reach: Num;
  /** Whether it is to stop there, and so may reverse to it. */
  readonly isLast: Bool;
  /** The fastest that the level lets it go in a direction. */
  readonly safeSpeed?: (way: Vec) => Num;
}

/** Whether it has been kept from moving as its last think meant it to. */
function isBlocked(self: Self, state: NodeState): Bool {
  const meant = state.recall('meant speed');
  const isStill = self.speed.below(meant.times(BLOCKED_SHARE));
  const seconds = isStill.pick(state.recall('blocked').plus(self.dt), 0);
  const changingGear = meant.times(4 * BLOCKED_SHARE).over(accelerationOf(self));
  const isDue = seconds.above(changingGear.plus(self.hold.times(2)).plus(BLOCKED_SECONDS));
  state.keep('blocked', isDue.pick(0, seconds));
  return isDue;
}

/**
 * Whether it goes away from the place, while it swings round to it. It keeps how far it has still to shunt, or below zero
 * how far it must go on before it may shunt again, since the last was blocked.
 */
function shunts(self: Self, state: NodeState, { offset, speed, reach }: Errand, isLinedUp: Bool): Bool {
  const radius = self.turnRadius.times(PLANNED_RADIUS);
  const centre = self.side.times(radius.times(offset.dot(self.side).side()));
  const depth = radius.minus(offset.minus(centre).length());
  const before = state.recall('shunt');
  const wasShunting = before.above(0);
  // Only the way that it meant to go counts, and not how far it rolled on first.
  const gone = self.velocity.dot(self.heading).times(state.recall('meant gear')).times(self.dt).max(0);
  const left = before.abs().minus(gone).max(0).times(before.side());
  const isInside = left.atLeast(0).and(depth.above(wasShunting.pick(0, reach)));
  const needed = isInside.pick(left.max(radius.times(SPARE_SHUNT)), isLinedUp.pick(left.min(self.radius), left));
  const changed = radius.times(wasShunting.pick(-SHUNT, SHUNT));
  return state.keep('shunt', speed.above(0).pick(isBlocked(self, state).pick(changed, needed), 0)).above(0);
}

/** The force that takes a car on an errand. A node can call this only once, since its memories have fixed names. */
export function drive(self: Self, state: NodeState, errand: Errand): Vec {
  const { offset, speed, isLast, safeSpeed } = errand;
  const distance = offset.length();
  const parks = isLast.and(offset.dot(self.heading).below(0)).and(distance.below(self.turnRadius.times(PARKING_RANGE)));
  const aim = offset.unit().times(parks.pick(-1, 1));
  const sine = aim.dot(self.heading).above(0).pick(aim.dot(self.side).abs(), 1);
  const isShunting = shunts(self, state, errand, sine.below(LINED_UP));
  const gear = parks.pick(-1, 1).times(isShunting.pick(-1, 1));

  // This arc passes through the place, or through a point on the line to it.
  const pursuit = distance.min(self.turnRadius).over(sine.max(1e-9).times(2));
  const arc = isShunting.pick(self.turnRadius, pursuit.max(self.turnRadius));
  const grip = accelerationOf(self).times(GRIP);
  const meant = isShunting
    .pick(brakingSpeed(self, self.turnRadius.times(SHUNT / 2)), speed)
    .min(grip.times(arc).sqrt())
    .min(turnRate(self).times(arc))
    .min(self.maxSpeed.times(gear.below(0).pick(REVERSE_SHARE, 1)));
  state.keep('meant speed', meant);
  state.keep('meant gear', gear);

  const rolling = self.velocity.dot(self.heading);
  const mostChange = accelerationOf(self).times(self.hold);
  const stepTo = (wanted: Num): Num =>
    rolling.plus(wanted.times(gear).minus(rolling).clamp(mostChange.negated(), mostChange));
  const noseAt = (next: Num): Vec => swungNose(self, aim, next, self.hold, arc.max(next.squared().over(grip)));
  const next = stepTo(meant.min(safeSpeed?.(noseAt(stepTo(meant)).times(gear)) ?? num(Infinity)));
  const wish = when(gear.below(0).or(parks), self.heading.times(gear), aim).times(meant);
  return carForce(self, noseAt(next).times(next)).wishing(wish.minus(self.velocity));
}
