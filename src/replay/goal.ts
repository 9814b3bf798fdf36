// The one rule for having reached a goal, which trails and trials share.

import { shortest } from '../kernels/arithmetic.ts';
import { Body, gapTo, timeToHit } from '../kernels/contacts/surfaces.ts';
import type { Vector } from '../math/vector.ts';
import type { World } from '../runtime/world.ts';
import type { FullGroup } from '../scene/defaults.ts';
import { peakSize } from '../scene/spawning.ts';

export interface Goal {
  readonly position: Vector;
  /** Left out, it is `usualGoalRadius`. */
  readonly within?: number;
}

/** In pixels. */
const GOAL_RADIUS = 15;
/**
 * Solid agents cannot all stand on their goal. A huddle that they join from one side reaches out this many radii, times
 * the root of their number.
 */
const HUDDLE = 1.8;
/** Those who are spawned in so long count towards it. */
const HUDDLE_SECONDS = 30;
/** The line of sight is this share of the goal's radius wide, so that it cannot slip between two walls that meet. */
const SIGHT_WIDTH = 1e-6;

/** `groups` are those that head for the goal. */
export function usualGoalRadius(groups: readonly FullGroup[], scale: number): number {
  const agents = groups.reduce((total, group) => total + peakSize(group, HUDDLE_SECONDS), 0);
  const covered = groups.reduce(
    (total, group) => total + (group.solid ? peakSize(group, HUDDLE_SECONDS) * group.radius ** 2 : 0),
    0,
  );
  return Math.max(GOAL_RADIUS * scale, agents > 1 ? HUDDLE * Math.sqrt(covered) : 0);
}

/** An agent has reached a goal once it is within its radius, with nothing solid in between. */
export class GoalZone {
  private readonly world: World;
  private readonly radius: number;
  /** A ray from the goal. Its velocity is the offset to the agent that is being tested. */
  private readonly sight = new Body();
  /** The surfaces in the zone, but for those that the goal lies in or on. */
  private readonly barriers: number[] = [];

  constructor(world: World, { position, within }: Goal, groups: readonly FullGroup[]) {
    const { surfaces } = world.contacts.state;
    this.world = world;
    this.radius = within ?? usualGoalRadius(groups, world.scene.scale);
    [this.sight.x, this.sight.y] = position;
    this.sight.radius = this.radius * SIGHT_WIDTH;
    for (let surface = 0; surface < surfaces.search.size; surface++) {
      const gap = gapTo(surfaces, surface, this.sight, 0);
      if (gap > 0 && gap < this.radius) this.barriers.push(surface);
    }
  }

  /** By its closest approach over the whole of the last step, so that a fast agent cannot jump its goal. */
  isReachedBy(row: number): boolean {
    const { sight, world } = this;
    const { x, y, startX, startY } = world.tables.agents;
    const width = world.periods[0];
    const height = world.periods[1];
    const moveX = shortest(x[row]! - startX[row]!, width);
    const moveY = shortest(y[row]! - startY[row]!, height);
    const offsetX = shortest(sight.x - startX[row]!, width);
    const offsetY = shortest(sight.y - startY[row]!, height);
    const along = (offsetX * moveX + offsetY * moveY) / (moveX * moveX + moveY * moveY || 1);
    const share = Math.min(1, Math.max(0, along));
    sight.velocityX = moveX * share - offsetX;
    sight.velocityY = moveY * share - offsetY;
    if (Math.sqrt(sight.velocityX ** 2 + sight.velocityY ** 2) > this.radius) return false;
    return this.barriers.every((surface) => timeToHit(world.contacts.state.surfaces, surface, sight) > 1);
  }
}
