import type { Tables } from '../../expr/tables.ts';
import { shortest } from '../../kernels/arithmetic.ts';
import type { Wrap } from '../../math/wrap.ts';
import { ProjectError } from '../../values/wording.ts';
import { resized } from '../population/row-change.ts';
import { PointSearch } from '../search/point-search.ts';
import type { Motion } from './impulse-solver.ts';
import type { PairList } from './pair-list.ts';
import { Body, type Surfaces, timeToTouch } from './surfaces.ts';
import { SLOP } from './tolerances.ts';

/** Two that come within this share of a radius are paired, in case a third pushes them together. */
export const MARGIN = 0.5;
/** In a heap each agent pushes only so many of those that it overlaps, which bounds the memory. */
const MOST_OVERLAPS = 12;
/** A step may look at so many other agents for each solid one, and list so many pairs. A small heap gets the spare. */
const MOST_IN_REACH = { each: 200, spare: 10_000_000 };
const MOST_PAIRS = { each: 20, spare: 200_000 };
const HALF_KEY_RANGE = 2 ** 16;

const TOO_PACKED =
  'Thousands of solid agents are heaped on one another, which is past the limit. Give them more room, make them smaller, or untick Solid.';

/** Sorts the start of a list. It is nearly always a handful, for which this beats the built-in sort. */
function sortStart(list: Int32Array, count: number): void {
  if (count > 32) {
    list.subarray(0, count).sort();
    return;
  }
  for (let index = 1; index < count; index++) {
    const value = list[index]!;
    let slot = index;
    for (; slot > 0 && list[slot - 1]! > value; slot--) list[slot] = list[slot - 1]!;
    list[slot] = value;
  }
}

/**
 * Lists what each solid agent may touch in this step, in an order that does not depend on the grid. A pair's normal is
 * taken where their paths meet or come closest, so fast agents neither tunnel nor hit what they would have missed.
 */
export class PairFinder {
  private readonly tables: Tables;
  private readonly surfaces: Surfaces;
  private members: Int32Array;
  private readonly starts: { x: Float64Array; y: Float64Array };
  private readonly search: PointSearch;
  /** For each agent, how far from its start it can reach in this step. */
  private extents: Float64Array;
  private readonly body = new Body();
  private readonly width: number;
  private readonly height: number;
  /** False in a step's first search, which meets each pair only once. */
  private mayBeListed = false;

  constructor(tables: Tables, surfaces: Surfaces, members: Int32Array, wrap: Wrap) {
    this.tables = tables;
    this.surfaces = surfaces;
    this.members = members;
    this.starts = { x: tables.agents.startX, y: tables.agents.startY };
    this.search = new PointSearch(this.starts, members, wrap);
    this.extents = new Float64Array(tables.agents.x.length);
    [this.width, this.height] = wrap ?? [0, 0];
  }

  /** Call when rows have moved. */
  setMembers(members: Int32Array): void {
    const { startX, startY } = this.tables.agents;
    this.starts.x = startX;
    this.starts.y = startY;
    this.members = members;
    this.extents = resized(this.extents, startX.length);
    this.search.setMembers(members);
  }

  /** Pairs that are in the list already stay as they are. */
  find(velocities: Motion, list: PairList): void {
    const { members, extents } = this;
    const dt = this.tables.scene.dt[0]!;
    this.search.invalidate();
    for (const row of members) {
      const speed = Math.sqrt(velocities.x[row]! * velocities.x[row]! + velocities.y[row]! * velocities.y[row]!);
      extents[row] = this.radiusOf(row) * (1 + MARGIN) + speed * dt;
    }
    this.mayBeListed = list.length > 0;
    const mostPairs = MOST_PAIRS.spare + MOST_PAIRS.each * members.length;
    let allowance = MOST_IN_REACH.spare;
    for (const row of members) {
      allowance += MOST_IN_REACH.each - this.addAgents(row, velocities, list);
      if (allowance < 0 || list.length > mostPairs) throw new ProjectError(TOO_PACKED);
    }
    // Surfaces come last, so that the solver gives them the last word.
    for (const row of members) this.addSurfaces(row, velocities, list);
  }

  private radiusOf(row: number): number {
    return this.tables.groups.radius[this.tables.agents.group[row]!]!;
  }

  /** Of each two, the one that reaches farther finds the other. Gives the number that were within reach. */
  private addAgents(row: number, velocities: Motion, list: PairList): number {
    const { search, extents } = this;
    const { startX, startY } = this.tables.agents;
    const count = search.find(startX[row]!, startY[row]!, 2 * extents[row]!);
    sortStart(search.found, count);
    let overlaps = 0;
    for (let index = 0; index < count; index++) {
      const other = search.found[index]!;
      if (extents[other]! > extents[row]! || (extents[other] === extents[row] && other <= row)) continue;
      if (this.addAgentPair(Math.min(row, other), Math.max(row, other), velocities, list, overlaps < MOST_OVERLAPS))
        overlaps++;
    }
    return count;
  }

  /** Whether they are deep in each other. */
  private addAgentPair(
    first: number,
    second: number,
    velocities: Motion,
    list: PairList,
    mayOverlap: boolean,
  ): boolean {
    const { startX, startY, key } = this.tables.agents;
    const dt = this.tables.scene.dt[0]!;
    const touching = this.radiusOf(first) + this.radiusOf(second);
    const size = Math.min(this.radiusOf(first), this.radiusOf(second));
    const x = shortest(startX[first]! - startX[second]!, this.width);
    const y = shortest(startY[first]! - startY[second]!, this.height);
    const velocityX = velocities.x[first]! - velocities.x[second]!;
    const velocityY = velocities.y[first]! - velocities.y[second]!;
    const start = Math.sqrt(x * x + y * y);
    const isDeep = start < touching - size * MARGIN;
    if (isDeep && !mayOverlap) return false;
    if (this.mayBeListed && list.pairOf(first, second)) return isDeep;

    const closest = -(x * velocityX + y * velocityY) / (velocityX * velocityX + velocityY * velocityY || 1);
    const meeting = Math.min(timeToTouch(x, y, velocityX, velocityY, touching), Math.max(0, closest), dt);
    const seconds = start > touching ? meeting : 0;
    let awayX = x + velocityX * seconds;
    let awayY = y + velocityY * seconds;
    if (Math.sqrt(awayX * awayX + awayY * awayY) > touching + size * MARGIN) return false;
    if (start === 0) {
      // Agents on one spot part in a direction that differs from pair to pair.
      awayX = Math.floor(key[first]! / HALF_KEY_RANGE) - Math.floor(key[second]! / HALF_KEY_RANGE) + 0.5;
      awayY = (key[first]! % HALF_KEY_RANGE) - (key[second]! % HALF_KEY_RANGE);
    }
    const distance = Math.sqrt(awayX * awayX + awayY * awayY) || 1;
    const pair = list.add(first, second);
    pair.normalX = awayX / distance;
    pair.normalY = awayY / distance;
    pair.gap = x * pair.normalX + y * pair.normalY - touching;
    pair.size = size;
    return isDeep;
  }

  private addSurfaces(row: number, velocities: Motion, list: PairList): void {
    const { surfaces, body } = this;
    const { agents, scene } = this.tables;
    const dt = scene.dt[0]!;
    body.x = agents.startX[row]!;
    body.y = agents.startY[row]!;
    body.velocityX = velocities.x[row]!;
    body.velocityY = velocities.y[row]!;
    body.radius = this.radiusOf(row);
    const count = surfaces.search.find(body.x, body.y, this.extents[row]!);
    sortStart(surfaces.search.found, count);
    for (let index = 0; index < count; index++) {
      const surface = surfaces.search.found[index]!;
      if (list.pairOf(row, agents.x.length + surface)) continue;
      const untilHit = surfaces.timeToHit(surface, body);
      const seconds = untilHit <= dt ? untilHit : 0;
      const gapThen = surfaces.measure(surface, body, seconds);
      const closing = -(surfaces.normalX * body.velocityX + surfaces.normalY * body.velocityY);
      const gap = gapThen + closing * seconds;
      const passesBy = untilHit > dt && closing * dt > gap + body.radius * SLOP;
      if (passesBy || gap > this.extents[row]! - body.radius) continue;
      const pair = list.add(row, agents.x.length + surface);
      pair.normalX = surfaces.normalX;
      pair.normalY = surfaces.normalY;
      // The sweep frees an agent that is inside a surface, so the solver need not.
      pair.gap = Math.max(0, gap);
      pair.size = body.radius;
    }
  }
}
