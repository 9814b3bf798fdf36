// The paths that a game has given to single agents. They follow the scene's own in the table of waypoints.

import { ownMemory } from '../../expr/state/own-places.ts';
import type { Vector } from '../../math/vector.ts';
import { pathMemories } from '../../plan/node-memories.ts';
import { placePaths } from '../placing/place-lines.ts';
import type { World } from '../world.ts';
import type { Handle } from './population.ts';

export interface OwnPath {
  readonly agent: Handle;
  readonly id: string;
  readonly points: Vector[];
}

export class OwnPaths {
  private paths = new Map<string, OwnPath>();
  private isStale = false;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  get all(): readonly OwnPath[] {
    return [...this.paths.values()];
  }

  set all(paths: readonly OwnPath[]) {
    this.isStale ||= paths.length + this.paths.size > 0;
    this.paths = new Map(paths.map((path) => [`${path.agent} ${path.id}`, path]));
  }

  /** The nodes that follow it start again from its first point. */
  set(agent: Handle, id: string, points: Vector[] | null): void {
    const { world } = this;
    if (points) this.paths.set(`${agent} ${id}`, { agent, id, points });
    else this.paths.delete(`${agent} ${id}`);
    this.isStale = true;
    const theirs = pathMemories(world.groups[world.population.groupOf(agent)]!.brain, id);
    world.remember(agent, Object.fromEntries([...theirs, ownMemory('path', id, 'row')].map((name) => [name, 0])));
  }

  /** Call when the scene's paths have changed, or a brain has another program, whose memories may not yet point at them. */
  invalidate(): void {
    this.isStale = true;
  }

  /** Call when agents have been removed. */
  dropOrphans(): void {
    for (const [key, { agent }] of this.paths) {
      if (this.world.population.has(agent)) continue;
      this.paths.delete(key);
      this.isStale = true;
    }
  }

  /** Every agent must have its row. */
  applyChanges(): void {
    if (this.isStale) this.lay();
  }

  private lay(): void {
    const { world, paths } = this;
    // One that came and went between two steps never had a row to lose.
    this.dropOrphans();
    this.isStale = false;
    const closed = new Set(world.scene.paths.filter((path) => path.closed).map(({ id }) => id));
    const own = Array.from(paths.values(), ({ id, points }) => ({ points, closed: closed.has(id) }));
    Object.assign(world.tables, placePaths([...world.scene.paths, ...own]));
    for (const [index, { agent, id }] of this.all.entries())
      world.remember(agent, { [ownMemory('path', id, 'row')]: world.scene.paths.length + index });
  }
}
