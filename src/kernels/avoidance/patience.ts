// An agent that is blocked turns farther and farther aside, and one that is stuck backs off. Units are as in its manners.
import { clamped, divide, greater, lesser } from '../arithmetic.ts';
import { agreementWith, type Manners, ROOM_RANGE } from './manners.ts';
import type { Disc } from './surroundings.ts';
import type { Walker } from './walker.ts';

/** It is wholly blocked once a limit takes this share of its wish, counted up to so many times its pace. */
const BLOCKED_SHARE = 0.3;
const BLOCKED_PACE = 1.35;
/** The widest turn for one who will give way, and for one who will not, which takes it out of a hollow. */
const QUEUE_DETOUR = 0.35;
const MOST_DETOUR = 1.5;
/** How long a turn of 1 takes to build up, or to die away. */
const DETOUR_TIME = 2;
/** It goes round on the left only where that is this much more open. */
const LEFT_OPENING = 0.2;

/** It is stuck while it makes less than this share of its pace. */
const STUCK_SHARE = 0.25;
/** How long its urge to back off takes to build up, after which it tries again, and to die away. */
const WAITING_TIME = 5.7;
const RELIEF_TIME = 4.4;
/** That urge at its height, as a share of its speed, for the boldest and for the most timid. */
const LEAST_RETREAT = 0.45;
const MOST_RETREAT = 1.3;

export class Patience {
  /** The widest turn that those who block it call for, and the one that it has taken up so far. */
  urgedDetour = 0.5;
  detour = 0.5;
  /** Above zero if the way round them is to the right. */
  opening = 0.5;
  isHemmedIn = false;
  /** From 0 to 1. */
  waiting = 0.5;
}

export function startPatience(patience: Patience, detour: number, waiting: number): void {
  patience.urgedDetour = 0;
  patience.detour = detour;
  patience.opening = 0;
  patience.isHemmedIn = false;
  patience.waiting = waiting;
}

/** `allowed` is the fastest that it may go at the disc. */
export function noteBlock(patience: Patience, manners: Manners, walker: Walker, disc: Disc, allowed: number): void {
  const { wayX, wayY } = manners;
  if (disc.distance < disc.touching * (1 + ROOM_RANGE) && (disc.wishSpeed > 0 || !disc.givesWay))
    patience.isHemmedIn = true;
  const asked = lesser(manners.speed, walker.pace * BLOCKED_PACE);
  const taken = wayX * disc.towardsX + wayY * disc.towardsY - divide(allowed, asked);
  if (taken <= 0) return;
  const stillness = lesser(1 - agreementWith(manners, disc), 1);
  const widest = disc.givesWay ? QUEUE_DETOUR * manners.freedom * manners.rightRoom : MOST_DETOUR * stillness;
  patience.urgedDetour = greater(patience.urgedDetour, lesser(taken / BLOCKED_SHARE, 1) * widest);
  if (!disc.givesWay) patience.opening += taken * (wayY * disc.towardsX - wayX * disc.towardsY);
}

export function wearPatience(patience: Patience, manners: Manners, walker: Walker): void {
  const beats = walker.hold / walker.beat;
  const before = Math.abs(patience.detour);
  const firstSide = patience.opening < -LEFT_OPENING ? -1 : 1;
  const side = before > 0 ? patience.detour / before : firstSide;
  patience.detour = side * clamped(patience.urgedDetour, before - beats / DETOUR_TIME, before + beats / DETOUR_TIME);

  const isStuck = patience.isHemmedIn && walker.speed < lesser(manners.speed, walker.pace) * STUCK_SHARE;
  patience.waiting = greater(patience.waiting + (isStuck ? beats / WAITING_TIME : -beats / RELIEF_TIME), 0);
  if (patience.waiting < 1) return;
  patience.waiting = 0;
  // That way round is shut.
  if (before > QUEUE_DETOUR) patience.detour = -patience.detour;
}

/** The share of its speed with which it backs off. A car cannot shuffle sideways, so it always does. */
export function retreatOf(patience: Patience, walker: Walker): number {
  const timidity = walker.turnRadius > 0 ? 1 : walker.timidity;
  return patience.waiting * (LEAST_RETREAT + (MOST_RETREAT - LEAST_RETREAT) * timidity);
}
