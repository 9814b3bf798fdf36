import type { Wrap } from '../../math/wrap.ts';
import { Body, type Surfaces } from './surfaces.ts';
import { SKIN, SLOP } from './tolerances.ts';

const MOST_SLIDES = 8;
const GENTLE_PUSHES = 8;
const MOST_PUSHES = 64;
/** In a wrapping scene a move is made in pieces shorter than this share of the scene. */
const LONGEST_PIECE = 0.125;
const MOST_PIECES = 1024;
const NONE = -1;

/** Moves one body among the surfaces. The move is swept from its start, so nothing tunnels, and slides along what it hits. */
export class Sweeper {
  readonly body = new Body();
  /** The share of its speed that the body gets back from a hit faster than `quietSpeed`. */
  bounce = 0;
  quietSpeed = 0;
  private readonly surfaces: Surfaces;
  private readonly longestPiece: number;
  private nearby = 0;
  /** Until the hit that `firstHit` found. */
  private seconds = 0;

  constructor(surfaces: Surfaces, wrap: Wrap) {
    this.surfaces = surfaces;
    this.longestPiece = wrap ? Math.min(...wrap) * LONGEST_PIECE : Infinity;
  }

  /** Whether it hit anything. */
  move(seconds: number): boolean {
    const { velocityX, velocityY } = this.body;
    const travel = Math.sqrt(velocityX * velocityX + velocityY * velocityY) * seconds;
    const pieces = Math.min(MOST_PIECES, Math.floor(travel / this.longestPiece) + 1);
    let hit = false;
    for (let piece = 0; piece < pieces; piece++) {
      if (this.pushOut(travel / pieces)) hit = true;
      if (this.slide(seconds / pieces)) hit = true;
    }
    return hit;
  }

  /** After a move: whether it is still all but touching something. */
  isNearSurface(): boolean {
    return this.deepest(-SKIN) !== NONE;
  }

  /** The nearby surface that the body is deepest in, by more than this share of its radius. */
  private deepest(share: number): number {
    const { surfaces, body } = this;
    let deepest = NONE;
    let greatest = share * body.radius;
    for (let index = 0; index < this.nearby; index++) {
      const surface = surfaces.search.found[index]!;
      const depth = -surfaces.measure(surface, body);
      if (depth > greatest || (depth === greatest && surface < deepest)) {
        deepest = surface;
        greatest = depth;
      }
    }
    return deepest;
  }

  /** Frees a body that starts inside surfaces, and finds those that it could reach from there. */
  private pushOut(travel: number): boolean {
    const { surfaces, body } = this;
    let directionX = 0;
    let directionY = 0;
    for (let pushes = 0; ; pushes++) {
      this.nearby = surfaces.search.find(body.x, body.y, body.radius * (1 + SKIN) + travel);
      const surface = this.deepest(SLOP);
      if (surface === NONE || pushes === MOST_PUSHES) return pushes > 0;
      const touching = surfaces.thickness(surface) + body.radius;
      const distance = touching + surfaces.measure(surface, body);
      // Overlapping obstacles can hand it to and fro for ever, so in the end it keeps to one direction, though
      // never through a wall.
      if (pushes < GENTLE_PUSHES || surfaces.thickness(surface) === 0) {
        directionX = surfaces.normalX;
        directionY = surfaces.normalY;
      }
      const along = (surfaces.normalX * directionX + surfaces.normalY * directionY) * distance;
      const exit = Math.sqrt(along * along + (touching - distance) * (touching + distance)) - along;
      body.x += directionX * exit;
      body.y += directionY * exit;
    }
  }

  /** The first surface in the way within so many seconds, other than the one that the body has just left. */
  private firstHit(within: number, justHit: number): number {
    const { surfaces, body } = this;
    let first = NONE;
    this.seconds = within;
    for (let index = 0; index < this.nearby; index++) {
      const surface = surfaces.search.found[index]!;
      const seconds = surface === justHit ? Infinity : surfaces.timeToHit(surface, body);
      if (seconds < this.seconds || (seconds === this.seconds && surface < first)) {
        first = surface;
        this.seconds = seconds;
      }
    }
    return first;
  }

  private slide(duration: number): boolean {
    const { surfaces, body } = this;
    const { velocityX, velocityY } = body;
    let left = duration;
    let justHit = NONE;
    let hasBounced = false;
    for (let slides = 0; slides < MOST_SLIDES; slides++) {
      justHit = this.firstHit(left, justHit);
      body.x += body.velocityX * this.seconds;
      body.y += body.velocityY * this.seconds;
      if (justHit === NONE) return slides > 0;
      left -= this.seconds;
      surfaces.measure(justHit, body);
      const closing = -(surfaces.normalX * body.velocityX + surfaces.normalY * body.velocityY);
      const bounce = closing > this.quietSpeed ? this.bounce : 0;
      hasBounced ||= bounce > 0;
      body.velocityX += surfaces.normalX * closing * (1 + bounce);
      body.velocityY += surfaces.normalY * closing * (1 + bounce);
      // Sliding has turned it against the way that it was going: it is in a corner, and would rattle there.
      if (!hasBounced && body.velocityX * velocityX + body.velocityY * velocityY <= 0) return this.halt();
    }
    const isWedged = this.seconds < duration * SLOP;
    return isWedged ? this.halt() : true;
  }

  private halt(): true {
    this.body.velocityX = 0;
    this.body.velocityY = 0;
    return true;
  }
}
