import type { World } from '../runtime/world.ts';
import { groupSize } from '../scene/defaults.ts';
import type { Goal } from './goal.ts';
import { GoalZone } from './goal.ts';
import { type Contact, MOST_CONTACTS, type Outcome } from './trail.ts';

export interface TrailPlan {
  readonly seconds: number;
  /** The places in the scene's list of the groups whose outcome is reported. */
  readonly groups: readonly number[];
  /** Their trails end here. */
  readonly goal?: Goal;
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
  private readonly goal?: GoalZone;
  private readonly contactsSeen: Float64Array;
  private readonly watched: number;

  private reached = 0;
  private watchedContacts = 0;

  constructor(world: World, plan: TrailPlan) {
    const { groups, stepsPerSecond } = world.scene;
    const wanted = new Set(plan.groups);
    const watched = groups.filter((_, group) => wanted.has(group));
    this.world = world;
    this.goal = plan.goal && new GoalZone(world, plan.goal, watched);
    this.isWatched = groups.map((_, group) => wanted.has(group));
    this.watched = watched.reduce((total, group) => total + groupSize(group), 0);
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
      if (isWatched && goal?.isReachedBy(row)) {
        this.arrivals[row] = world.steps;
        this.reached++;
      }
    }
  }
}
