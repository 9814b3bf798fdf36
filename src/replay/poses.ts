import { Roster } from '../runtime/population/roster.ts';
import type { World } from '../runtime/world.ts';
import type { FullScene } from '../scene/defaults.ts';

/** A pose is x, y, and the facing's x and y. */
export const POSE_SIZE = 4;
export const MOST_TRAILS = 500;

/** What is needed to draw a run, as of its start. */
export interface Cast {
  /** x, y and radius for each. */
  readonly obstacles: Float64Array;
  /** For each group, how many of its agents have poses. They come group after group, by serial number from 0. */
  readonly groupSizes: readonly number[];
}

export interface DrawnAgents extends Cast {
  /** The agents that have poses. */
  readonly roster: Roster;
}

/** Picks about `most` agents to draw: the first of each group, in proportion, and at least one from each. */
export function pickDrawnAgents({ groupRows, tables, population }: World, most: number): DrawnAgents {
  const share = Math.min(1, most / tables.agents.x.length);
  const groupSizes = groupRows.map(({ first, end }) => Math.ceil((end - first) * share));
  const agents = groupSizes.flatMap((length, group) => Array.from({ length }, (_, serial) => ({ group, serial })));
  return { roster: new Roster(population, agents), groupSizes, obstacles: circlesIn(tables) };
}

function circlesIn({ obstacles: { x, y, radius } }: World['tables']): Float64Array {
  return Float64Array.from(Array.from(radius, (size, row) => [x[row]!, y[row]!, size]).flat());
}

/** The parts of a level that a live run can change, as they are at one moment. */
export interface ShownLevel extends Pick<Cast, 'obstacles'>, Pick<FullScene, 'walls' | 'tiles'> {}

export function shownLevel({ tables, level }: World): ShownLevel {
  return { obstacles: circlesIn(tables), walls: level.walls, tiles: level.tiles };
}

export function writePose({ tables: { agents } }: World, row: number, poses: Float32Array, at: number): void {
  poses[at] = agents.x[row]!;
  poses[at + 1] = agents.y[row]!;
  poses[at + 2] = agents.facingX[row]!;
  poses[at + 3] = agents.facingY[row]!;
}

/** Raises each group's entry in `peaks` to the strongest steering that one of its agents now asks for. */
export function notePeakForces({ groupRows, tables: { agents } }: World, peaks: number[]): void {
  for (const [group, { first, end }] of groupRows.entries()) {
    let squared = 0;
    for (let row = first; row < end; row++) {
      squared = Math.max(squared, agents.steeringX[row]! ** 2 + agents.steeringY[row]! ** 2);
    }
    peaks[group] = Math.max(peaks[group] ?? 0, Math.sqrt(squared));
  }
}
