// A world in a game's hands: its clock, its changing population, and its events.

import type { ProjectPlan } from '../compiler/plan-project.ts';
import { ContactEvents } from '../runtime/contacts/meetings.ts';
import { OwnPaths } from '../runtime/population/own-paths.ts';
import { Population } from '../runtime/population/population.ts';
import { restoreSnapshot, takeSnapshot } from '../runtime/snapshot.ts';
import type { World } from '../runtime/world.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { arraysOf, type GroupArrays, refresh } from './group-arrays.ts';
import type { ContactEvent, SimulationSnapshot } from './simulation.ts';

/** In seconds. After a long pause, as for a hidden tab, catching up would only make the next frame long too. */
const LONGEST_FRAME = 0.25;
/** In steps. Sixty sixtieths of a second must make sixty steps, however they round. */
const SLACK = 1e-9;

export class Game {
  readonly population: Population;
  readonly ownPaths: OwnPaths;
  readonly contacts = new ContactEvents();
  private readonly unsettled: World<ProjectPlan>;
  private readonly restorers = new WeakMap<SimulationSnapshot, () => void>();
  private readonly arrays = new Map<number, GroupArrays>();
  /** The table of agents that the arrays are views of. */
  private viewed: object | undefined;
  private restores = 0;
  /** How far the last step has run past the game's clock, in steps. */
  private lead = 0;

  constructor(world: World<ProjectPlan>) {
    this.unsettled = world;
    this.population = new Population(world);
    this.ownPaths = new OwnPaths(world, this.population);
  }

  /** With every change that was waiting made. */
  get world(): World<ProjectPlan> {
    this.population.applyChanges();
    this.ownPaths.applyChanges();
    return this.unsettled;
  }

  step(count: number): void {
    if (!Number.isSafeInteger(count) || count < 0)
      throw new ProjectError(`step takes a whole number of steps, not ${quote(count)}.`);
    this.requireFinite();
    this.lead = 0;
    this.run(count);
  }

  advance(seconds: number): number {
    if (!(Number.isFinite(seconds) && seconds >= 0))
      throw new ProjectError(`advance takes the frame's time in seconds, not ${quote(seconds)}.`);
    this.requireFinite();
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
    if (!this.arrays.has(group)) this.arrays.set(group, arraysOf(world, group));
    this.refreshArrays([group]);
    return this.arrays.get(group)!;
  }

  snapshot(): SimulationSnapshot {
    const { world, population, ownPaths, lead } = this;
    const { plan, drift, groupRows, tables, time } = world;
    const [state, serials, paths] = [takeSnapshot(world), [...population.serials], [...ownPaths.paths]];
    const [obstacles, restoreInput, { touching }] = [
      structuredClone(tables.obstacles),
      world.input.keep(),
      this.contacts,
    ];
    const snapshot = Object.freeze({ time });
    this.restorers.set(snapshot, () => {
      population.forgetChanges();
      population.serials = [...serials];
      Object.assign(ownPaths, { paths: new Map(paths), isStale: true });
      tables.obstacles = structuredClone(obstacles);
      this.contacts.touching = touching;
      world.rearrange(groupRows.map(({ first, end }) => Array.from({ length: end - first }, () => -1)));
      restoreSnapshot(world, plan, state);
      restoreInput();
      world.drift = drift;
      this.lead = lead;
    });
    return snapshot;
  }

  restore(snapshot: SimulationSnapshot): void {
    const restore = this.restorers.get(snapshot);
    if (!restore) throw new ProjectError('restore takes a snapshot that this same simulation gave.');
    restore();
    this.restores++;
    this.refreshArrays();
  }

  private refreshArrays(groups: Iterable<number> = this.arrays.keys()): void {
    const { world } = this;
    const hasMoved = this.viewed !== world.tables.agents;
    this.viewed = world.tables.agents;
    if (hasMoved) for (const [group, arrays] of this.arrays) Object.assign(arrays, arraysOf(world, group));
    for (const group of hasMoved ? this.arrays.keys() : groups)
      refresh(world, group, this.arrays.get(group)!, this.lead);
  }

  /** A game may write into the arrays, and one NaN there would spread through a whole flock. */
  private requireFinite(): void {
    const { tables, groupRows } = this.world;
    const { x, y, velocityX, velocityY, headingX, headingY } = tables.agents;
    for (const group of this.arrays.keys()) {
      const { id, first, end } = groupRows[group]!;
      for (let row = first; row < end; row++) {
        if (Number.isFinite(x[row]! + y[row]! + velocityX[row]! + velocityY[row]! + headingX[row]! + headingY[row]!))
          continue;
        throw new ProjectError(`In the arrays of ${quote(id)}, a value at ${row - first} is not finite.`);
      }
    }
  }

  /** A listener that restores a snapshot ends it. What one throws is thrown again at the end, and costs nothing else. */
  private run(count: number): void {
    const { restores, contacts, population } = this;
    const isHeard = ({ agent }: ContactEvent): boolean => this.restores === restores && population.has(agent);
    const failures: unknown[] = [];
    const tell = (listener: (event: ContactEvent) => void, event: ContactEvent): void => {
      try {
        listener(event);
      } catch (failure) {
        if (failures.length === 0) failures.push(failure);
      }
    };
    // The game may have moved them.
    this.unsettled.searches.agentsMoved();
    for (let done = 0; done < count && this.restores === restores; done++) {
      if (contacts.listeners.size === 0) {
        this.world.step();
        continue;
      }
      for (const event of contacts.during(this.world, population))
        for (const listener of [...contacts.listeners]) if (isHeard(event)) tell(listener, event);
    }
    this.refreshArrays();
    if (failures.length > 0) throw failures[0];
  }
}
