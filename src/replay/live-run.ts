import type { Project } from '../graph/model/project.ts';
import { shortest } from '../kernels/arithmetic.ts';
import type { Vector } from '../math/vector.ts';
import type { LifeEvent, Tally } from '../runtime/population/life.ts';
import type { RecordedInput, UserInput } from '../runtime/user-input.ts';
import { OldestAgents } from './drawn-agents.ts';
import { ForceLimitCount } from './force-limit.ts';
import { approachThinks, type Viewing } from './observers/agent-observer.ts';
import { glowsOf } from './observers/glows.ts';
import type { GroupGuide } from './observers/guides.ts';
import { Observers } from './observers/observers.ts';
import { POSE_SIZE, type Posed, writePose } from './poses.ts';
import type { ProjectWorld } from './project-world.ts';
import { Backfill } from './time/backfill.ts';
import { KEPT_SECONDS } from './time/run-log.ts';
import type { Timeline } from './time/timeline.ts';

/** One moment of a live run. */
export interface LiveFrame extends Posed {
  readonly time: number;
  /** Of a crowd, not all have poses. */
  readonly agentCount: number;
  readonly shades?: Uint8Array;
  readonly glows?: Uint32Array;
  readonly guides: readonly GroupGuide[];
  readonly targets: readonly Vector[];
  /** Of the agents that are there now. */
  readonly contacts: number;
  /** For each group. */
  readonly tallies: readonly Tally[];
  /** The births and deaths of the last `MARKED_SECONDS`. */
  readonly lives: readonly LifeEvent[];
  /** For each group, the share of its steps in the last few seconds at which it asked for its max force. */
  readonly sharesAtMaxForce: readonly (number | undefined)[];
}

const MOST_DRAWN = 20_000;
export const MARKED_SECONDS = 2;
const MOST_MARKED = 200;
const FORCE_COUNT_SECONDS = 3;
const FORECAST_SECONDS = 5;

/** Runs a world against the clock: fixed steps, and poses in between them, so that any frame rate looks smooth. */
export class LiveRun {
  readonly timeline: Timeline;
  readonly world: ProjectWorld;
  observers: Observers;
  /** The step that play has reached. What the log holds beyond it is a forecast. */
  played = 0;
  /** The keys that the player is holding now. They take over where the recorded past ends. */
  private heldKeys: Vector = [0, 0];
  private readonly drawn: OldestAgents;
  private viewing: Viewing = {};
  private backfill?: Backfill;
  /** In steps. The world is up to one step ahead of it, or on its way to it after a jump. */
  private clock = 0;
  private isJumping = false;
  private forceLimits = new ForceLimitCount();
  private earlierForceLimits = new ForceLimitCount();

  constructor(timeline: Timeline) {
    this.timeline = timeline;
    this.world = timeline.world;
    this.drawn = new OldestAgents(this.world.population, MOST_DRAWN);
    this.observers = this.freshObservers();
  }

  view(viewing: Viewing): void {
    // With the timeline closed, nothing would say that an older brain is being replayed.
    if (!viewing.agent) this.timeline.takeNewest();
    this.played = Math.min(this.played, this.timeline.log.last);
    this.viewing = viewing;
    this.observers = this.freshObservers();
    this.backfill = undefined;
    if (!this.isJumping) this.jumpTo(this.world.steps);
  }

  /** False if the project needs a restart. */
  edit(project: Project): boolean {
    const isTaken = this.timeline.edit(project);
    this.discardFuture();
    return isTaken;
  }

  /** A pointer that merely passes over the preview does not take over from a recording, nor does letting go of the keys. */
  input({ keys, ...places }: UserInput): void {
    const isPressed = keys?.some((part) => part !== 0);
    const { world } = this;
    this.heldKeys = keys ?? this.heldKeys;
    this.catchUpWithKeys();
    if (isPressed || places.click || places.doors || places.triggers || places.place)
      this.takeOver({ ...places, ...(isPressed && { keys }) });
    else if (places.pointer && !world.input.goesPast(world.steps)) this.takeOver(places);
  }

  /** All the input, with the keys let go where play ended, so that a replay that runs on does not hold them. */
  recording(): RecordedInput[] {
    const recorded = this.world.input.recording();
    const isHeld = recorded.findLast(({ keys }) => keys)?.keys?.some((part) => part !== 0);
    const step = Math.max(this.played, (recorded.at(-1)?.step ?? 0) + 1);
    return isHeld ? [...recorded, { step, keys: [0, 0] }] : recorded;
  }

  /** `land` then does the work. */
  jumpTo(step: number): void {
    this.clock = Math.max(step, this.timeline.log.first);
    this.isJumping = true;
    approachThinks(this.timeline, this.clock);
    // Its last think was at another time.
    if (this.observers.agent) this.observers.agent.thought = undefined;
  }

  /** Works on a jump, and says whether it is over. */
  land(hasTime: () => boolean): boolean {
    while (this.isJumping && this.world.steps < this.clock) {
      this.step();
      if (!hasTime()) break;
    }
    this.isJumping &&= this.world.steps < this.clock;
    return !this.isJumping;
  }

  /** Moves the clock on. Once `hasTime` says no, the steps still due are dropped, so a slow machine never piles up. */
  advance(seconds: number, hasTime: () => boolean): void {
    const { world } = this;
    const due = seconds * world.scene.stepsPerSecond;
    this.clock += due;
    while (world.steps < this.clock) {
      this.catchUpWithKeys();
      this.step();
      this.played = Math.max(this.played, world.steps);
      this.trim();
      if (!hasTime()) this.clock = Math.min(this.clock, world.steps);
    }
    if (due > 0) this.backfill = undefined;
  }

  /** For a pause: works out the watched agent's near future and its past. Says whether all of that is known. */
  explore(hasTime: () => boolean): boolean {
    const { journal } = this.observers;
    if (!journal) return true;
    this.clock = this.world.steps;
    this.backfill ??= new Backfill(this.timeline, journal, this.viewing.colouring);
    const { world, log } = this.timeline;
    const horizon = Math.min(world.steps, this.played) + Math.round(FORECAST_SECONDS * world.scene.stepsPerSecond);
    this.trim();
    return this.backfill.work(
      [
        [world.steps, horizon],
        [log.first, log.last],
      ],
      hasTime,
    );
  }

  frame(): LiveFrame {
    const { world, observers } = this;
    const { rows, groupSizes } = this.drawn;
    const { agents, targets } = world.tables;
    const [width, height] = world.periods;
    const ahead = Math.max(0, world.steps - this.clock);
    const poses = new Float32Array(rows.length * POSE_SIZE);
    for (const [index, row] of rows.entries()) {
      const at = index * POSE_SIZE;
      writePose(world, row, poses, at);
      poses[at]! -= shortest(agents.x[row]! - agents.startX[row]!, width) * ahead;
      poses[at + 1]! -= shortest(agents.y[row]! - agents.startY[row]!, height) * ahead;
    }
    observers.note();
    return {
      time: (world.steps - ahead) / world.scene.stepsPerSecond,
      poses,
      groupSizes,
      serials: Float64Array.from(rows, (row) => agents.serial[row]!),
      agentCount: agents.x.length,
      tallies: world.life.tallies,
      lives: this.recentLives(),
      shades: observers.shades?.slice(),
      glows: glowsOf(world, rows),
      guides: observers.guides.guides(),
      targets: Array.from(targets.x, (x, row) => [x, targets.y[row]!]),
      contacts: agents.contacts.reduce((total, count) => total + count, world.life.pastContacts[0]!),
      sharesAtMaxForce: this.forceLimits.shares(this.world, this.earlierForceLimits),
    };
  }

  private recentLives(): LifeEvent[] {
    const { steps, scene } = this.world;
    const { lives } = this.timeline.log;
    const end = lives.findLastIndex(({ step }) => step <= steps) + 1;
    const since = steps - MARKED_SECONDS * scene.stepsPerSecond;
    return lives.slice(Math.max(0, end - MOST_MARKED), end).filter(({ step }) => step > since);
  }

  private takeOver(input: UserInput): void {
    this.timeline.input(input);
    this.discardFuture();
  }

  private catchUpWithKeys(): void {
    const { world, heldKeys } = this;
    const { keysX, keysY } = world.tables.scene;
    const isPastRecording = world.steps >= this.played && !world.input.goesPast(world.steps - 1);
    if (isPastRecording && (keysX[0] !== heldKeys[0] || keysY[0] !== heldKeys[1])) this.takeOver({ keys: heldKeys });
  }

  private freshObservers(): Observers {
    return new Observers(this.world, this.drawn, this.viewing, KEPT_SECONDS * this.world.scene.stepsPerSecond);
  }

  private trim(): void {
    const { log } = this.timeline;
    const { first } = log;
    log.trim(this.world);
    if (log.first > first) this.observers.journal?.keepOnly(log.first, log.last);
  }

  private discardFuture(): void {
    this.played = this.world.steps;
    this.backfill = undefined;
    this.observers.journal?.keepOnly(0, this.world.steps);
  }

  private step(): void {
    const { world } = this;
    this.observers.note();
    this.timeline.step();
    const stepsPerCount = Math.ceil(FORCE_COUNT_SECONDS * world.scene.stepsPerSecond);
    if (world.steps % stepsPerCount === 0)
      [this.earlierForceLimits, this.forceLimits] = [this.forceLimits, new ForceLimitCount()];
    this.forceLimits.note(world);
  }
}
