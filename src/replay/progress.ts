import { totalOf } from '../runtime/population/life.ts';
import type { AgentColumn } from '../runtime/population/population.ts';
import type { World } from '../runtime/world.ts';
import type { FullGroup } from '../scene/defaults.ts';
import { isWaveDue } from '../scene/spawning.ts';
import { type Goal, GoalZone } from './goal.ts';
import { type Contact, contactAt, MOST_CONTACTS, type Outcome } from './trail.ts';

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

  /** The first `MOST_CONTACTS` of the run, of any group. */
  readonly contacts: Contact[] = [];
  /** For each group. */
  readonly isWatched: readonly boolean[];
  private readonly world: World;
  private readonly goal?: GoalZone;
  private readonly arrivals: AgentColumn;
  private readonly contactsSeen: AgentColumn;
  private readonly watchedGroups: readonly FullGroup[];
  /** How many agents the watched groups have had. */
  private watched: number;
  private reached = 0;
  private watchedContacts = 0;

  constructor(world: World, plan: TrailPlan) {
    const { groups, stepsPerSecond } = world.scene;
    const wanted = new Set(plan.groups);
    const watched = groups.filter((_, group) => wanted.has(group));
    this.world = world;
    this.goal = plan.goal && new GoalZone(world, plan.goal, watched);
    this.isWatched = groups.map((_, group) => wanted.has(group));
    this.watchedGroups = watched;
    this.watched = [...wanted].reduce((total, group) => total + world.population.sizeOf(group), 0);
    this.lastStep = Math.round(plan.seconds * stepsPerSecond);
    this.arrivals = world.population.column();
    this.contactsSeen = world.population.column();
  }

  get finished(): boolean {
    const { steps, time, scene } = this.world;
    const haveAllReached = this.reached > 0 && this.reached === this.watched;
    return (
      steps >= this.lastStep ||
      (haveAllReached && !isWaveDue(this.watchedGroups, time, this.lastStep / scene.stepsPerSecond))
    );
  }

  get outcome(): Outcome {
    const { watched, watchedContacts, goal, reached, world } = this;
    const tally = totalOf(world.life.tallies.filter((_, group) => this.isWatched[group]));
    return { agents: watched, contacts: watchedContacts, reached: goal && reached, seconds: world.time, tally };
  }

  /** The step after which the agent in a row had reached the goal, or zero. */
  arrivalAt(row: number): number {
    return this.arrivals.values[row] ?? 0;
  }

  /** Call after each step. */
  note(): void {
    const { goal, world } = this;
    const { agents } = world.tables;
    const [arrivals, contactsSeen] = [this.arrivals.values, this.contactsSeen.values];
    for (const { type, agent } of world.life.events)
      if (type === 'spawned' && this.isWatched[agent.group]) this.watched++;
    for (let row = 0; row < agents.x.length; row++) {
      if (arrivals[row]) continue;
      const isWatched = this.isWatched[agents.group[row]!];
      const fresh = agents.contacts[row]! - contactsSeen[row]!;
      contactsSeen[row] = agents.contacts[row]!;
      if (isWatched) this.watchedContacts += fresh;
      if (fresh > 0 && this.contacts.length < MOST_CONTACTS) this.contacts.push(contactAt(world, row));
      if (isWatched && goal?.isReachedBy(row)) {
        arrivals[row] = world.steps;
        this.reached++;
      }
    }
  }
}
