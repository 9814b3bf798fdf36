import type { Self } from '../../expr/agent/self.ts';
import type { WallPiece } from '../../expr/agent/sightings.ts';
import { type Num, num } from '../../expr/scalar.ts';
import { when } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { diagnoseShortSight } from '../explaining.ts';
import { input } from '../input.ts';
import { seekOffset } from '../steering.ts';

/** It watches a lane this many radii to each side of its path, which is half as wide as a door of three bodies. */
const LANE_RADII = 1.5;
/** Under this share of its max speed the force fades out, so that it can rest beside a wall. */
const CREEPING_SHARE = 0.1;

const REACTION_THINKS = 4;

/** From 0 to 1: how soon the lane ahead, `length` long, runs into this wall. */
function urgencyOf(self: Self, { middle, along, halfLength }: WallPiece, halfWidth: Num, length: Num): Num {
  const aside = middle.dot(self.side);
  const slant = along.dot(self.side);
  // The part of the wall that is inside the lane, as distances along it from its middle.
  const isParallel = slant.equals(0);
  const crossing = aside.negated().over(slant);
  const spread = isParallel.pick(aside.abs().below(halfWidth).pick(halfLength, -1), halfWidth.over(slant.abs()));
  const from = crossing.minus(spread).max(halfLength.negated());
  const to = crossing.plus(spread).min(halfLength);
  const [first, second] = [from, to].map((part) => middle.plus(along.times(part)).dot(self.heading)) as [Num, Num];
  const room = first.min(second).minus(halfWidth).max(0);
  const isInTheWay = from.atMost(to).and(first.max(second).above(0)).and(room.below(length));
  return isInTheWay.pick(num(1).minus(room.over(length)), 0);
}

export const contain = defineNode({
  type: 'contain',
  title: 'Avoid walls',
  icon: 'BrickWall',
  category: 'avoid',
  synonyms: ['containment', 'wall avoidance', 'bounds'],
  summary:
    "Turns before the walls and the scene's edges that are in its way, and lets it through doors. It needs a heavy weight, such as 4.",
  formula:
    '`V * urgency * unit(away + turn)`, for the walls that cross a lane one and a half bodies wide and `distance * speed / V` long. `urgency` rises to 1 as they near, `away` points from them, and `turn` is the side that was more open when it began to turn. Outside an open scene it seeks the middle.',
  guides: 'The end of the lane that it watches, and the urgency of each wall in range.',
  inputs: { distance: input.length('Distance', 90, 'How far ahead it looks at full speed.') },
  outputs: { force: 'vector' },
  build({ distance }, self, state) {
    const halfWidth = self.radius.times(LANE_RADII);
    const pace = self.speed.over(self.maxSpeed).min(1);
    // However slow it is, it must see as far as it could get before it can react.
    const length = distance.times(pace).max(self.maxSpeed.times(self.hold).times(REACTION_THINKS)).min(distance);
    const walls = self.wallsWithin(distance.plus(halfWidth.times(2)));
    const urgency = walls.sum((wall) => urgencyOf(self, wall, halfWidth, length)).min(1);
    const away = walls
      .sumVectors((wall) => wall.offset.unit().times(urgencyOf(self, wall, halfWidth, length).negated()))
      .unit();
    const openSide = walls
      .sum(({ offset, distance: apart }) => offset.dot(self.side).over(apart.squared()).times(self.radius))
      .negated()
      .side();
    // In a corner each wall would turn it back towards the other, so it keeps to one way until the lane is clear.
    const turning = state.recall('turn');
    const turn = state.keep('turn', urgency.above(0).pick(turning.equals(0).pick(openSide, turning), 0));
    const strength = self.maxSpeed.times(urgency).times(pace.over(CREEPING_SHARE).min(1));
    const inside = away.plus(self.side.times(turn)).unit().times(strength);
    state.drawRing(self.position.plus(self.heading.times(length)), halfWidth);
    state.drawSensed(self, walls, (wall) => urgencyOf(self, wall, halfWidth, length));
    diagnoseShortSight(state, self, distance);
    if (self.wraps) return { force: inside };

    const half = self.sceneSize.over(2);
    const toMiddle = half.minus(self.position);
    const isOutside = toMiddle.x.abs().above(half.x).or(toMiddle.y.abs().above(half.y));
    return { force: when(isOutside, seekOffset(self, toMiddle), inside) };
  },
});
