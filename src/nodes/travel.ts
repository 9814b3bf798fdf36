// Steering along a route, which Go to and Patrol share.
import { ifCar } from '../expr/agent/car.ts';
import type { Self } from '../expr/agent/self.ts';
import type { Target } from '../expr/agent/target.ts';
import { readScene } from '../expr/read.ts';
import { type Bool, type Num, num } from '../expr/scalar.ts';
import type { NodeState } from '../expr/state/node-state.ts';
import { type Trip, takeTrip } from '../expr/state/trip.ts';
import { type Vec, when, zero } from '../expr/vector.ts';
import { drive } from './driving.ts';
import { settlesShort } from './settling.ts';
import {
  accelerationOf,
  BRAKING_SHARE,
  brakingSpeed,
  matchVelocity,
  stoppingSpeed,
  turningSpeed,
  turnRate,
} from './steering.ts';

/** These are in radii of the body. It keeps this far from a surface, and more while it is not yet heading its way. */
const SAFE_CLEARANCE = 1.003;
const DRIFT_CLEARANCE = 0.1;
/** How far a slow turner may swing out while it turns. */
const WIDEST_SWING = 2;
/** It is sure that it can stop with this share of its force. */
const SURE_BRAKING = 0.9;
/** In thinks: how long it goes on before it has begun to brake. */
const REACTION = 1.5;
/** In pixels a second. A body turns only while it moves, so one that has no room to turn creeps. */
const CREEPING_SPEED = 0.02;
/** A car must pass within so many of its body's radii of a corner. It chases a point this many turn radii off. */
const CORNER_REACH = 0.2;
const CHASING_RANGE = 3;

interface Travel {
  readonly force: Vec;
  readonly arrived: Bool;
  readonly reachable: Bool;
  readonly searching: Bool;
  readonly distance: Num;
  /** Whether it has got as near as it can, even if that is not to the target. */
  readonly reached: Bool;
  readonly wanted: Vec;
}

/** The part of its route that it is on. */
interface Stretch {
  readonly offset: Vec;
  readonly isLast: Bool;
  readonly slack: Num;
  readonly velocity: Vec;
}

/** The fastest that it can go on to a point, and still turn to it without swinging wide. */
function swingingSpeed(self: Self, offset: Vec): Num {
  const change = offset.unit().minus(self.heading);
  const squared = change.dot(change);
  const limit = turnRate(self)
    .times(self.radius.times(2 * WIDEST_SWING))
    .over(squared);
  return self.turnsSlowly().and(squared.above(0)).pick(limit, Infinity).min(turningSpeed(self, offset));
}

/** The fastest that it can go on to a corner, and be down to its speed for passing it in time. */
function corneringSpeed(self: Self, distance: Num, passSpeed: Num): Num {
  const room = distance.minus(self.speed.times(self.hold).times(REACTION)).max(0);
  const slowing = passSpeed
    .squared()
    .plus(
      accelerationOf(self)
        .times(room)
        .times(2 * BRAKING_SHARE),
    )
    .sqrt();
  return slowing.min(distance.over(self.hold).max(passSpeed));
}

/** The velocity that it can reach on its way to the wanted one, if the agent could still stop short of every surface. Otherwise a slower one. */
function safeVelocity(self: Self, wanted: Vec): Vec {
  const acceleration = accelerationOf(self);
  const mostChange = acceleration.times(self.hold);
  // Over several steps a force turns it fastest at the end, so it plans on less than its whole turn.
  const turning = self.hold.plus(readScene('dt')).over(2);
  const next = self.withinTurn(self.velocity.plus(wanted.minus(self.velocity).limit(mostChange)), turning);
  const [speed, way] = [next.length(), next.unit()];
  const drift = wanted.unit().minus(way).length().min(1);
  const run = speed
    .times(self.hold)
    .times(REACTION)
    .plus(speed.squared().over(acceleration.times(2 * SURE_BRAKING)));
  // A force that holds for several steps bends its way, as if it went straight on for half of them and then turned.
  const bend = self.position.plus(self.velocity.times(self.hold.minus(readScene('dt')).over(2)));
  const share = self.clearShare(
    bend,
    way.times(run),
    self.radius.times(drift.times(DRIFT_CLEARANCE).plus(SAFE_CLEARANCE)),
  );
  const creeping = self.turnsSlowly().and(drift.above(0.01)).pick(self.scale.times(CREEPING_SPEED), 0);
  const slower = way.times(stoppingSpeed(run.times(share), acceleration, self.hold.times(REACTION)).max(creeping));
  // Braking in a straight line is what the last think made sure of.
  const fallback = when(slower.minus(self.velocity).length().atMost(mostChange), slower, zero);
  return when(share.equals(1), next, fallback);
}

function stretchOf(self: Self, trip: Trip, target: Target, stopRadius: Num): Stretch {
  // Until it has a route, it moves only if nothing is in the way.
  const isDirect = trip.hasRoute
    .pick(trip.isGoalInView.pick(1, 0), self.clearShare(self.position, trip.goal.minus(self.position), self.radius))
    .equals(1);
  const offset = when(isDirect, trip.goal, trip.aim).minus(self.position);
  const distance = offset.length();
  const slack = trip.hasRoute.pick(trip.slack, stopRadius);
  const isLast = isDirect.or(trip.isOnLastLeg);
  // Aiming halfway into the slack, it is sure to get there, and has room to spare.
  const stopping = brakingSpeed(self, distance.plus(trip.onward).minus(slack.over(2)));
  const cornering = isLast.pick(num(Infinity), corneringSpeed(self, distance, trip.passSpeed));
  // A car's swing is the same at any speed.
  const swinging = ifCar(self, () => num(Infinity), swingingSpeed(self, offset));
  const speed = self.maxSpeed.min(stopping).min(cornering).min(swinging);
  const isMoving = isDirect.or(trip.hasRoute).and(isLast.and(distance.atMost(slack)).not());
  const closing = when(isMoving, offset.unit().times(speed), zero);
  const velocity = when(isDirect, closing.plus(target.velocity).limit(self.maxSpeed), closing);
  return { offset, isLast, slack, velocity };
}

function driveAlong(self: Self, state: NodeState, trip: Trip, target: Target, stretch: Stretch, wanted: Vec): Vec {
  const isChasing = stretch.isLast.and(target.velocity.length().above(0));
  const run = self.maxSpeed.times(self.hold.times(REACTION).plus(self.maxSpeed.over(accelerationOf(self))));
  const safeSpeed = (way: Vec): Num => {
    const share = self.clearShare(self.position, way.times(run), self.radius.times(SAFE_CLEARANCE));
    return trip.isSupplied.pick(Infinity, brakingSpeed(self, run.times(share)));
  };
  return drive(self, state, {
    // What moves will not stay inside its circle.
    offset: when(isChasing, wanted.unit().times(self.turnRadius.times(CHASING_RANGE)), stretch.offset),
    speed: wanted.length(),
    reach: stretch.isLast.pick(stretch.slack.over(2), self.radius.times(CORNER_REACH)),
    isLast: stretch.isLast,
    safeSpeed,
  });
}

export function travel(self: Self, state: NodeState, target: Target, stopRadius: Num): Travel {
  const trip = takeTrip(self, state, target, stopRadius);
  const straight = trip.goal.minus(self.position).length();
  const toAim = trip.aim.minus(self.position).length();
  const distance = trip.hasRoute.and(trip.isGoalInView.not()).pick(toAim.plus(trip.onward), straight);
  const isThere = trip.isOnLastLeg.and(trip.isBarred.pick(toAim, straight).atMost(stopRadius.max(trip.slack)));
  const settles = settlesShort(self, state, trip, distance, isThere);
  const stretch = stretchOf(self, trip, target, stopRadius);
  const wanted = when(settles, zero, stretch.velocity);
  // The scene's walls are not the ones that a game's route goes round.
  const velocity = when(trip.isSupplied, wanted, safeVelocity(self, wanted));
  const walking = matchVelocity(self, velocity).wishing(wanted.minus(self.velocity));
  const force = ifCar(self, () => driveAlong(self, state, trip, target, stretch, wanted), walking).limit(self.maxForce);
  const reached = isThere.or(settles);
  state.drawRoute(self, trip.slot);
  return {
    force: when(target.exists, force, zero),
    wanted,
    arrived: reached.and(trip.isBarred.not()),
    reached,
    reachable: trip.isBarred.not(),
    searching: target.exists.and(trip.hasRoute.not()),
    distance: target.exists.pick(distance, 0),
  };
}
