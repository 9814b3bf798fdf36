import { dequal } from 'dequal';
import type { LifeEvent } from '../runtime/population/life.ts';
import { Seating } from './drawn-agents.ts';
import { ForceLimitCount } from './force-limit.ts';
import type { Viewing } from './observers/agent-observer.ts';
import { glowsOf } from './observers/glows.ts';
import type { GroupGuide } from './observers/guides.ts';
import { Observers } from './observers/observers.ts';
import { MOST_TRAILS, obstaclesOf, POSE_SIZE, writePose } from './poses.ts';
import { Progress, type TrailPlan } from './progress.ts';
import type { ProjectWorld } from './project-world.ts';
import { MOST_LIFE_EVENTS, type Trail } from './trail.ts';

/** A world, and whatever moves it on. */
export interface Run {
  readonly world: ProjectWorld;
  step(): void;
}

export function plainRun(world: ProjectWorld): Run {
  return { world, step: () => world.step() };
}

/** Past this many poses, frames are spaced more than a step apart. */
const MOST_POSES = 150_000;
/** Past this many, the guides of later frames are not kept. */
const MOST_GUIDES = 200_000;

/** Runs a world from its start and keeps what is needed to draw the run, in bounded memory. */
export class TrailRecorder {
  readonly progress: Progress;
  readonly observers: Observers;
  private readonly run: Run;
  private readonly seating: Seating;
  private readonly obstacles: Float64Array;
  private readonly stepsPerFrame: number;
  private readonly poses: Float32Array;
  private readonly shades?: Uint8Array;
  /** The present pose of each drawn agent, or the one in which it arrived or was last seen. */
  private readonly latest: Float32Array;
  private readonly forceLimits = new ForceLimitCount();
  private readonly guides: GroupGuide[][] = [];
  private readonly glows: (Uint32Array | undefined)[] = [];
  private readonly serials: Float64Array[] = [];
  private readonly lives: LifeEvent[] = [];
  private guidesKept = 0;
  private frames = 0;

  constructor(run: Run, plan: TrailPlan, viewing: Viewing = {}) {
    const { world } = run;
    this.run = run;
    this.seating = new Seating(world, plan.seconds, MOST_TRAILS);
    this.obstacles = obstaclesOf(world);
    this.progress = new Progress(world, plan);
    const { lastStep } = this.progress;
    const sampled = this.seating.serials.length;
    this.observers = new Observers(world, this.seating, viewing, lastStep);
    this.stepsPerFrame = Math.max(1, Math.ceil((lastStep * Math.max(1, sampled)) / MOST_POSES));
    const mostFrames = Math.ceil(lastStep / this.stepsPerFrame) + 1;
    this.latest = new Float32Array(sampled * POSE_SIZE).fill(Number.NaN);
    this.poses = new Float32Array(mostFrames * this.latest.length);
    this.shades = this.observers.shades && new Uint8Array(mostFrames * sampled);
    this.look();
    this.keepFrame();
  }

  get finished(): boolean {
    return this.progress.finished;
  }

  step(): void {
    const { world } = this.run;
    this.run.step();
    this.forceLimits.note(world);
    this.seating.followStep();
    this.noteLives();
    this.look();
    this.progress.note();
    if (world.steps % this.stepsPerFrame === 0 || this.finished) this.keepFrame();
  }

  /** The run so far. */
  trail(): Trail {
    const { seating, frames } = this;
    const { world } = this.run;
    const agents = seating.serials.length;
    return {
      poses: this.poses.slice(0, frames * this.latest.length),
      shades: this.shades?.slice(0, frames * agents),
      agents,
      frames,
      wrap: world.wrap,
      obstacles: this.obstacles,
      groupSizes: seating.groupSizes,
      serials: [...this.serials],
      everyone: seating.everyone,
      undrawn: seating.unseated,
      lives: [...this.lives],
      tallies: world.life.tallies,
      secondsPerFrame: this.stepsPerFrame / world.scene.stepsPerSecond,
      guides: [...this.guides],
      glows: [...this.glows],
      contacts: [...this.progress.contacts],
      sharesAtMaxForce: this.forceLimits.shares(world),
      outcome: this.progress.outcome,
      finished: this.finished,
    };
  }

  /** The trail of one that has gone runs on to the very place. */
  private noteLives(): void {
    for (const event of this.run.world.life.events) {
      const seat = this.seating.seatOf(event.agent);
      if (seat < 0) continue;
      this.latest.set(event.position, seat * POSE_SIZE);
      if (this.lives.length < MOST_LIFE_EVENTS) this.lives.push(event);
    }
  }

  private look(): void {
    const { progress, observers } = this;
    const { world } = this.run;
    for (const [index, row] of this.seating.rows.entries()) {
      if (row >= 0 && !progress.arrivalAt(row)) writePose(world, row, this.latest, index * POSE_SIZE);
    }
    const watched = observers.journal?.agent;
    observers.note(watched && !progress.arrivalAt(world.population.find(watched)));
  }

  private keepFrame(): void {
    const { guides, shades } = this.observers;
    if (shades) this.shades?.set(shades, this.frames * shades.length);
    this.poses.set(this.latest, this.frames++ * this.latest.length);
    const drawn = this.guidesKept < MOST_GUIDES ? guides.guides() : [];
    for (const { guide } of drawn) this.guidesKept += guide.kind === 'sensed' ? 1 + guide.x.size : 1;
    this.guides.push(drawn);
    const [glows, before] = [glowsOf(this.run.world, this.seating.rows), this.glows.at(-1)];
    // Most frames are as the last, and one array is far cheaper to keep and send than many.
    this.glows.push(before?.every((glow, index) => glow === glows?.[index]) ? before : glows);
    const [serials, seated] = [this.seating.serials, this.serials.at(-1)];
    this.serials.push(seated && dequal(seated, serials) ? seated : serials.slice());
    for (const seat of this.seating.endFrame()) this.latest.fill(Number.NaN, seat * POSE_SIZE, (seat + 1) * POSE_SIZE);
  }
}

export function recordTrail(world: ProjectWorld, plan: TrailPlan, viewing?: Viewing): Trail {
  const recorder = new TrailRecorder(plainRun(world), plan, viewing);
  while (!recorder.finished) recorder.step();
  return recorder.trail();
}
