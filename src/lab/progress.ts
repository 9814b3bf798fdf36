import { groupSize } from '../graph/defaults.ts';
import type { Vector } from '../graph/project.ts';
import { GOAL_RADIUS } from '../graph/trials.ts';
import { shortest } from '../runtime/grid.ts';
import type { World } from '../runtime/world.ts';
import { type Contact, MOST_CONTACTS, type Outcome } from './trail.ts';

export interface TrailPlan {
  readonly seconds: number;
  /** The place in the scene's list of the group whose outcome is reported, with the others that have its brain. */
  readonly group: number;
  /** Their trails end here. */
  readonly goal?: Vector;
}

/**
 * Solid agents cannot all stand on their goal. A huddle that they join from one side reaches out this many radii, times
 * the root of their number.
 */
const HUDDLE = 1.8;

/** Over the whole of the last step, so that a fast agent cannot jump its goal. */
export function closestApproach({ tables: { agents }, wrap }: World, row: number, goal: Vector): number {
  const width = wrap?.[0] ?? 0;
  const height = wrap?.[1] ?? 0;
  const moveX = shortest(agents.x[row]! - agents.startX[row]!, width);
  const moveY = shortest(agents.y[row]! - agents.startY[row]!, height);
  const offsetX = shortest(goal[0] - agents.startX[row]!, width);
  const offsetY = shortest(goal[1] - agents.startY[row]!, height);
  const along = (offsetX * moveX + offsetY * moveY) / (moveX * moveX + moveY * moveY || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.sqrt((offsetX - moveX * share) ** 2 + (offsetY - moveY * share) ** 2);
}

/** Follows a run against its plan: who has arrived, and what they touched on the way. */
export class Progress {
  readonly lastStep: number;
  /** For each agent, the step after which it had reached the goal, or zero. */
  readonly arrivals: Float64Array;
  /** The first of them, by anyone. */
  readonly contacts: Contact[] = [];
  /** For each group. */
  readonly isWatched: readonly boolean[];
  private readonly world: World;
  private readonly goal?: Vector;
  private readonly contactsSeen: Float64Array;
  private readonly watched: number;
  private readonly goalRadius: number;
  private reached = 0;
  private watchedContacts = 0;

  constructor(world: World, plan: TrailPlan) {
    const { groups, scale, stepsPerSecond } = world.scene;
    this.world = world;
    this.goal = plan.goal;
    this.isWatched = groups.map(({ brain }) => brain === groups[plan.group]?.brain);
    const watched = groups.filter((_, group) => this.isWatched[group]);
    const covered = watched.reduce(
      (total, group) => total + (group.solid ? groupSize(group) * group.radius ** 2 : 0),
      0,
    );
    this.watched = watched.reduce((total, group) => total + groupSize(group), 0);
    this.goalRadius = Math.max(GOAL_RADIUS * scale, this.watched > 1 ? HUDDLE * Math.sqrt(covered) : 0);
    this.lastStep = Math.round(plan.seconds * stepsPerSecond);
    this.arrivals = new Float64Array(world.tables.agents.x.length);
    this.contactsSeen = new Float64Array(this.arrivals.length);
  }

  get finished(): boolean {
    return this.world.steps >= this.lastStep || (this.reached > 0 && this.reached === this.watched);
  }

  get outcome(): Outcome {
    const { watched, watchedContacts, goal, reached, world } = this;
    return { agents: watched, contacts: watchedContacts, reached: goal && reached, seconds: world.time };
  }

  /** Call after each step. */
  note(): void {
    const { goal, world } = this;
    const { agents } = world.tables;
    for (let row = 0; row < agents.x.length; row++) {
      if (this.arrivals[row]) continue;
      const isWatched = this.isWatched[agents.group[row]!];
      const fresh = agents.contacts[row]! - this.contactsSeen[row]!;
      this.contactsSeen[row] = agents.contacts[row]!;
      if (isWatched) this.watchedContacts += fresh;
      if (fresh > 0 && this.contacts.length < MOST_CONTACTS) {
        this.contacts.push({ step: world.steps, row, x: agents.x[row]!, y: agents.y[row]! });
      }
      if (isWatched && goal && closestApproach(world, row, goal) < this.goalRadius) {
        this.arrivals[row] = world.steps;
        this.reached++;
      }
    }
  }
}
