// The point on a path that Follow path steers for.

import type { SensedPath } from '../../expr/agent/path.ts';
import type { Self } from '../../expr/agent/self.ts';
import { crosses } from '../../expr/agent/sightings.ts';
import { type Bool, type Num, num } from '../../expr/scalar.ts';
import type { NodeState } from '../../expr/state/node-state.ts';
import { type Vec, when } from '../../expr/vector.ts';

/** In radii of the body: this near to the lead point, it has caught up with it. */
const CAUGHT_UP = 1.5;
/** It is stuck when it has been slower than this share of its max speed for so many seconds, and got no nearer by a tenth of a radius. */
const STUCK_SPEED_SHARE = 0.25;
const STUCK_SECONDS = 1;
const LEAST_GAIN = 0.1;

/** `reach` is at least the offset's length. */
function isBehindWall(self: Self, offset: Vec, reach: Num): Bool {
  const walls = self.wallsWithin(reach);
  return walls.sum((wall) => wall.isSolid.and(crosses(offset, wall)).pick(1, 0)).above(0);
}

/** Whether it has stopped short of the lead point, beside an obstacle or a wall. Other agents may hold it up for as long as they like. */
function isStuck(self: Self, state: NodeState, gap: Num, lookAhead: Num): Bool {
  const isHeldUp = gap
    .atLeast(lookAhead.times(1 - LEAST_GAIN))
    .and(self.speed.below(self.maxSpeed.times(STUCK_SPEED_SHARE)));
  const isStill = isHeldUp.and(gap.minus(state.recall('gap')).abs().below(self.radius.times(LEAST_GAIN)));
  const seconds = isStill.pick(state.recall('still').plus(self.dt), 0);
  const isDue = seconds.above(STUCK_SECONDS);
  state.keep('gap', isStill.pick(state.recall('gap'), gap));
  state.keep('still', isDue.pick(0, seconds));
  const obstacles = self.obstaclesWithin(gap).sum(() => num(1));
  const walls = self.wallsWithin(gap).sum(({ isSolid }) => isSolid.pick(1, 0));
  return isDue.pick(obstacles.plus(walls), 0).above(0);
}

/** Moves it on from `before`, which is a distance along the path, and gives the offset to steer for. */
export function moveLead(
  self: Self,
  state: NodeState,
  path: SensedPath,
  before: Num,
  lookAhead: Num,
): { lead: Num; offset: Vec } {
  const offsetAt = (distance: Num): Vec => self.offsetTo(path.pointAt(distance));
  const gap = offsetAt(before).length();
  const stuck = isStuck(self, state, gap, lookAhead);
  const slack = stuck.pick(lookAhead, lookAhead.minus(gap).max(0));
  // An agent that is on its way to the path from afar has no need to look for walls.
  const reach = slack.above(0).pick(gap.plus(slack), 0);
  const isHidden = (advance: Num): Bool => isBehindWall(self, offsetAt(before.plus(advance)), reach);
  const inching = slack.min(self.radius.over(2));
  // A path that itself crosses a wall must not hold the agent for ever.
  const isHeld = isHidden(inching).and(gap.above(self.radius.times(CAUGHT_UP)));
  const advance = isHidden(slack).pick(isHeld.pick(0, inching), slack);
  const backsUp = stuck.and(isHidden(num(0)));
  const lead = path.within(before.plus(backsUp.pick(lookAhead.negated(), advance)));

  // Straight at the middle of a rock it would never slide off, so after a skip it leans to one side.
  const isSkipping = stuck.or(state.recall('isSkipping').above(0).and(gap.above(lookAhead)));
  state.keep('isSkipping', isSkipping.pick(1, 0));
  const offset = offsetAt(lead);
  return { lead, offset: when(isSkipping, offset.plus(offset.right().over(2)), offset) };
}
