// Brings the chosen velocity within what a body can reach by its next think. Not touching comes before all else.
import { divide, greater, lesser, magnitude } from '../arithmetic.ts';
import { chooseVelocity, fastestAlong, type HalfPlanes } from './half-planes.ts';
import type { Walker } from './walker.ts';

/** A change of velocity this many times the greatest is near enough. */
const REACH_SLACK = 1.2;
/** In radians a think. A body that can turn so far is not held back. */
const HALF_TURN = 3.14;
/** A body turns only while it moves, so one that has no room to turn creeps at this share of its pace. */
const TURNING_CREEP = 0.002;
/** A car reverses for a velocity that has this share of its length straight back. */
const REVERSING_COSINE = 0.5;

function changeOf(planes: HalfPlanes, walker: Walker): number {
  return magnitude(planes.x - walker.velocityX, planes.y - walker.velocityY);
}

export function keepWithinForce(planes: HalfPlanes, walker: Walker): void {
  const { velocityX, velocityY } = walker;
  const most = walker.acceleration * walker.hold;
  const change = changeOf(planes, walker);
  if (change <= most) return;
  planes.wantedX = velocityX + (planes.x - velocityX) * (most / change);
  planes.wantedY = velocityY + (planes.y - velocityY) * (most / change);
  chooseVelocity(planes, planes.firmCount);
  if (changeOf(planes, walker) <= most * REACH_SLACK) return;
  // Braking in a straight line is what its last think made sure of.
  const kept = greater(1 - divide(most, walker.speed), 0);
  planes.x = velocityX * kept;
  planes.y = velocityY * kept;
}

export function keepWithinTurn(planes: HalfPlanes, walker: Walker): void {
  const speed = magnitude(planes.x, planes.y);
  const isCar = walker.turnRadius > 0;
  const turn = (isCar ? lesser(walker.turnRate, speed / walker.turnRadius) : walker.turnRate) * walker.hold;
  if (!(turn < HALF_TURN) || speed === 0) return;
  const forward = planes.x * walker.headingX + planes.y * walker.headingY;
  const gear = isCar && forward < -REVERSING_COSINE * speed ? -1 : 1;
  // Taking the angle for its tangent needs no sine, and errs on the safe side.
  const cosine = 1 / magnitude(1, turn);
  if (forward * gear >= cosine * speed) return;
  const sine = planes.y * walker.headingX - planes.x * walker.headingY < 0 ? -turn * cosine : turn * cosine;
  const wayX = gear * cosine * walker.headingX - sine * walker.headingY;
  const wayY = gear * cosine * walker.headingY + sine * walker.headingX;
  const useful = isCar ? speed : planes.x * wayX + planes.y * wayY;
  const allowed = greater(lesser(useful, fastestAlong(planes, wayX, wayY)), isCar ? 0 : walker.pace * TURNING_CREEP);
  planes.x = wayX * allowed;
  planes.y = wayY * allowed;
}
