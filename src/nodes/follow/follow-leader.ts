import { num } from '../../expr/scalar.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { forceIf, stationVelocity, track } from '../steering.ts';

/** The lane that followers keep clear is this many times as long as its half-width. */
const LANE_LENGTH = 4;
/** Within this share of `behind` of its place, a follower is content, so that several need not fight for one spot. */
const CONTENT_SHARE = 0.4;

export const followLeader = defineNode({
  type: 'follow-leader',
  title: 'Follow leader',
  icon: 'Footprints',
  category: 'follow',
  synonyms: ['leader following', 'escort'],
  summary:
    'Trails a leader, and steps aside when it finds itself in front. Add Separation to keep several followers apart.',
  formula:
    'Keeps station near the point `behind` the target. In the lane ahead of the target, `clearance` to each side and four times as long, it steps sideways instead.',
  guides: 'The place behind the leader.',
  inputs: {
    target: input.target('Leader', 'Whom to follow. Wire a Nearest here.'),
    behind: input.length('Behind', 60, 'How far back it stays.'),
    clearance: input.length('Clearance', 40, "How wide a berth it gives the leader's way."),
  },
  outputs: { force: 'vector' },
  build({ target, behind, clearance }, self, state) {
    const toLeader = self.offsetTo(target.position);
    const toPlace = toLeader.minus(target.heading.times(behind));
    const contentRadius = behind.times(CONTENT_SHARE);
    const following = stationVelocity(self, toPlace.minus(toPlace.limit(contentRadius)), target.velocity);

    const ahead = toLeader.dot(target.heading).negated();
    const aside = toLeader.dot(target.heading.right()).negated();
    const isAhead = ahead.above(self.radius.negated()).and(ahead.below(clearance.times(LANE_LENGTH)));
    const inTheWay = num(2).times(clearance.minus(aside.abs())).over(clearance).clamp(0, 1);
    const sidestep = target.heading.right().times(aside.side().times(self.maxSpeed));
    state.drawRing(self.position.plus(toPlace), contentRadius, target.exists);
    return forceIf(target.exists, track(self, state.desire(following.towards(sidestep, isAhead.pick(inTheWay, 0)))));
  },
});
