// Agents that are sent to one place cannot all stand on it. One that can get no nearer, for those who are there, settles too.

import type { Self } from '../expr/agent/self.ts';
import { type Bool, type Num, num } from '../expr/scalar.ts';
import type { NodeState } from '../expr/state/node-state.ts';
import { readNotice } from '../expr/state/notices.ts';
import type { Trip } from '../expr/state/trip.ts';
import { Vec } from '../expr/vector.ts';

/** These are in radii of the body. It is getting somewhere if it comes this much nearer, or is taken this much farther. */
const LEAST_PROGRESS = 0.5;
const LEAST_SETBACK = 6;
/** The widest gap to a neighbour beside whom it settles, and stays settled. */
const SETTLING_GAP = 1;
const STAYING_GAP = 2;
/** How long it tries to get nearer, in the times that it takes to go its radius and to stop. */
const PATIENCE = 2.5;

function isHeldUp(self: Self, state: NodeState, wayLeft: Num, isSameTrip: Bool): Bool {
  const gain = state.recall('least way').minus(wayLeft).over(self.radius);
  const isStalled = isSameTrip.and(gain.below(LEAST_PROGRESS)).and(gain.above(-LEAST_SETBACK));
  state.keep('least way', isStalled.pick(state.recall('least way'), wayLeft));
  const seconds = state.keep('stalled', isStalled.pick(state.recall('stalled').plus(self.dt), 0));
  const beat = self.radius.over(self.maxSpeed).plus(self.maxSpeed.times(self.mass).over(self.maxForce));
  return seconds.above(beat.plus(self.hold).times(PATIENCE));
}

/** Whether it touches one with the same goal who has settled nearer to it or is at the goal with it, or anyone who stands on the goal. */
function leansOnCompany(self: Self, { goal }: Trip, wayLeft: Num, widestGap: Num): Bool {
  const company = self
    .agentsWithin(self.radius.times(4).plus(widestGap), 'all')
    .where(({ row, offset, distance, radius }) => {
      const touching = self.radius.plus(radius);
      const theirGoal = new Vec(readNotice('goalX', row), readNotice('goalY', row));
      const lead = wayLeft.minus(readNotice('wayLeft', row));
      // A greater lead would mean that a wall is between them.
      const isJustAhead = lead.above(0).and(lead.atMost(distance.plus(self.radius)));
      const hasGoal = readNotice('hasGoal', row).above(0);
      const isCompany = hasGoal
        .and(theirGoal.minus(goal).length().below(touching))
        .and(readNotice('isSettled', row).above(0).and(isJustAhead).or(wayLeft.atMost(touching)));
      const isOnGoal = hasGoal.not().and(self.offsetTo(goal).minus(offset).length().below(touching));
      return distance.atMost(touching.plus(widestGap)).and(isCompany.or(isOnGoal));
    });
  return company.sum(() => num(1)).above(0);
}

/** Whether it has settled short of the end of its route. `isThere` is whether it is at that end. */
export function settlesShort(self: Self, state: NodeState, trip: Trip, wayLeft: Num, isThere: Bool): Bool {
  const hadSettled = state.recall('has settled').above(0).and(trip.hasRoute);
  const mayStop = isHeldUp(self, state, wayLeft, trip.hasRoute).or(hadSettled).and(isThere.not());
  const widestGap = self.radius.times(hadSettled.pick(STAYING_GAP, SETTLING_GAP));
  const settles = mayStop.pick(leansOnCompany(self, trip, wayLeft, widestGap).pick(1, 0), 0).above(0);
  const isSettled = state.keep('has settled', settles.or(isThere).pick(1, 0));
  state.announce(trip.hasRoute, { hasGoal: num(1), goalX: trip.goal.x, goalY: trip.goal.y, wayLeft, isSettled });
  return settles;
}
