// A world in a game's hands: its clock, the arrays that it keeps, and its listeners.

import type { ProjectPlan } from '../compiler/plan-project.ts';
import type { Vector } from '../math/vector.ts';
import type { Handle } from '../runtime/population/population.ts';
import { restoreSnapshot, type Snapshot, takeSnapshot } from '../runtime/snapshot.ts';
import type { World } from '../runtime/world.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { checkedCorners } from './arguments.ts';
import { type AgentEvent, eventsOf } from './events.ts';
import { arraysOf, type GroupArrays, refresh, VIEWED_COLUMNS } from './group-arrays.ts';
import type { ContactEvent, Simulation, SimulationSnapshot } from './simulation.ts';

/** In seconds. After a long pause, as for a hidden tab, catching up would only make the next frame long too. */
const LONGEST_FRAME = 0.25;
/** In steps. Sixty sixtieths of a second must make sixty steps, however they round. */
const SLACK = 1e-9;

/** What a game's snapshot stands for. */
interface SavedGame {
  readonly state: Snapshot;
  readonly plan: ProjectPlan;
  readonly restoreInput: () => void;
  readonly lead: number;
}

type Question<Answer> = (agent: Handle, from: Vector, to: Vector) => Answer;
type Listeners<Event> = Set<(event: Event) => void>;

export class Game {
  readonly contactListeners: Listeners<ContactEvent> = new Set();
  readonly eventListeners: Listeners<AgentEvent> = new Set();
  private readonly world: World<ProjectPlan>;
  private readonly savedGames = new WeakMap<SimulationSnapshot, SavedGame>();
  private readonly arrays = new Map<number, GroupArrays>();
  /** The version of the population that the arrays are views of. */
  private viewed = 0;
  private restores = 0;
  /** How far the last step has run past the game's clock, in steps. */
  private lead = 0;
  /** Whether the game's ray cast or route finder is running, which is in the middle of a step. */
  private isAsking = false;
  /** The first thing that the game's own code has thrown in this call, if any. It is thrown again at the end. */
  private thrown: unknown[] = [];

  constructor(world: World<ProjectPlan>) {
    this.world = world;
  }

  step(count: number): void {
    if (!Number.isSafeInteger(count) || count < 0)
      throw new ProjectError(`step takes a whole number of steps, not ${quote(count)}.`);
    this.requireFinite();
    this.lead = 0;
    this.rethrowingAfter(() => this.run(count));
  }

  advance(seconds: number): number {
    if (!(Number.isFinite(seconds) && seconds >= 0))
      throw new ProjectError(`advance takes the frame's time in seconds, not ${quote(seconds)}.`);
    this.requireFinite();
    const due = Math.min(seconds, LONGEST_FRAME) * this.world.scene.stepsPerSecond - this.lead;
    const count = Math.max(0, Math.ceil(due - SLACK));
    this.lead = count - due;
    this.rethrowingAfter(() => this.run(count));
    return count;
  }

  steer(seconds: number): void {
    if (!(Number.isFinite(seconds) && seconds > 0))
      throw new ProjectError(`steer takes the length of a step in seconds, not ${quote(seconds)}.`);
    this.requireFinite();
    this.lead = 0;
    this.rethrowingAfter(() => {
      this.world.steer(seconds);
      this.tell([], this.restores);
    });
  }

  /** If it throws, the target counts as hidden. */
  setLineOfSight(canSee: Parameters<Simulation['setLineOfSight']>[0]): void {
    const { answers } = this.world;
    answers.canSee = canSee ? (row, x, y) => Boolean(this.ask(canSee, row, [x, y])) : undefined;
  }

  /** If it throws, or gives anything but points, there is no way. */
  setRouteFinder(findRoute: Parameters<Simulation['setRouteFinder']>[0]): void {
    const checked: Question<Vector[]> = (...args) => checkedCorners(findRoute?.(...args));
    this.world.answers.findRoute = findRoute ? (row, x, y) => this.ask(checked, row, [x, y]) ?? [] : undefined;
  }

  /** The group's arrays are brought up to date too, since the two are read side by side. */
  handlesOf(group: number): Handle[] {
    this.applyChangesMidFrame();
    const { population, groupRows } = this.world;
    const { first, end } = groupRows[group]!;
    return Array.from({ length: end - first }, (_, index) => population.handleAt(first + index));
  }

  arraysFor(group: number): GroupArrays {
    const { world } = this;
    this.applyChangesMidFrame();
    if (!this.arrays.has(group)) this.arrays.set(group, arraysOf(world, group));
    this.refreshArrays([group]);
    return this.arrays.get(group)!;
  }

  snapshot(): SimulationSnapshot {
    const { world, lead } = this;
    this.applyChangesMidFrame();
    const snapshot = Object.freeze({ time: world.time });
    this.savedGames.set(snapshot, {
      state: takeSnapshot(world),
      plan: world.plan,
      restoreInput: world.input.keep(),
      lead,
    });
    return snapshot;
  }

  restore(snapshot: SimulationSnapshot): void {
    const saved = this.savedGames.get(snapshot);
    if (!saved) throw new ProjectError('restore takes a snapshot that this same simulation gave.');
    this.requireBetweenSteps();
    restoreSnapshot(this.world, saved.plan, saved.state);
    saved.restoreInput();
    this.lead = saved.lead;
    this.restores++;
    this.refreshArrays();
  }

  /** Makes the adds and removes that are waiting, in the kept arrays too. */
  private applyChanges({ reusesMemory = true } = {}): void {
    const { world } = this;
    this.requireBetweenSteps();
    world.applyChanges();
    if (this.viewed === world.population.version) return;
    this.viewed = world.population.version;
    for (const [group, arrays] of this.arrays) {
      Object.assign(arrays, arraysOf(world, group, reusesMemory ? arrays : undefined));
      refresh(world, group, arrays, this.lead);
    }
  }

  /** A game may be part of the way through a loop over its arrays, so those are left as they are, and the rows move in copies. */
  private applyChangesMidFrame(): void {
    const { tables, population } = this.world;
    this.requireBetweenSteps();
    if (population.hasChangesWaiting && this.arrays.size > 0)
      for (const column of VIEWED_COLUMNS) tables.agents[column] = tables.agents[column].slice();
    this.applyChanges({ reusesMemory: false });
  }

  private refreshArrays(groups: Iterable<number> = this.arrays.keys()): void {
    const { world } = this;
    this.applyChanges();
    for (const group of groups) refresh(world, group, this.arrays.get(group)!, this.lead);
  }

  /** A game may write into the arrays, and one NaN there would spread through a whole flock. */
  private requireFinite(): void {
    this.applyChanges();
    const { tables, groupRows } = this.world;
    const { x, y, velocityX, velocityY, headingX, headingY, facingX, facingY } = tables.agents;
    for (const group of this.arrays.keys()) {
      const { id, first, end } = groupRows[group]!;
      for (let row = first; row < end; row++) {
        const motion = x[row]! + y[row]! + velocityX[row]! + velocityY[row]!;
        if (Number.isFinite(motion + headingX[row]! + headingY[row]! + facingX[row]! + facingY[row]!)) continue;
        throw new ProjectError(`In the arrays of ${quote(id)}, a value at ${row - first} is not finite.`);
      }
    }
  }

  private stepWithContacts(): ContactEvent[] {
    const { world } = this;
    const { x, y, group } = world.tables.agents;
    return world.contacts
      .meetingsDuring(() => world.stepInPlace())
      .map(({ row, otherRow }) => ({
        agent: world.population.handleAt(row),
        group: world.groupRows[group[row]!]!.id,
        position: [x[row]!, y[row]!],
        other: otherRow === undefined ? null : world.population.handleAt(otherRow),
      }));
  }

  /** A listener that restores a snapshot ends it. */
  private run(count: number): void {
    const { restores } = this;
    // The game may have moved them.
    this.world.searches.agentsMoved();
    for (let done = 0; done < count && this.restores === restores; done++) {
      // A listener may have added or removed agents.
      this.applyChanges();
      if (this.contactListeners.size > 0) {
        this.tell(this.stepWithContacts(), restores);
      } else {
        this.world.stepInPlace();
        if (this.eventListeners.size > 0) this.tell([], restores);
      }
    }
  }

  /** Tells the listeners of the step that has just ended, until one of them restores a snapshot. */
  private tell(contacts: readonly ContactEvent[], restores: number): void {
    const events = this.eventListeners.size > 0 ? eventsOf(this.world) : [];
    const tellOf = <Event extends { agent: Handle }>(
      event: Event,
      listeners: Listeners<Event>,
      isLast = false,
    ): void => {
      // A listener can count on the agent being there, unless the news is that it has gone.
      for (const listener of [...listeners])
        if (this.restores === restores && (isLast || this.world.population.has(event.agent)))
          this.attempt(() => listener(event));
    };
    for (const contact of contacts) tellOf(contact, this.contactListeners);
    for (const event of events) tellOf(event, this.eventListeners, event.type === 'left' || event.type === 'caught');
  }

  private ask<Answer>(question: Question<Answer>, row: number, to: Vector): Answer | undefined {
    const { population, tables } = this.world;
    this.isAsking = true;
    const answer = this.attempt(() =>
      question(population.handleAt(row), [tables.agents.x[row]!, tables.agents.y[row]!], to),
    );
    this.isAsking = false;
    return answer;
  }

  private attempt<Result>(gameCode: () => Result): Result | undefined {
    try {
      return gameCode();
    } catch (thrown) {
      if (this.thrown.length === 0) this.thrown.push(thrown);
      return undefined;
    }
  }

  /** What the game's own code throws in these steps costs nothing else. A listener may call for steps of its own. */
  private rethrowingAfter(steps: () => void): void {
    const outer = this.thrown;
    const thrown: unknown[] = [];
    this.thrown = thrown;
    try {
      steps();
    } finally {
      this.thrown = outer;
    }
    this.refreshArrays();
    if (thrown.length > 0) throw thrown[0];
  }

  requireBetweenSteps(): void {
    if (this.isAsking)
      throw new ProjectError(
        'A ray cast or a route finder runs in the middle of a step, so it may only read single agents.',
      );
  }
}
