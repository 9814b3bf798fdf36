import type { Wrap } from '../../math/wrap.ts';
import type { LiveFrame } from '../../replay/live-run.ts';
import { NO_BEHAVIOUR } from '../../replay/observers/shades.ts';
import { MOST_TRAILS, POSE_SIZE } from '../../replay/poses.ts';
import type { Tracks } from '../../replay/trail.ts';

const SECONDS_PER_FRAME = 1 / 20;
/** A lone agent leaves a long trail, and a crowd short ones. */
const SHORTENING = 0.75;
const MOST_FRAMES = 300;
const FEWEST_FRAMES = 10;

/** Calls `visit` for each pose of a frame. */
function forEachAgent(
  { groupSizes, serials }: LiveFrame,
  visit: (group: number, serial: number, pose: number) => void,
): void {
  let pose = 0;
  for (const [group, size] of groupSizes.entries())
    for (const end = pose + size; pose < end; pose++) visit(group, serials[pose]!, pose);
}

/** Gives a seat to every agent that is in any of the frames. */
function tracksOf(frames: readonly LiveFrame[], wrap: Wrap): Tracks {
  const seats = (frames[0]?.groupSizes ?? []).map(() => new Map<number, number>());
  for (const frame of frames) forEachAgent(frame, (group, serial) => seats[group]?.set(serial, 0));
  const serials = Float64Array.from(seats.flatMap((ofGroup) => [...ofGroup.keys()]));
  let agents = 0;
  for (const ofGroup of seats) for (const serial of ofGroup.keys()) ofGroup.set(serial, agents++);
  const poses = new Float32Array(frames.length * agents * POSE_SIZE).fill(Number.NaN);
  const shades = frames.at(-1)?.shades && new Uint8Array(frames.length * agents);
  for (const [index, frame] of frames.entries()) {
    forEachAgent(frame, (group, serial, pose) => {
      const at = index * agents + seats[group]!.get(serial)!;
      for (let part = 0; part < POSE_SIZE; part++) poses[at * POSE_SIZE + part] = frame.poses[pose * POSE_SIZE + part]!;
      if (shades) shades[at] = frame.shades?.[pose] ?? NO_BEHAVIOUR;
    });
  }
  const groupSizes = seats.map(({ size }) => size);
  return { poses, shades, agents, wrap, groupSizes, frames: frames.length, serials: frames.map(() => serials) };
}

/** The last moments of a live run, for trails that fade. Its newest frame is always the present. */
export class Wake {
  /** How many frames it keeps. */
  capacity = MOST_FRAMES;
  private readonly wrap: Wrap;
  private frames: LiveFrame[] = [];
  private keptAt = -Infinity;
  private known?: Tracks;

  constructor(wrap: Wrap) {
    this.wrap = wrap;
  }

  get tracks(): Tracks {
    this.known ??= tracksOf(this.frames, this.wrap);
    return this.known;
  }

  timeOf(frame: number): number | undefined {
    return this.frames[frame]?.time;
  }

  add(frame: LiveFrame): void {
    const agents = frame.serials.length;
    if (frame.time - this.keptAt >= SECONDS_PER_FRAME) this.keptAt = frame.time;
    else this.frames.pop();
    this.capacity = Math.max(FEWEST_FRAMES, Math.min(MOST_FRAMES, Math.floor(MOST_FRAMES / agents ** SHORTENING)));
    this.frames = agents > MOST_TRAILS ? [] : [...this.frames, frame].slice(-this.capacity);
    this.known = undefined;
  }
}
