import { groupSize } from '../graph/defaults.ts';
import type { Vector } from '../graph/project.ts';
import { shortest } from '../runtime/grid.ts';
import type { World } from '../runtime/world.ts';
import { type GuideRing, guideRings } from './guides.ts';
import { notePeakForces, POSE_SIZE, type Sample, sampleAgents, writePose } from './poses.ts';
import type { Trail } from './trail.ts';

export interface TrailPlan {
  readonly seconds: number;
  /** The place in the scene's list of the group whose outcome is reported, with the others that have its brain. */
  readonly group: number;
  /** Their trails end here. */
  readonly goal?: Vector;
}

/** An agent has reached its goal within this many pixels. */
export const GOAL_RADIUS = 15;
/**
 * Solid agents cannot all stand on their goal. A huddle that they join from one side reaches out this many radii, times
 * the root of their number.
 */
const HUDDLE = 1.8;
export const MOST_TRAILS = 500;
/** Past this many poses, frames are spaced more than a step apart. */
const MOST_POSES = 150_000;
const MOST_CONTACT_POINTS = 2_000;

/** Runs a world from its start and keeps what is needed to draw the run, in bounded memory. */
export class TrailRecorder {
  private readonly world: World;
  private readonly plan: TrailPlan;
  private readonly sample: Sample;
  private readonly lastStep: number;
  private readonly stepsPerFrame: number;
  private readonly poses: Float32Array;
  /** The present pose of each sampled agent, or the one in which it arrived. */
  private readonly latest: Float32Array;
  private readonly arrived: Uint8Array;
  private readonly contactsSeen: Float64Array;
  private readonly contactPoints: number[] = [];
  private readonly peakForces: number[] = [];
  private readonly guides: GuideRing[][] = [];
  private readonly isWatched: readonly boolean[];
  private readonly watched: number;
  private readonly goalRadius: number;
  private frames = 0;
  private reached = 0;
  private contacts = 0;

  constructor(world: World, plan: TrailPlan) {
    this.world = world;
    this.plan = plan;
    this.sample = sampleAgents(world, MOST_TRAILS);
    const sampled = this.sample.rows.length;
    const { groups, scale } = world.scene;
    this.isWatched = groups.map(({ brain }) => brain === groups[plan.group]?.brain);
    const watched = groups.filter((_, group) => this.isWatched[group]);
    const covered = watched.reduce(
      (total, group) => total + (group.solid ? groupSize(group) * group.radius ** 2 : 0),
      0,
    );
    this.watched = watched.reduce((total, group) => total + groupSize(group), 0);
    this.goalRadius = Math.max(GOAL_RADIUS * scale, this.watched > 1 ? HUDDLE * Math.sqrt(covered) : 0);
    this.lastStep = Math.round(plan.seconds * world.scene.stepsPerSecond);
    this.stepsPerFrame = Math.max(1, Math.ceil((this.lastStep * Math.max(1, sampled)) / MOST_POSES));
    this.latest = new Float32Array(sampled * POSE_SIZE);
    this.poses = new Float32Array((Math.ceil(this.lastStep / this.stepsPerFrame) + 1) * this.latest.length);
    this.arrived = new Uint8Array(world.tables.agents.x.length);
    this.contactsSeen = new Float64Array(this.arrived.length);
    this.notePoses();
    this.keepFrame();
  }

  get finished(): boolean {
    return this.world.steps >= this.lastStep || (this.reached > 0 && this.reached === this.watched);
  }

  step(): void {
    this.world.step();
    notePeakForces(this.world, this.peakForces);
    this.notePoses();
    this.noteContactsAndArrivals();
    if (this.world.steps % this.stepsPerFrame === 0 || this.finished) this.keepFrame();
  }

  /** The run so far. */
  trail(): Trail {
    const { world, sample, plan } = this;
    return {
      poses: this.poses.slice(0, this.frames * this.latest.length),
      agents: sample.rows.length,
      frames: this.frames,
      wrap: world.wrap,
      obstacles: sample.obstacles,
      groupSizes: sample.groupSizes,
      secondsPerFrame: this.stepsPerFrame / world.scene.stepsPerSecond,
      guides: [...this.guides],
      contactPoints: [...this.contactPoints],
      peakForces: [...this.peakForces],
      outcome: {
        agents: this.watched,
        contacts: this.contacts,
        reached: plan.goal && this.reached,
        seconds: world.time,
      },
      finished: this.finished,
    };
  }

  private notePoses(): void {
    for (const [index, row] of this.sample.rows.entries()) {
      if (!this.arrived[row]) writePose(this.world, row, this.latest, index * POSE_SIZE);
    }
  }

  private keepFrame(): void {
    this.poses.set(this.latest, this.frames++ * this.latest.length);
    this.guides.push(guideRings(this.world));
  }

  private noteContactsAndArrivals(): void {
    const { agents } = this.world.tables;
    const { goal } = this.plan;
    for (let row = 0; row < agents.x.length; row++) {
      if (this.arrived[row]) continue;
      const isWatched = this.isWatched[agents.group[row]!];
      const fresh = agents.contacts[row]! - this.contactsSeen[row]!;
      this.contactsSeen[row] = agents.contacts[row]!;
      if (isWatched) this.contacts += fresh;
      if (fresh > 0 && this.contactPoints.length < 2 * MOST_CONTACT_POINTS) {
        this.contactPoints.push(agents.x[row]!, agents.y[row]!);
      }
      if (isWatched && goal && this.closestApproach(row, goal) < this.goalRadius) {
        this.arrived[row] = 1;
        this.reached++;
      }
    }
  }

  /** Over the whole of the last step, so that a fast agent cannot jump its goal. */
  private closestApproach(row: number, [goalX, goalY]: Vector): number {
    const { agents } = this.world.tables;
    const [width, height] = this.world.wrap ?? [0, 0];
    const moveX = shortest(agents.x[row]! - agents.startX[row]!, width);
    const moveY = shortest(agents.y[row]! - agents.startY[row]!, height);
    const offsetX = shortest(goalX - agents.startX[row]!, width);
    const offsetY = shortest(goalY - agents.startY[row]!, height);
    const along = (offsetX * moveX + offsetY * moveY) / (moveX * moveX + moveY * moveY || 1);
    const share = Math.min(1, Math.max(0, along));
    return Math.sqrt((offsetX - moveX * share) ** 2 + (offsetY - moveY * share) ** 2);
  }
}

export function recordTrail(world: World, plan: TrailPlan): Trail {
  const recorder = new TrailRecorder(world, plan);
  while (!recorder.finished) recorder.step();
  return recorder.trail();
}
