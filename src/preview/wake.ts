import { POSE_SIZE } from '../lab/poses.ts';
import type { Frames } from '../lab/trail.ts';
import { MOST_TRAILS } from '../lab/trail-recorder.ts';
import type { Wrap } from '../runtime/grid.ts';

const SECONDS_PER_FRAME = 1 / 20;
/** A lone agent leaves a long trail, and a crowd short ones. */
const SHORTENING = 0.75;
const MOST_FRAMES = 300;
const FEWEST_FRAMES = 10;

/** The last moments of a live run, for trails that fade. Its newest frame is always the present. */
export class Wake implements Frames {
  readonly poses: Float32Array;
  readonly agents: number;
  readonly wrap: Wrap;
  readonly capacity: number;
  frames = 0;
  private keptAt = -Infinity;

  constructor(agents: number, wrap: Wrap) {
    this.agents = agents <= MOST_TRAILS ? agents : 0;
    this.wrap = wrap;
    this.capacity = Math.max(FEWEST_FRAMES, Math.min(MOST_FRAMES, Math.floor(MOST_FRAMES / agents ** SHORTENING)));
    this.poses = new Float32Array(this.capacity * this.agents * POSE_SIZE);
  }

  add(poses: Float32Array, time: number): void {
    const frameSize = this.agents * POSE_SIZE;
    if (time - this.keptAt >= SECONDS_PER_FRAME) {
      if (this.frames === this.capacity) this.poses.copyWithin(0, frameSize);
      else this.frames++;
      this.keptAt = time;
    }
    this.poses.set(poses.subarray(0, frameSize), (this.frames - 1) * frameSize);
  }
}
