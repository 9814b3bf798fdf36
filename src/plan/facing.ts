// Where an agent looks. That is apart from where it goes, and never changes how it moves.
import { ifCar } from '../expr/agent/car.ts';
import { type Self, turnedTowards } from '../expr/agent/self.ts';
import type { Target } from '../expr/agent/target.ts';
import { agentRow, readAgentVector, readScene } from '../expr/read.ts';
import { type Vec, when } from '../expr/vector.ts';

/** An agent only creeps while it is slower than both of these: a share of its max speed, and of its radius in a second. */
const CREEP_SHARE = 0.05;
const CREEP_RADII = 0.5;
/** In degrees a second: how fast it turns to its heading at twice a creep. That grows with the square of the speed. */
const CREEP_TURN_RATE = 15;
/** From this many times a creep, it simply faces its heading. */
const STRIDE = 8;

/** A heading flickers while its agent only shuffles, so the slower that goes, the less its facing follows. */
export function steadyHeading(self: Self): Vec {
  const creep = self.maxSpeed.times(CREEP_SHARE).min(self.radius.times(CREEP_RADII));
  const rate = self.speed.over(creep).minus(1).squared().times(CREEP_TURN_RATE);
  const following = turnedTowards(self.facing, self.heading, rate.times(readScene('dt')));
  const slow = when(self.speed.above(creep), following, self.facing);
  return when(self.speed.above(creep.times(STRIDE)), self.heading, slow);
}

/** With nothing to look at, it looks where it is going. */
export function gazeAt(self: Self, target: Target): Vec {
  const offset = self.offsetTo(target.position).map((part) => part.finite());
  const ahead = ifCar(self, () => self.heading, steadyHeading(self));
  return when(target.exists.and(offset.length().above(0)), offset.unit(), ahead);
}

/** `unbidden` is where it faces when its brain has not said, and `gazes` whether any brain may have. */
export function nextFacing(self: Self, unbidden: Vec, gazes: boolean): Vec {
  if (!gazes) return unbidden;
  const gaze = readAgentVector('gaze', agentRow);
  const turned = turnedTowards(self.facing, gaze, self.turnIn(readScene('dt')));
  return when(gaze.dot(gaze).above(0), turned, unbidden);
}
