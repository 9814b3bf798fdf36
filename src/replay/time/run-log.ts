import type { LifeEvent } from '../../runtime/population/life.ts';
import { bytesOf } from '../../runtime/snapshot.ts';
import type { ProjectWorld } from '../project-world.ts';
import { type Contact, contactAt, MOST_CONTACTS, MOST_LIFE_EVENTS } from '../trail.ts';
import { type Checkpoint, checkpointOf, type Edit } from './script.ts';

/** How far back a live run can be gone over. */
export const KEPT_SECONDS = 120;
/** Between checkpoints, in seconds. */
const LONGEST_SPACING = 2;
const SHORTEST_SPACING = 0.5;
/** Going back replays from a checkpoint, so a crowd has them closer together. In agents times seconds. */
const MOST_REPLAYED = 3000;
const MOST_CHECKPOINT_BYTES = 48 * 1024 * 1024;
const MOST_EDITS = 2000;

/** The past of a run, in bounded memory: checkpoints, and what must be replayed between them. */
export class RunLog {
  edits: Edit[];
  contacts: Contact[] = [];
  /** The latest births and deaths. */
  lives: LifeEvent[] = [];
  /** The farthest step that has been worked out. */
  last: number;
  /** Each is from before its step's edit. */
  private checkpoints: Checkpoint[];
  /** In bytes. */
  private readonly sizes = new WeakMap<Checkpoint, number>();
  private readonly seconds: number;

  /** For a run of known length, the checkpoints are spread out so that all of it fits. */
  constructor(world: ProjectWorld, edits: readonly Edit[], seconds = 0) {
    const start = checkpointOf(world);
    this.edits = [...edits];
    this.last = world.steps;
    this.checkpoints = [start];
    this.seconds = seconds;
  }

  /** The earliest step that can be gone back to. */
  get first(): number {
    return this.checkpoints[0]!.steps;
  }

  checkpointFor(step: number): Checkpoint {
    return this.checkpoints.findLast(({ steps }) => steps <= step) ?? this.checkpoints[0]!;
  }

  editAt(step: number): Edit | undefined {
    const edit = this.edits.findLast((made) => made.step <= step);
    return edit?.step === step ? edit : undefined;
  }

  /** Takes in the step after `last`. `before` is each agent's count of contacts before it. */
  extend(world: ProjectWorld, before: Float64Array): void {
    const { contacts } = world.tables.agents;
    this.last = world.steps;
    if (world.steps - this.checkpoints.at(-1)!.steps >= this.spacingFor(world))
      this.checkpoints.push(checkpointOf(world));
    for (let row = 0; row < before.length; row++) {
      if (contacts[row] !== before[row]) this.contacts.push(contactAt(world, row));
    }
    if (this.contacts.length > 2 * MOST_CONTACTS) this.contacts = this.contacts.slice(-MOST_CONTACTS);
    for (const event of world.life.events) this.lives.push(event);
    if (this.lives.length > 2 * MOST_LIFE_EVENTS) this.lives = this.lives.slice(-MOST_LIFE_EVENTS);
  }

  /** Forgets what came after a step, for it is about to go another way. */
  cutAfter(step: number): void {
    if (step >= this.last) return;
    this.last = step;
    this.checkpoints = this.checkpoints.filter(({ steps }) => steps <= step);
    this.edits = this.edits.filter((edit) => edit.step <= step);
    this.contacts = this.contacts.filter((contact) => contact.step <= step);
    this.lives = this.lives.filter((event) => event.step <= step);
  }

  /** Forgets the oldest past, but never the checkpoint that this world's step needs. */
  trim({ steps, scene }: ProjectWorld): void {
    const oldestWanted = steps - KEPT_SECONDS * scene.stepsPerSecond;
    for (let next = this.checkpoints[1]; next && next.steps <= steps; next = this.checkpoints[1]) {
      const isFull = this.checkpoints.length > this.mostCheckpoints || this.edits.length > MOST_EDITS;
      if (!isFull && next.steps > oldestWanted) return;
      this.checkpoints.shift();
      this.edits = this.edits.filter(({ step }) => step >= this.first);
      this.contacts = this.contacts.filter(({ step }) => step > this.first);
      this.lives = this.lives.filter(({ step }) => step > this.first);
    }
  }

  /** How many would fit if all were like the newest. A crowd may grow, so this is not fixed. */
  private get mostCheckpoints(): number {
    const newest = this.checkpoints.at(-1)!;
    const bytes = this.sizes.get(newest) ?? bytesOf(newest);
    this.sizes.set(newest, bytes);
    return Math.max(2, Math.floor(MOST_CHECKPOINT_BYTES / bytes));
  }

  /** In steps. */
  private spacingFor({ tables, scene }: ProjectWorld): number {
    const wanted = Math.min(LONGEST_SPACING, MOST_REPLAYED / tables.agents.x.length);
    return Math.max(SHORTEST_SPACING, wanted, this.seconds / this.mostCheckpoints) * scene.stepsPerSecond;
  }
}
