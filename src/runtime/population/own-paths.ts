// The paths that a game has given to single agents. They follow the scene's own in the table of waypoints.
import { ownMemory } from '../../expr/own-places.ts';
import { remember } from '../../library/values.ts';
import type { Vector } from '../../math/vector.ts';
import { placePaths } from '../placing/place-lines.ts';
import type { World } from '../world.ts';
import type { Handle, Population } from './population.ts';

interface OwnPath {
  readonly agent: Handle;
  readonly id: string;
  readonly points: Vector[];
}

export class OwnPaths {
  paths = new Map<string, OwnPath>();
  isStale = false;
  private readonly world: World;
  private readonly population: Population;

  constructor(world: World, population: Population) {
    this.world = world;
    this.population = population;
  }

  /** The nodes that follow it start again from its first point. */
  set(agent: Handle, id: string, points: Vector[] | null): void {
    if (points) this.paths.set(`${agent} ${id}`, { agent, id, points });
    else this.paths.delete(`${agent} ${id}`);
    this.isStale = true;
    this.population.withRow(agent, (row) => {
      const group = this.world.groups[this.population.groupOf(agent)]!;
      const followers = group.brain.nodes.filter(({ path }) => path === id).map((node) => `${node.id}.`);
      const theirs = [...group.memories.keys()].filter((name) => followers.some((prefix) => name.startsWith(prefix)));
      remember(
        group,
        row - group.first,
        Object.fromEntries([...theirs, ownMemory('path', id, 'count')].map((name) => [name, 0])),
      );
    });
  }

  /** Every agent must have its row. */
  applyChanges(): void {
    const { world, population, paths } = this;
    if (!this.isStale) return;
    this.isStale = false;
    for (const [key, { agent }] of paths) if (!population.has(agent)) paths.delete(key);
    Object.assign(world.tables, placePaths([...world.scene.paths, ...paths.values()]));
    for (const [index, { agent, id, points }] of [...paths.values()].entries()) {
      const group = world.groups[population.groupOf(agent)]!;
      remember(group, population.rowOf(agent) - group.first, {
        [ownMemory('path', id, 'first')]: world.tables.paths.first[world.scene.paths.length + index]!,
        [ownMemory('path', id, 'count')]: points.length,
      });
    }
  }
}
