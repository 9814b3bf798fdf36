import type { World } from '../runtime/world.ts';
import type { FullScene } from '../scene/defaults.ts';

/** A pose is x, y, and the facing's x and y. All four are NaN where there is nobody. */
export const POSE_SIZE = 4;
export const MOST_TRAILS = 500;

/** Some agents at one time, group after group. */
export interface Posed {
  readonly poses: Float32Array;
  /** For each group, how many of the poses are its own. */
  readonly groupSizes: readonly number[];
  /** For each pose, its agent's serial number. */
  readonly serials: Float64Array;
}

/** How many of each group to draw, for about `most` in all. Small groups are whole, and the large share what is left. */
export function fairShares(sizes: readonly number[], most: number): number[] {
  let [left, limit] = [most, Infinity];
  for (const [rank, size] of sizes.toSorted((first, second) => first - second).entries()) {
    const even = Math.ceil(left / (sizes.length - rank));
    if (size > even) {
      limit = Math.max(1, even);
      break;
    }
    left -= size;
  }
  return sizes.map((size) => Math.min(size, limit));
}

/** x, y and the radius for each. */
export function obstaclesOf({ tables: { obstacles } }: World): Float64Array {
  return Float64Array.from(
    Array.from(obstacles.radius, (size, row) => [obstacles.x[row]!, obstacles.y[row]!, size]).flat(),
  );
}

/** The parts of a level that a live run can change, as they are at one moment. */
export interface ShownLevel extends Pick<FullScene, 'walls' | 'tiles'> {
  readonly obstacles: Float64Array;
}

export function shownLevel(world: World): ShownLevel {
  return { obstacles: obstaclesOf(world), walls: world.level.walls, tiles: world.level.tiles };
}

export function writePose({ tables: { agents } }: World, row: number, poses: Float32Array, at: number): void {
  poses[at] = agents.x[row]!;
  poses[at + 1] = agents.y[row]!;
  poses[at + 2] = agents.facingX[row]!;
  poses[at + 3] = agents.facingY[row]!;
}
