// The mover is written as expressions like any node, so that every back end prints the same one.
import { carVelocity, ifCar, nextNose } from '../expr/agent/car.ts';
import { Self, type Traits } from '../expr/agent/self.ts';
import { agentRow, read, readAgentVector, readScene } from '../expr/read.ts';
import type { Bool, Num } from '../expr/scalar.ts';
import { Vec, when } from '../expr/vector.ts';
import { type FullScene, hasCars } from '../scene/defaults.ts';
import { nextFacing, steadyHeading } from './facing.ts';
import { type Program, programOf } from './program.ts';
import { type Write, write } from './writes.ts';

export interface Mover {
  /** Applies the steering to the velocity, and the velocity to the position. */
  readonly move: Program;
  /** After contacts: wraps the position, and turns the heading to the velocity. */
  readonly settle: Program;
  /** Ends a step, even one in which the game does the moving: turns the facing, and a car's nose. */
  readonly turn: Program;
}

/** Slower than this, in pixels a second, an agent keeps its heading. */
export const RESTING_SPEED = 0.01;
/** Under this share of its max speed, an agent that touches others is in a crush. */
const CRUSH_SPEED_SHARE = 0.25;

export function moveWrites(self: Self): Write[] {
  const dt = readScene('dt');
  const steering = readAgentVector('steering', agentRow);
  const acceleration = steering.limit(self.maxForce).over(self.mass);
  const free = self.withinTurn(self.velocity.plus(acceleration.times(dt)).limit(self.maxSpeed), dt);
  const velocity = ifCar(self, () => carVelocity(self, steering, dt), free);
  return [...write('velocityX', 'velocityY', velocity), ...write('x', 'y', self.position.plus(velocity.times(dt)))];
}

function wrapped(coordinate: Num, period: Num): Num {
  const inside = coordinate.modulo(period);
  // Rounding can land a hair outside, on either side of what is one and the same edge.
  return inside.atLeast(0).and(inside.below(period)).pick(inside, 0);
}

/**
 * The heading follows the velocity, with one exception. A turn limit bends the next push along the heading, so if every
 * nudge in a crush turned the heading, the crush would stir itself for ever. There it turns to the steering instead.
 */
function nextHeading(self: Self, isJostled: Bool): Vec {
  const steering = readAgentVector('steering', agentRow);
  const isInCrush = isJostled
    .and(self.turnsSlowly())
    .and(self.speed.below(self.maxSpeed.times(CRUSH_SPEED_SHARE)))
    .and(steering.length().above(0));
  const resting = self.speed.below(self.scale.times(RESTING_SPEED));
  return when(
    isInCrush,
    self.withinTurn(steering.unit(), readScene('dt')).unit(),
    when(resting, self.heading, self.velocity.unit()),
  );
}

export function headingWrites(self: Self, isJostled: Bool): Write[] {
  const heading = nextHeading(self, isJostled);
  // A car's nose is turned at the end of the step. One that faces nowhere has only just been added.
  const ofCar = (): Vec => when(self.facing.length().above(0), self.heading, heading);
  return write('headingX', 'headingY', ifCar(self, ofCar, heading));
}

export function wrapWrites(self: Self): Write[] {
  if (!self.wraps) return [];
  const position = new Vec(wrapped(self.position.x, readScene('width')), wrapped(self.position.y, readScene('height')));
  return write('x', 'y', position);
}

export function settleWrites(self: Self): Write[] {
  return [...headingWrites(self, read('agents', 'jostled', agentRow).above(0)), ...wrapWrites(self)];
}

export function turnWrites(self: Self, gazes: boolean): Write[] {
  const nose = ifCar(self, () => nextNose(self, readScene('dt')), self.heading);
  const facing = nextFacing(
    self,
    ifCar(self, () => nose, steadyHeading(self)),
    gazes,
  );
  return [...(self.hasCars ? write('headingX', 'headingY', nose) : []), ...write('facingX', 'facingY', facing)];
}

export function traitsOf(scene: FullScene): Traits {
  return { wraps: scene.edges === 'wrap', hasCars: hasCars(scene) };
}

const movers = new Map<string, Mover>();

export function moverFor(traits: Traits): Mover {
  const [self, key] = [new Self(traits), JSON.stringify(traits)];
  const mover = movers.get(key) ?? {
    move: programOf([...write('startX', 'startY', self.position), ...moveWrites(self)]),
    settle: programOf(settleWrites(self)),
    turn: programOf(turnWrites(self, true)),
  };
  movers.set(key, mover);
  return mover;
}
