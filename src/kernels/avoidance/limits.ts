// The velocities that one thing near an agent rules out.
import { divide, greater, lesser, magnitude } from '../arithmetic.ts';
import { addHalfPlane, type HalfPlanes } from './half-planes.ts';
import type { Disc } from './surroundings.ts';
import type { Walker } from './walker.ts';

/** It is sure that it can stop with this share of its force. */
const SURE_GRIP = 0.7;
/** In its own radii: the room that it keeps from one that gives way, and from a moving one that does not. */
const LEAST_ROOM = 0.025;
const PASSING_ROOM = 0.4;
/** As a share of the two radii, and in beats: the room that it likes, and how soon it regains that. */
const LIKED_ROOM = 0.035;
const PARTING_TIME = 9;
/** In beats: how far ahead it looks for a collision with what does not give way. */
const HORIZON = 3;

/** The fastest at which it can close a gap, and still stop in time. */
export function closingSpeed(walker: Walker, gap: number): number {
  const braking = walker.acceleration * SURE_GRIP;
  const lag = braking * walker.hold;
  const twiceWork = 2 * braking * gap;
  return twiceWork > 0 ? twiceWork / (lag + Math.sqrt(lag * lag + twiceWork)) : 0;
}

/**
 * The fastest that it may go at a disc, so that braking in a straight line would stop it within its part of the gap. That
 * is never below zero, so standing still is always allowed.
 */
export function approachSpeed(walker: Walker, disc: Disc): number {
  const gap = disc.distance - disc.touching;
  const leaving = disc.velocityX * disc.towardsX + disc.velocityY * disc.towardsY;
  if (!disc.givesWay && leaving < 0) return greater(closingSpeed(walker, gap) + leaving, 0);
  // One that is leaving cannot stop at once either.
  const runOn = divide(greater(leaving, 0) * disc.speed, 2 * disc.acceleration);
  const room = greater(disc.givesWay ? (gap - walker.radius * LEAST_ROOM) / 2 : gap, 0) + runOn;
  const stoppingTime = divide(walker.speed, 2 * walker.acceleration * SURE_GRIP) + walker.hold;
  return lesser(closingSpeed(walker, room), divide(room, stoppingTime));
}

/** Two that are nearer than they like must part, since a crowd with no play in it would lock like an arch. */
export function addParting(planes: HalfPlanes, walker: Walker, disc: Disc): void {
  const lacking = disc.touching * (1 + LIKED_ROOM) - disc.distance;
  if (lacking <= 0) return;
  const leaving = disc.velocityX * disc.towardsX + disc.velocityY * disc.towardsY;
  const going = walker.velocityX * disc.towardsX + walker.velocityY * disc.towardsY;
  const overlap = greater(disc.touching - disc.distance, 0);
  const parting = (lacking / PARTING_TIME + overlap) / walker.beat;
  addHalfPlane(planes, disc.towardsX, disc.towardsY, (leaving + going) / 2 - parting);
}

/** Rules out the velocities that would soon hit a disc that keeps its course: the nearest edge of its velocity obstacle. */
export function addVelocityObstacle(planes: HalfPlanes, walker: Walker, disc: Disc): void {
  const horizon = walker.beat * HORIZON;
  const touching = disc.touching + walker.radius * PASSING_ROOM * lesser(divide(disc.speed, walker.pace), 1);
  // From the middle of the disc that cuts the cone of collisions short.
  const offX = walker.velocityX - disc.velocityX - disc.x / horizon;
  const offY = walker.velocityY - disc.velocityY - disc.y / horizon;
  const off = magnitude(offX, offY);
  let normalX = disc.towardsX;
  let normalY = disc.towardsY;
  let closing = 0;
  if (disc.distance <= touching) {
    closing = (disc.distance - touching) / walker.beat;
  } else if (disc.speed === 0 && -(offX * disc.x + offY * disc.y) > touching * off) {
    normalX = -offX / off;
    normalY = -offY / off;
    closing = (disc.x * normalX + disc.y * normalY - touching) / horizon;
  } else {
    const squared = disc.distance * disc.distance;
    const leg = Math.sqrt(squared - touching * touching);
    // Exactly head on, it passes on the right.
    const side = disc.x * offY - disc.y * offX >= 0 ? 1 : -1;
    normalX = (disc.x * touching + side * disc.y * leg) / squared;
    normalY = (disc.y * touching - side * disc.x * leg) / squared;
    // Slowing down is no escape from what is coming at it, so that counts only while a collision is not yet near.
    const nearing =
      (walker.velocityX - disc.velocityX) * disc.towardsX + (walker.velocityY - disc.velocityY) * disc.towardsY;
    if (disc.speed > 0 && nearing * horizon < disc.distance - touching) return;
  }
  addHalfPlane(planes, normalX, normalY, disc.velocityX * normalX + disc.velocityY * normalY + closing);
}
