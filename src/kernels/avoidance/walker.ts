// The agent that is choosing a velocity, with the measures by which it judges all else.
import { divide, greater, magnitude, RADIANS_PER_DEGREE } from '../arithmetic.ts';
import type { Int } from '../subset.ts';
import type { Tables } from '../tables.ts';

/** The way that is left to one that has not said where it is going. */
const ENDLESS_WAY = 1e100;
export const KEY_RANGE = 4294967296;
/** The boldest counts for this much more than the most timid. */
const BOLDNESS = 0.5;
/** In radii a beat. */
const SIDESTEP_PACE = 2;
/** In radians: so much of a turn is part of a beat. */
const TURN_IN_BEAT = 0.5;

export class Walker {
  row: Int = 0;
  x = 0.5;
  y = 0.5;
  velocityX = 0.5;
  velocityY = 0.5;
  speed = 0.5;
  headingX = 0.5;
  headingY = 0.5;
  radius = 0.5;
  maxSpeed = 0.5;
  acceleration = 0.5;
  /** In radians a second. */
  turnRate = 0.5;
  turnRadius = 0.5;
  timidity = 0.5;
  standing = 0.5;
  wayLeft = 0.5;
  /** Seconds for which its choice holds. */
  hold = 0.5;
  /** Seconds in which it goes the length of its radius, stops, turns and thinks once. So one set of manners suits every body. */
  beat = 0.5;
  /** The speed at which it steps aside. */
  pace = 0.5;
  /** The size of a scene that wraps, or zero. */
  periodX = 0.5;
  periodY = 0.5;
}

export function fractionOf(value: number): number {
  return value - Math.floor(value);
}

/** From 0 to 1. Equals differ a little, so that no crowd is ever exactly in balance. */
function timidityOf(tables: Tables, row: Int): number {
  return fractionOf(tables.agents.key[row]! / KEY_RANGE);
}

/** Of two that meet, the one with less gives way more. */
export function standingOf(tables: Tables, row: Int): number {
  return tables.groups.influence[tables.agents.group[row]! | 0]! * (1 + BOLDNESS * (1 - timidityOf(tables, row)));
}

export function wayLeftOf(tables: Tables, row: Int): number {
  return tables.notices.hasGoal[row]! > 0 ? tables.notices.wayLeft[row]! : ENDLESS_WAY;
}

export function accelerationOf(tables: Tables, group: Int): number {
  return tables.groups.maxForce[group]! / tables.groups.mass[group]!;
}

export function takeWalker(walker: Walker, tables: Tables, row: Int): void {
  const { agents, groups } = tables;
  const group = agents.group[row]! | 0;
  walker.row = row;
  walker.x = agents.x[row]!;
  walker.y = agents.y[row]!;
  walker.velocityX = agents.velocityX[row]!;
  walker.velocityY = agents.velocityY[row]!;
  walker.speed = magnitude(walker.velocityX, walker.velocityY);
  walker.headingX = agents.headingX[row]!;
  walker.headingY = agents.headingY[row]!;
  walker.radius = groups.radius[group]!;
  walker.maxSpeed = groups.maxSpeed[group]!;
  walker.acceleration = accelerationOf(tables, group);
  walker.turnRate = groups.maxTurnRate[group]! * RADIANS_PER_DEGREE;
  walker.turnRadius = groups.turnRadius[group]!;
  walker.timidity = timidityOf(tables, row);
  walker.standing = standingOf(tables, row);
  walker.wayLeft = wayLeftOf(tables, row);
  walker.hold = groups.thinkEvery[group]! * tables.scene.dt[0]!;
  const turning = greater(divide(1, walker.turnRate), divide(walker.turnRadius, walker.maxSpeed)) * TURN_IN_BEAT;
  walker.beat =
    divide(walker.radius, walker.maxSpeed) + divide(walker.maxSpeed, walker.acceleration) + turning + walker.hold;
  walker.pace = divide(SIDESTEP_PACE * walker.radius, walker.beat);
}
