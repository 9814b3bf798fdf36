// Limits alone leave a crowd standing face to face. These turn an agent's wish aside, so that it flows.
// Times are in beats. Widths and ranges are in the two radii added. A turn is the tangent of half its angle, to the right.
import { clamped, divide, greater, lesser, magnitude } from '../arithmetic.ts';
import type { Disc } from './surroundings.ts';
import type { Walker } from './walker.ts';

/** It leans round those whom it would pass within this width, in this time. */
const BERTH_WIDTH = 1.15;
const FORESIGHT = 15;
/** It passes on the right unless they are this far over on that side: more so if they are coming, which makes the lanes. */
const RIGHT_BIAS = 0.85;
const ONCOMING_RIGHT_BIAS = 0.75;
/** Over this width the choice of a side fades from one to the other. */
const SIDE_SOFTNESS = 0.7;
/** The turn for one who stands right in its way, and for one who comes straight at it. */
const STANDING_LEAN = 0.18;
const ONCOMING_LEAN = 0.75;
const MOST_LEAN = 0.55;
const LEAN_TIME = 0.6;
const LEAST_LEAN = 0.001;
/** Within this many beats of its goal, it leans less and less, or it would circle the place. */
const HOMING_TIME = 6;
/** In its own radii: from this near, a wall is in the way of a lean. */
const WALL_RANGE = 0.3;

/** One that is held up keeps this much room, which lets others through. The urges are shares of its speed. */
export const ROOM_RANGE = 0.95;
const ROOM_URGE = 0.33;
const ONCOMING_ROOM_URGE = 0.33;
/** It is wholly held up once it has lost this share of its speed. */
const HELD_UP_SHARE = 0.33;

/** It makes way for one who would pass within this width from within this range, partly by going ahead of them. */
const WAY_WIDTH = 1.05;
const WAY_RANGE = 3.8;
const WAY_AHEAD = 0.4;
const WAY_URGE = 2;
/** Another must want to move this many times as much as it does. */
const FIRMNESS = 1.5;

export class Manners {
  /** The direction and the speed of its wish. */
  wayX = 0.5;
  wayY = 0.5;
  speed = 0.5;
  /** These are from 0 to 1: how far it is from its goal, and how much it is held up. */
  freedom = 0.5;
  heldUp = 0.5;
  /** From 0 to 1: how little a wall on its right is in the way. */
  rightRoom = 0.5;
  /** The turn that those ahead call for, and the one that it has taken up so far. */
  urgedLean = 0.5;
  lean = 0.5;
  /** The velocity with which it gets out of others' way. */
  asideX = 0.5;
  asideY = 0.5;
}

export function startManners(manners: Manners, walker: Walker, wishX: number, wishY: number): void {
  manners.speed = magnitude(wishX, wishY);
  manners.wayX = divide(wishX, manners.speed);
  manners.wayY = divide(wishY, manners.speed);
  const progress = divide(walker.velocityX * manners.wayX + walker.velocityY * manners.wayY, manners.speed);
  manners.heldUp = clamped((1 - progress) / HELD_UP_SHARE, 0, 1);
  manners.freedom = lesser(divide(walker.wayLeft, (walker.radius + walker.maxSpeed * walker.beat) * HOMING_TIME), 1);
  manners.rightRoom = 1;
  manners.urgedLean = 0;
  manners.asideX = 0;
  manners.asideY = 0;
}

/** Keeping to the right is no use against a wall, where it would only press along that into whoever stands there. */
export function mindWall(manners: Manners, walker: Walker, towardsX: number, towardsY: number, gap: number): void {
  const onRight = greater(towardsY * manners.wayX - towardsX * manners.wayY, 0);
  const nearness = greater(1 - gap / (walker.radius * WALL_RANGE), 0);
  manners.rightRoom = lesser(manners.rightRoom, 1 - lesser(2 * onRight, 1) * nearness);
}

/** How much of its own wish the other's has: 1 for one that goes with it, 0 if it stands, and -1 if it is coming. */
export function agreementWith(manners: Manners, disc: Disc): number {
  return clamped(divide(disc.wishX * manners.wayX + disc.wishY * manners.wayY, manners.speed), -1, 1);
}

function leanRound(manners: Manners, walker: Walker, disc: Disc, agreement: number): void {
  const { wayX, wayY } = manners;
  const ahead = disc.x * wayX + disc.y * wayY;
  if (ahead <= 0 || ahead > walker.wayLeft || agreement === 1) return;
  const seconds = ahead / (manners.speed * (1 - agreement));
  const soon = 1 - seconds / (walker.beat * FORESIGHT);
  const drift = disc.velocityY * wayX - disc.velocityX * wayY;
  const miss = (disc.y * wayX - disc.x * wayY + drift * seconds) / disc.touching;
  const onCourse = 1 - Math.abs(miss) / BERTH_WIDTH;
  if (!(soon > 0 && onCourse > 0)) return;
  const oncoming = greater(-agreement, 0);
  const side = clamped((RIGHT_BIAS + ONCOMING_RIGHT_BIAS * oncoming - miss) / SIDE_SOFTNESS, -1, 1);
  const turn = STANDING_LEAN * (1 - Math.abs(agreement)) + ONCOMING_LEAN * oncoming;
  manners.urgedLean += side * turn * soon * onCourse * disc.duty;
}

function keepRoom(manners: Manners, disc: Disc, agreement: number): void {
  const nearness = 1 - (disc.distance - disc.touching) / (disc.touching * ROOM_RANGE);
  if (nearness <= 0) return;
  const share = (ROOM_URGE + ONCOMING_ROOM_URGE * greater(-agreement, 0)) * manners.heldUp * nearness * disc.duty;
  const urge = lesser(disc.wishSpeed, manners.speed) * share;
  manners.asideX -= disc.towardsX * urge;
  manners.asideY -= disc.towardsY * urge;
}

/** One who wants to move more than it does, or who counts for more, is let by. */
function makeWay(manners: Manners, walker: Walker, disc: Disc): void {
  const claim = disc.wishSpeed * disc.duty - manners.speed * FIRMNESS * (2 - disc.duty);
  if (claim <= 0 || disc.isCompany) return;
  const wayX = disc.wishX / disc.wishSpeed;
  const wayY = disc.wishY / disc.wishSpeed;
  const ahead = -(disc.x * wayX + disc.y * wayY);
  const aside = (disc.x * wayY - disc.y * wayX) / disc.touching;
  const nearness = 1 - (disc.distance - disc.touching) / (disc.touching * WAY_RANGE);
  const onCourse = 1 - Math.abs(aside) / WAY_WIDTH;
  if (ahead <= 0 || ahead > disc.wayLeft + disc.touching / 2 || nearness <= 0 || onCourse <= 0) return;
  const urge = lesser(claim, walker.pace) * WAY_URGE * nearness * lesser(2 * onCourse, 1);
  const side = aside > 0 ? 1 : -1;
  manners.asideX += (wayX * WAY_AHEAD - wayY * side) * urge;
  manners.asideY += (wayY * WAY_AHEAD + wayX * side) * urge;
}

/** For a disc that gives way too. */
export function mindAgent(manners: Manners, walker: Walker, disc: Disc): void {
  const agreement = agreementWith(manners, disc);
  leanRound(manners, walker, disc, agreement);
  keepRoom(manners, disc, agreement);
  makeWay(manners, walker, disc);
}

/** `before` is its lean in its last think. */
export function takeUpLean(manners: Manners, walker: Walker, before: number): void {
  const urged = clamped(manners.urgedLean, -MOST_LEAN, MOST_LEAN * manners.rightRoom);
  const lean = before + (urged - before) * lesser(walker.hold / (walker.beat * LEAN_TIME), 1);
  manners.lean = urged === 0 && Math.abs(lean) < LEAST_LEAN ? 0 : lean;
}
