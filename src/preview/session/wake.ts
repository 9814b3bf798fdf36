import type { Wrap } from '../../math/wrap.ts';
import type { LiveFrame } from '../../replay/live-run.ts';
import { NO_BEHAVIOUR } from '../../replay/observers/shades.ts';
import { MOST_TRAILS, POSE_SIZE } from '../../replay/poses.ts';
import type { Frames } from '../../replay/trail.ts';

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
  /** The time of each frame. */
  readonly times: number[] = [];
  shades?: Uint8Array;
  frames = 0;
  private keptAt = -Infinity;

  constructor(agents: number, wrap: Wrap) {
    this.agents = agents <= MOST_TRAILS ? agents : 0;
    this.wrap = wrap;
    this.capacity = Math.max(FEWEST_FRAMES, Math.min(MOST_FRAMES, Math.floor(MOST_FRAMES / agents ** SHORTENING)));
    this.poses = new Float32Array(this.capacity * this.agents * POSE_SIZE);
  }

  add({ poses, shades, time }: LiveFrame): void {
    const { agents } = this;
    const frameSize = agents * POSE_SIZE;
    if (time - this.keptAt >= SECONDS_PER_FRAME) {
      if (this.frames === this.capacity) {
        this.poses.copyWithin(0, frameSize);
        this.shades?.copyWithin(0, agents);
        this.times.shift();
      } else {
        this.frames++;
      }
      this.keptAt = time;
    }
    const newest = this.frames - 1;
    this.shades = shades && (this.shades ?? new Uint8Array(this.capacity * agents).fill(NO_BEHAVIOUR));
    if (shades) this.shades?.set(shades.subarray(0, agents), newest * agents);
    this.poses.set(poses.subarray(0, frameSize), newest * frameSize);
    this.times[newest] = time;
  }
}
