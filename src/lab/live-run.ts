import type { Vector } from '../graph/project.ts';
import { shortest } from '../runtime/grid.ts';
import type { World } from '../runtime/world.ts';
import { type GuideRing, guideRings } from './guides.ts';
import { type Cast, notePeakForces, POSE_SIZE, type Sample, sampleAgents, writePose } from './poses.ts';

/** One moment of a live run. */
export interface LiveFrame {
  readonly time: number;
  readonly poses: Float32Array;
  readonly guides: readonly GuideRing[];
  readonly targets: readonly Vector[];
  readonly contacts: number;
  /** The share of real time at which it has lately run. */
  readonly pace: number;
  /** For each group, the strongest steering that it asked for in the last few seconds. */
  readonly peakForces: readonly number[];
}

export const MOST_DRAWN = 20_000;
const PEAK_SECONDS = 3;
const PACE_SECONDS = 1;

/** Runs a world against the clock: fixed steps, and poses in between them, so that any frame rate looks smooth. */
export class LiveRun {
  readonly world: World;
  private readonly sample: Sample;
  /** In steps. The world is up to one step ahead of it. */
  private clock = 0;
  private pace = 1;
  private peaks: number[] = [];
  private earlierPeaks: number[] = [];

  constructor(world: World) {
    this.world = world;
    this.sample = sampleAgents(world, MOST_DRAWN);
  }

  get cast(): Cast {
    return { obstacles: this.sample.obstacles, groupSizes: this.sample.groupSizes };
  }

  /** Moves the clock on. Once `hasTime` says no, the steps still due are dropped, so a slow machine never piles up. */
  advance(seconds: number, hasTime: () => boolean): void {
    const { world } = this;
    const stepsPerPeak = Math.ceil(PEAK_SECONDS * world.scene.stepsPerSecond);
    const before = this.clock;
    const due = seconds * world.scene.stepsPerSecond;
    this.clock += due;
    while (world.steps < this.clock) {
      world.step();
      if (world.steps % stepsPerPeak === 0) [this.earlierPeaks, this.peaks] = [this.peaks, []];
      notePeakForces(world, this.peaks);
      if (!hasTime()) this.clock = Math.min(this.clock, world.steps);
    }
    if (due > 0) this.pace += ((this.clock - before) / due - this.pace) * Math.min(1, seconds / PACE_SECONDS);
  }

  frame(): LiveFrame {
    const { world, sample } = this;
    const { agents, targets } = world.tables;
    const [width, height] = world.wrap ?? [0, 0];
    const ahead = world.steps - this.clock;
    const poses = new Float32Array(sample.rows.length * POSE_SIZE);
    for (const [index, row] of sample.rows.entries()) {
      const at = index * POSE_SIZE;
      writePose(world, row, poses, at);
      poses[at]! -= shortest(agents.x[row]! - agents.startX[row]!, width) * ahead;
      poses[at + 1]! -= shortest(agents.y[row]! - agents.startY[row]!, height) * ahead;
    }
    return {
      time: this.clock / world.scene.stepsPerSecond,
      poses,
      guides: guideRings(world),
      targets: Array.from(targets.x, (x, row) => [x, targets.y[row]!]),
      pace: this.pace,
      contacts: agents.contacts.reduce((total, count) => total + count, 0),
      peakForces: this.peaks.map((peak, group) => Math.max(peak, this.earlierPeaks[group] ?? 0)),
    };
  }
}
