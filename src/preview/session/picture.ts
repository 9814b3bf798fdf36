import { shortest } from '../../kernels/arithmetic.ts';
import type { LiveFrame } from '../../replay/live-run.ts';
import type { GroupGuide } from '../../replay/observers/guides.ts';
import { POSE_SIZE, type Posed } from '../../replay/poses.ts';
import type { Trail } from '../../replay/trail.ts';
import type { AgentId } from '../../runtime/population/population.ts';
import type { UserInput } from '../../runtime/user-input.ts';
import type { FullScene } from '../../scene/defaults.ts';
import type { Wake } from './wake.ts';

/** All that the stage draws. Until a run has begun it is the bare scene. */
export interface Picture {
  readonly scene: FullScene;
  /** x, y and the radius for each. */
  readonly obstacles: Float64Array;
  readonly trail?: Trail;
  readonly live?: {
    readonly frame: LiveFrame;
    readonly wake: Wake;
    /** What the player has placed, and no step has yet brought. */
    readonly placed: NonNullable<UserInput['place']>;
  };
}

/** It has poses only for the agents that are there. */
export interface Moment extends Posed {
  readonly guides: readonly GroupGuide[];
  readonly glows?: Uint32Array;
}

export function barePicture(scene: FullScene): Picture {
  const obstacles = Float64Array.from(scene.obstacles.flatMap(({ position, radius }) => [...position, radius]));
  return { scene, obstacles };
}

/** Whose the pose or the seat at a place in the list is. */
export function agentAt({ groupSizes, serials }: Omit<Posed, 'poses'>, index: number): AgentId {
  let [group, end] = [0, groupSizes[0]!];
  while (index >= end) end += groupSizes[++group]!;
  return { group, serial: serials[index]! };
}

/** A time between two frames of a trail. It has the agents of the earlier frame. */
export function momentOfTrail(trail: Trail, seconds: number): Moment {
  const { poses, guides, glows, agents, frames, secondsPerFrame, wrap, groupSizes } = trail;
  const exact = Math.min(seconds / secondsPerFrame, frames - 1);
  const [frame, nextFrame] = [Math.floor(exact), Math.ceil(exact)];
  const partAt = (from: number, seat: number, part: number): number =>
    poses[(from * agents + seat) * POSE_SIZE + part]!;
  const seats = Array.from({ length: agents }, (_, seat) => seat).filter(
    (seat) => !Number.isNaN(partAt(frame, seat, 0)),
  );
  const between = (_: unknown, at: number): number => {
    const [seat, part] = [seats[Math.floor(at / POSE_SIZE)]!, at % POSE_SIZE];
    const value = partAt(frame, seat, part);
    // One that is gone by the next frame stays where it is.
    return value + (shortest(partAt(nextFrame, seat, part) - value, wrap?.[part] ?? 0) || 0) * (exact % 1);
  };
  const serials = trail.serials[frame]!;
  const sizes = groupSizes.map(() => 0);
  for (const seat of seats) sizes[agentAt({ groupSizes, serials }, seat).group]!++;
  const glowing = glows[nextFrame];
  return {
    poses: Float32Array.from({ length: seats.length * POSE_SIZE }, between),
    groupSizes: sizes,
    serials: Float64Array.from(seats, (seat) => serials[seat]!),
    guides: guides[nextFrame] ?? [],
    glows: glowing && Uint32Array.from(seats, (seat) => glowing[seat]!),
  };
}

export function momentOf({ trail, live }: Picture, playhead: number): Moment | undefined {
  return trail ? momentOfTrail(trail, playhead) : live?.frame;
}
