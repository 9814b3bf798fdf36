import { ifCar } from '../../expr/agent/car.ts';
import type { SensedPath } from '../../expr/agent/path.ts';
import type { Self } from '../../expr/agent/self.ts';
import { type Num, no, num } from '../../expr/scalar.ts';
import { type Vec, when, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { drive } from '../driving.ts';
import { input } from '../input.ts';
import { brakingSpeed, brakingVelocity, matchVelocity, track, trackingAcceleration } from '../steering.ts';
import { moveLead } from './lead-point.ts';

/** In pixels: it comes to rest this near the end of an open path. */
const STOP_RADIUS = 4;
/** How hard it takes a bend, as a share of what its acceleration would just allow. */
const CORNERING = 0.4;

/** Slows for the sharpest bend that is within its stopping distance. */
function speedForBends(self: Self, path: SensedPath, lead: Num, lookAhead: Num, way: Vec): Num {
  const acceleration = trackingAcceleration(self);
  const stopping = self.speed.squared().over(acceleration.times(2));
  const bends = [num(0), stopping.over(2), stopping].map((farther) => {
    const from = lead.plus(farther);
    const onward = path.pointAt(from.plus(lookAhead)).minus(path.pointAt(from)).unit();
    return onward.dot(onward).minus(onward.dot(way));
  });
  const bend = bends.reduce((sharpest, other) => sharpest.max(other), num(1).minus(way.dot(self.heading)));
  const grip = acceleration.times(lookAhead).times(CORNERING);
  return grip.below(bend.times(self.maxSpeed.squared())).pick(grip.over(bend).sqrt(), self.maxSpeed);
}

export const followPath = defineNode({
  type: 'follow-path',
  title: 'Follow path',
  icon: 'Route',
  category: 'follow',
  synonyms: ['path following', 'route', 'track'],
  summary:
    'Follows a path in order, slowing for bends. It takes an open path from its start and stops at its end, and joins a closed one where it is nearest.',
  formula:
    'Tracks a lead point that moves on along the path to stay `lookAhead` from the agent. The point does not go out of sight behind a wall, and skips a stretch that the agent cannot get to. At the end of an open path it brakes as Advanced arrive does.',
  guides: 'The lead point.',
  inputs: {
    path: input.path('Path', "Which of the scene's paths."),
    lookAhead: input.length('Look ahead', 30, 'Longer is smoother, and cuts corners more.'),
  },
  outputs: { force: 'vector' },
  build({ path, lookAhead: wantedLookAhead }, self, state) {
    if (!path) return { force: zero };
    // The lead point must outrun the agent between thinks, or the agent would turn back for it.
    const least = self.hasCars ? self.radius.max(self.turnRadius) : self.radius;
    const lookAhead = wantedLookAhead.max(self.speed.times(self.hold).times(2)).max(least);
    const joinsAt = path.closed ? self.legsOf(path).least(({ distance }) => distance).item.progress : 0;
    const before = state.isFirstThink().pick(joinsAt, state.recall('lead'));
    const { lead, offset } = moveLead(self, state, path, before, lookAhead);
    state.keep('lead', lead);
    state.drawPoint(self.position.plus(offset));

    const speed = speedForBends(self, path, lead, lookAhead, offset.unit());
    const cruising = offset.unit().times(speed);
    if (path.closed) {
      const errand = { offset, speed, reach: lookAhead.over(2), isLast: no };
      return { force: ifCar(self, () => drive(self, state, errand), track(self, state.desire(cruising))) };
    }
    const stopRadius = self.scale.times(STOP_RADIUS);
    const safeSpeed = brakingSpeed(self, offset.length().plus(path.length).minus(lead).minus(stopRadius));
    const isAtEnd = lead.atLeast(path.length);
    const slowed = when(
      isAtEnd,
      brakingVelocity(self, offset, num(0), stopRadius),
      offset.unit().times(safeSpeed.min(speed)),
    );
    const brakes = isAtEnd.or(self.speed.above(safeSpeed));
    state.desire(when(brakes, slowed, cruising));
    const reach = isAtEnd.pick(stopRadius, lookAhead).over(2);
    const driven = (): Vec => drive(self, state, { offset, speed: slowed.length(), reach, isLast: isAtEnd });
    return { force: ifCar(self, driven, when(brakes, matchVelocity(self, slowed), track(self, cruising))) };
  },
});
