// A world in a game's hands: its clock, its changing population, and its events.
import { ProjectError } from '../../graph/problem.ts';
import { quote } from '../../graph/wording.ts';
import type { ContactEvent, SimulationSnapshot } from '../simulation.ts';
import { restoreSnapshot, takeSnapshot } from '../snapshot.ts';
import type { World } from '../world.ts';
import { arraysOf, type GroupArrays, refresh } from './group-arrays.ts';
import { OwnPaths } from './own-paths.ts';
import { Population } from './population.ts';

/** In seconds. After a long pause, as for a hidden tab, catching up would only make the next frame long too. */
const LONGEST_FRAME = 0.25;
/** In steps. Sixty sixtieths of a second must make sixty steps, however they round. */
const SLACK = 1e-9;

export class Game {
  readonly population: Population;
  readonly ownPaths: OwnPaths;
  readonly listeners = new Set<(event: ContactEvent) => void>();
  private readonly unsettled: World;
  private readonly restorers = new WeakMap<SimulationSnapshot, () => void>();
  /** For the table of agents that they are views of. */
  private arrays = { of: {}, byGroup: new Map<number, GroupArrays>() };
  /** How far the last step has run past the game's clock, in steps. */
  private lead = 0;

  constructor(world: World) {
    this.unsettled = world;
    this.population = new Population(world);
    this.ownPaths = new OwnPaths(world, this.population);
  }

  /** With every change that was waiting made. */
  get world(): World {
    this.population.applyChanges();
    this.ownPaths.applyChanges();
    return this.unsettled;
  }

  step(count: number): void {
    if (!Number.isSafeInteger(count) || count < 0)
      throw new ProjectError(`step takes a whole number of steps, not ${quote(count)}.`);
    this.lead = 0;
    this.run(count);
  }

  advance(seconds: number): number {
    if (!(Number.isFinite(seconds) && seconds >= 0))
      throw new ProjectError(`advance takes the frame's time in seconds, not ${quote(seconds)}.`);
    const due = Math.min(seconds, LONGEST_FRAME) * this.unsettled.scene.stepsPerSecond - this.lead;
    const count = Math.max(0, Math.ceil(due - SLACK));
    this.lead = count - due;
    this.run(count);
    return count;
  }

  steer(seconds: number): void {
    if (!(Number.isFinite(seconds) && seconds > 0))
      throw new ProjectError(`steer takes the length of a step in seconds, not ${quote(seconds)}.`);
    this.requireFinite();
    this.world.steer(seconds);
    this.lead = 0;
    this.refreshArrays();
  }

  arraysFor(group: number): GroupArrays {
    const { world } = this;
    const known = this.currentArrays().get(group);
    const arrays = known ?? arraysOf(world, group);
    this.arrays.byGroup.set(group, arrays);
    refresh(world, group, arrays, this.lead);
    return arrays;
  }

  snapshot(): SimulationSnapshot {
    const { world, population, ownPaths, lead } = this;
    const { drift, groupRows, tables, time } = world;
    const [state, serials, paths] = [takeSnapshot(world), [...population.serials], [...ownPaths.paths]];
    const obstacles = structuredClone(tables.obstacles);
    const snapshot = Object.freeze({ time });
    this.restorers.set(snapshot, () => {
      population.forgetChanges();
      population.serials = [...serials];
      Object.assign(ownPaths, { paths: new Map(paths), isStale: true });
      tables.obstacles.x.set(obstacles.x);
      tables.obstacles.y.set(obstacles.y);
      world.rearrange(groupRows.map(({ first, end }) => Array.from({ length: end - first }, () => -1)));
      restoreSnapshot(world, state);
      world.drift = drift;
      this.lead = lead;
    });
    return snapshot;
  }

  restore(snapshot: SimulationSnapshot): void {
    const restore = this.restorers.get(snapshot);
    if (!restore) throw new ProjectError('restore takes a snapshot that this same simulation gave.');
    restore();
  }

  private currentArrays(): Map<number, GroupArrays> {
    const { agents } = this.unsettled.tables;
    if (this.arrays.of !== agents) this.arrays = { of: agents, byGroup: new Map() };
    return this.arrays.byGroup;
  }

  private refreshArrays(): void {
    for (const [group, arrays] of this.currentArrays()) refresh(this.unsettled, group, arrays, this.lead);
  }

  /** A game may write into the arrays, and one NaN there would spread through a whole flock. */
  private requireFinite(): void {
    const { world } = this;
    for (const [group, { x, y, velocityX, velocityY }] of this.currentArrays()) {
      const index = x.findIndex((_, at) => !Number.isFinite(x[at]! + y[at]! + velocityX[at]! + velocityY[at]!));
      if (index >= 0)
        throw new ProjectError(
          `In the arrays of ${quote(world.groupRows[group]!.id)}, the position or velocity at ${index} is not finite.`,
        );
    }
  }

  private run(count: number): void {
    this.requireFinite();
    // The game may have moved them.
    this.unsettled.searches.agentsMoved();
    for (let done = 0; done < count; done++) {
      const { world } = this;
      const before = this.listeners.size > 0 ? world.tables.agents.contacts.slice() : undefined;
      world.step();
      if (before) this.tell(before);
    }
    this.refreshArrays();
  }

  /** All are listed first, since a listener may add or remove agents. */
  private tell(before: Float64Array): void {
    const { x, y, contacts, jostled } = this.unsettled.tables.agents;
    const events: ContactEvent[] = [];
    for (let row = 0; row < before.length; row++) {
      if (contacts[row] === before[row]) continue;
      events.push({
        agent: this.population.handleAt(row),
        position: [x[row]!, y[row]!],
        with: jostled[row] ? 'agent' : 'scenery',
      });
    }
    for (const event of events)
      for (const listener of [...this.listeners]) if (this.population.has(event.agent)) listener(event);
  }
}
