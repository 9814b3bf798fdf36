import type { Wrap } from '../math/wrap.ts';
import type { LifeEvent, Tally } from '../runtime/population/life.ts';
import type { AgentId } from '../runtime/population/population.ts';
import type { World } from '../runtime/world.ts';
import type { GroupGuide } from './observers/guides.ts';
import { POSE_SIZE } from './poses.ts';

/** Poses over time: frame after frame, and within a frame agent after agent. */
export interface Frames {
  readonly poses: Float32Array;
  readonly agents: number;
  readonly frames: number;
  readonly wrap: Wrap;
  /** If they are coloured: for each pose, one of the shades of `observers/shades.ts`. */
  readonly shades?: Uint8Array;
}

/** Frames whose seats are in groups. A seat may pass from one agent to another, with an empty frame in between. */
export interface Tracks extends Frames {
  readonly groupSizes: readonly number[];
  /** For each frame, the serial number of the agent in each seat. */
  readonly serials: readonly Float64Array[];
}

/** Where an agent came into contact with something, and the step after which it had. */
export interface Contact {
  readonly step: number;
  readonly agent: AgentId;
  readonly x: number;
  readonly y: number;
}

export const MOST_CONTACTS = 2_000;
export const MOST_LIFE_EVENTS = 2_000;

export function contactAt({ steps, population, tables: { agents } }: World, row: number): Contact {
  return { step: steps, agent: population.idAt(row), x: agents.x[row]!, y: agents.y[row]! };
}

export interface Outcome {
  /** Of the watched group, until each reached the goal. */
  readonly agents: number;
  readonly contacts: number;
  /** Undefined when the drawing has no goal. */
  readonly reached: number | undefined;
  readonly seconds: number;
  readonly tally: Tally;
}

/** The start of a run, whole. */
export interface Trail extends Tracks {
  /** x, y and the radius for each. */
  readonly obstacles: Float64Array;
  /** How many agents there have been, and how many of them have no trail. */
  readonly everyone: number;
  readonly undrawn: number;
  readonly secondsPerFrame: number;
  /** For each frame. */
  readonly guides: readonly (readonly GroupGuide[])[];
  /** For each frame, the colours that signals give the agents, if any does. */
  readonly glows: readonly (Uint32Array | undefined)[];
  readonly contacts: readonly Contact[];
  /** The first `MOST_LIFE_EVENTS` births and deaths of agents that have trails. */
  readonly lives: readonly LifeEvent[];
  /** For each group. */
  readonly tallies: readonly Tally[];
  /** For each group, the share of its steps at which it asked for its max force. */
  readonly sharesAtMaxForce: readonly (number | undefined)[];
  readonly outcome: Outcome;
  readonly finished: boolean;
}

export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
}

/** Draws one agent's path over a range of frames, lifting the pen where its seat is empty, or it goes round a wrapping edge. */
export function tracePath(
  { poses, agents, frames, wrap }: Frames,
  agent: number,
  pen: Pen,
  first = 0,
  end = frames,
): void {
  const [width, height] = wrap ?? [Infinity, Infinity];
  let lastX = Number.NaN;
  let lastY = 0;
  for (let frame = first; frame < end; frame++) {
    const at = (frame * agents + agent) * POSE_SIZE;
    const x = poses[at]!;
    const y = poses[at + 1]!;
    const wentRound = Math.abs(x - lastX) > width / 2 || Math.abs(y - lastY) > height / 2;
    const hasMoved = !Number.isNaN(x) && (x !== lastX || y !== lastY);
    if (hasMoved && (Number.isNaN(lastX) || wentRound)) pen.moveTo(x, y);
    else if (hasMoved) pen.lineTo(x, y);
    lastX = x;
    lastY = y;
  }
}

/** Draws one agent's path in stretches of one shade each, with the pen that `penFor` gives for it. */
export function traceShaded(
  frames: Frames,
  agent: number,
  penFor: (shade: number) => Pen,
  first = 0,
  end = frames.frames,
): void {
  const shadeAt = (frame: number): number => frames.shades![frame * frames.agents + agent]!;
  let start = first;
  for (let frame = first + 1; frame < end; frame++) {
    if (frame < end - 1 && shadeAt(frame) === shadeAt(start)) continue;
    tracePath(frames, agent, penFor(shadeAt(start)), start, frame + 1);
    start = frame;
  }
}
