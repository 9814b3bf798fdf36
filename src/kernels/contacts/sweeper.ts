import { lesser, magnitude } from '../arithmetic.ts';
import type { Int } from '../subset.ts';
import { Body, findSurfaces, gapTo, type Surfaces, thicknessOf, timeToHit } from './surfaces.ts';
import { SKIN, SLOP } from './tolerances.ts';

const MOST_SLIDES: Int = 8;
const GENTLE_PUSHES: Int = 8;
const MOST_PUSHES: Int = 64;
/** In a wrapping scene a move is made in pieces shorter than this share of the scene. */
const LONGEST_SWEEP = 0.125;
const MOST_SWEEPS = 1024;
const NO_SURFACE: Int = -1;

/** Moves one body among the surfaces. The move is swept from its start, so nothing tunnels, and slides along what it hits. */
export class Sweeper {
  body = new Body();
  /** The share of its speed that the body gets back from a hit faster than `quietSpeed`. */
  bounce = 0;
  quietSpeed = 0;
  /** How many surfaces the last search found. */
  nearby: Int = 0;
  /** Until the hit that `firstHit` found. */
  seconds = 0;
}

/** The nearby surface that the body is deepest in, by more than this share of its radius. */
function deepestSurface(sweeper: Sweeper, surfaces: Surfaces, share: number): Int {
  const { body, nearby } = sweeper;
  let deepest = NO_SURFACE;
  let greatest = share * body.radius;
  for (let index = 0; index < nearby; index++) {
    const surface = surfaces.search.found[index]!;
    const depth = -gapTo(surfaces, surface, body, 0);
    if (depth > greatest || (depth === greatest && surface < deepest)) {
      deepest = surface;
      greatest = depth;
    }
  }
  return deepest;
}

/** After a sweep: whether the body is still all but touching something. */
export function isNearSurface(sweeper: Sweeper, surfaces: Surfaces): boolean {
  const surface = deepestSurface(sweeper, surfaces, -SKIN);
  return surface !== NO_SURFACE;
}

/** Frees a body that starts inside surfaces, and finds those that it could reach from there. Whether it was inside one. */
function pushOut(sweeper: Sweeper, surfaces: Surfaces, travel: number): boolean {
  const { body } = sweeper;
  let directionX = 0;
  let directionY = 0;
  for (let pushes = 0; pushes < MOST_PUSHES + 1; pushes++) {
    sweeper.nearby = findSurfaces(surfaces, body, body.radius * (1 + SKIN) + travel);
    const surface = deepestSurface(sweeper, surfaces, SLOP);
    if (surface === NO_SURFACE) return pushes > 0;
    if (pushes === MOST_PUSHES) break;
    const gap = gapTo(surfaces, surface, body, 0);
    const touching = thicknessOf(surfaces, surface) + body.radius;
    const distance = touching + gap;
    // Overlapping obstacles can hand it to and fro for ever, so in the end it keeps to one direction, though
    // never through a wall.
    if (pushes < GENTLE_PUSHES || thicknessOf(surfaces, surface) === 0) {
      directionX = surfaces.normalX;
      directionY = surfaces.normalY;
    }
    const along = (surfaces.normalX * directionX + surfaces.normalY * directionY) * distance;
    const wayOut = Math.sqrt(along * along + (touching - distance) * (touching + distance)) - along;
    body.x += directionX * wayOut;
    body.y += directionY * wayOut;
  }
  return true;
}

/** The first surface in the way within so many seconds, other than the one that the body has just left. */
function firstHit(sweeper: Sweeper, surfaces: Surfaces, within: number, justHit: Int): Int {
  const { body, nearby } = sweeper;
  let first = NO_SURFACE;
  sweeper.seconds = within;
  for (let index = 0; index < nearby; index++) {
    const surface = surfaces.search.found[index]!;
    const seconds = surface === justHit ? Infinity : timeToHit(surfaces, surface, body);
    if (seconds < sweeper.seconds || (seconds === sweeper.seconds && surface < first)) {
      first = surface;
      sweeper.seconds = seconds;
    }
  }
  return first;
}

function halt(body: Body): void {
  body.velocityX = 0;
  body.velocityY = 0;
}

/** Whether it hit anything. */
function slide(sweeper: Sweeper, surfaces: Surfaces, duration: number): boolean {
  const { body } = sweeper;
  const { velocityX, velocityY } = body;
  let left = duration;
  let justHit = NO_SURFACE;
  let hasBounced = false;
  for (let slides = 0; slides < MOST_SLIDES; slides++) {
    justHit = firstHit(sweeper, surfaces, left, justHit);
    body.x += body.velocityX * sweeper.seconds;
    body.y += body.velocityY * sweeper.seconds;
    if (justHit === NO_SURFACE) return slides > 0;
    left -= sweeper.seconds;
    gapTo(surfaces, justHit, body, 0);
    const closing = -(surfaces.normalX * body.velocityX + surfaces.normalY * body.velocityY);
    const bounce = closing > sweeper.quietSpeed ? sweeper.bounce : 0;
    if (bounce > 0) hasBounced = true;
    body.velocityX += surfaces.normalX * closing * (1 + bounce);
    body.velocityY += surfaces.normalY * closing * (1 + bounce);
    // Sliding has turned it against the way that it was going: it is in a corner, and would rattle there.
    if (!hasBounced && body.velocityX * velocityX + body.velocityY * velocityY <= 0) {
      halt(body);
      return true;
    }
  }
  const isWedged = sweeper.seconds < duration * SLOP;
  if (isWedged) halt(body);
  return true;
}

/** Moves the body on by so many seconds. Whether it hit anything. */
export function sweepBody(sweeper: Sweeper, surfaces: Surfaces, seconds: number): boolean {
  const travel = magnitude(sweeper.body.velocityX, sweeper.body.velocityY) * seconds;
  const longest = lesser(surfaces.periodX, surfaces.periodY) * LONGEST_SWEEP;
  const pieces = longest > 0 ? lesser(Math.floor(travel / longest) + 1, MOST_SWEEPS) | 0 : 1;
  let hit = false;
  for (let piece = 0; piece < pieces; piece++) {
    if (pushOut(sweeper, surfaces, travel / pieces)) hit = true;
    if (slide(sweeper, surfaces, seconds / pieces)) hit = true;
  }
  return hit;
}
