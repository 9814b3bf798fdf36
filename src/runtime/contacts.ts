import type { Search } from '../compiler/routine.ts';
import type { Tables } from '../expr/tables.ts';
import { shortest, type Wrap } from './grid.ts';

/** A contact lasts until the agent is this share of its radius clear, so that sliding along counts once. */
const SKIN = 0.1;
/** An overlap under this share of the agent's radius is rounding, and needs no push. */
const SLOP = 1e-6;
const MOST_SLIDES = 4;
const GENTLE_PUSHES = 8;
const MOST_PUSHES = 64;
/** In a wrapping scene a move is made in pieces shorter than this share of the scene. */
const LONGEST_PIECE = 0.25;
const MOST_PIECES = 1024;
const NONE = -1;

/**
 * Stops agents at obstacles. Each move is swept from its start, so nothing tunnels, and slides along what it hits.
 * The fields hold the agent in hand, so that a step allocates nothing.
 */
export class Contacts {
  private readonly tables: Tables;
  private readonly search: Search;
  private readonly width: number;
  private readonly height: number;
  private nearby = 0;
  private radius = 0;
  private x = 0;
  private y = 0;
  private velocityX = 0;
  private velocityY = 0;
  /** From the obstacle last measured to the agent. */
  private awayX = 0;
  private awayY = 0;
  private distance = 0;
  /** Until the hit that `firstHit` found. */
  private seconds = 0;

  constructor(tables: Tables, search: Search, wrap: Wrap) {
    this.tables = tables;
    this.search = search;
    this.width = wrap?.[0] ?? 0;
    this.height = wrap?.[1] ?? 0;
  }

  resolve(): void {
    const { agents, obstacles } = this.tables;
    if (obstacles.x.length === 0) return;
    for (let row = 0; row < agents.x.length; row++) this.resolveAgent(row);
  }

  private resolveAgent(row: number): void {
    const { agents, groups, scene } = this.tables;
    const dt = scene.dt[0]!;
    this.radius = groups.radius[agents.group[row]!]!;
    this.x = agents.startX[row]!;
    this.y = agents.startY[row]!;
    this.velocityX = agents.velocityX[row]!;
    this.velocityY = agents.velocityY[row]!;

    const travel = Math.sqrt(this.velocityX * this.velocityX + this.velocityY * this.velocityY) * dt;
    const longest = this.width > 0 ? Math.min(this.width, this.height) * LONGEST_PIECE : Infinity;
    const pieces = Math.min(MOST_PIECES, Math.floor(travel / longest) + 1);
    let hit = false;
    for (let piece = 0; piece < pieces; piece++) {
      if (this.pushOut(travel / pieces)) hit = true;
      if (this.slide(dt / pieces)) hit = true;
    }

    if (!hit) {
      if (agents.touching[row] && this.deepest(-SKIN) === NONE) agents.touching[row] = 0;
      return;
    }
    agents.x[row] = this.x;
    agents.y[row] = this.y;
    agents.velocityX[row] = this.velocityX;
    agents.velocityY[row] = this.velocityY;
    if (!agents.touching[row]) agents.contacts[row]!++;
    agents.touching[row] = 1;
  }

  /** Gives the distance between centres at which the agent touches the obstacle. */
  private measure(obstacle: number): number {
    const { obstacles } = this.tables;
    this.awayX = shortest(this.x - obstacles.x[obstacle]!, this.width);
    this.awayY = shortest(this.y - obstacles.y[obstacle]!, this.height);
    this.distance = Math.sqrt(this.awayX * this.awayX + this.awayY * this.awayY);
    return obstacles.radius[obstacle]! + this.radius;
  }

  /** The nearby obstacle that the agent is deepest in, by more than this share of its radius. */
  private deepest(share: number): number {
    let deepest = NONE;
    let greatest = share * this.radius;
    for (let index = 0; index < this.nearby; index++) {
      const obstacle = this.search.found[index]!;
      const depth = this.measure(obstacle) - this.distance;
      if (depth > greatest || (depth === greatest && obstacle < deepest)) {
        deepest = obstacle;
        greatest = depth;
      }
    }
    return deepest;
  }

  /** Frees an agent that starts inside obstacles, and finds those that it could reach from there. */
  private pushOut(travel: number): boolean {
    let directionX = 1;
    let directionY = 0;
    for (let pushes = 0; ; pushes++) {
      this.nearby = this.search.find(this.x, this.y, this.radius * (1 + SKIN) + travel);
      const obstacle = this.deepest(SLOP);
      if (obstacle === NONE || pushes === MOST_PUSHES) return pushes > 0;
      const touching = this.measure(obstacle);
      // Overlapping obstacles can hand it to and fro for ever, so in the end it keeps to one direction.
      if (pushes < GENTLE_PUSHES && this.distance > 0) {
        directionX = this.awayX / this.distance;
        directionY = this.awayY / this.distance;
      }
      const along = this.awayX * directionX + this.awayY * directionY;
      const exit = Math.sqrt(along * along + (touching - this.distance) * (touching + this.distance)) - along;
      this.x += directionX * exit;
      this.y += directionY * exit;
    }
  }

  /** The first obstacle in the way within so many seconds, other than the one that the agent slides along. */
  private firstHit(within: number, slidingOn: number): number {
    const squaredSpeed = this.velocityX * this.velocityX + this.velocityY * this.velocityY;
    let first = NONE;
    this.seconds = within;
    for (let index = 0; index < this.nearby; index++) {
      const obstacle = this.search.found[index]!;
      const touching = this.measure(obstacle);
      const closing = -(this.awayX * this.velocityX + this.awayY * this.velocityY);
      const room = Math.max(0, (this.distance - touching) * (this.distance + touching));
      const discriminant = closing * closing - squaredSpeed * room;
      if (obstacle === slidingOn || closing <= 0 || discriminant <= 0) continue;
      const seconds = room / (closing + Math.sqrt(discriminant));
      if (seconds < this.seconds || (seconds === this.seconds && obstacle < first)) {
        first = obstacle;
        this.seconds = seconds;
      }
    }
    return first;
  }

  private slide(duration: number): boolean {
    let left = duration;
    let slidingOn = NONE;
    for (let slides = 0; slides < MOST_SLIDES; slides++) {
      const obstacle = this.firstHit(left, slidingOn);
      this.x += this.velocityX * this.seconds;
      this.y += this.velocityY * this.seconds;
      if (obstacle === NONE) return slides > 0;
      left -= this.seconds;
      slidingOn = obstacle;
      this.measure(obstacle);
      const inwards =
        (this.awayX * this.velocityX + this.awayY * this.velocityY) / (this.distance * this.distance || 1);
      this.velocityX -= this.awayX * inwards;
      this.velocityY -= this.awayY * inwards;
    }
    // Still blocked after turning along each surface: it is wedged in a corner.
    this.velocityX = 0;
    this.velocityY = 0;
    return true;
  }
}
