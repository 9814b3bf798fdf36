// Who is in a game's world. Changes wait until the world is next needed, so that a thousand cost as much as one.

import { hash } from '../../math/hash.ts';
import type { PlacedAgent } from '../../scene/scene.ts';
import { limits } from '../../values/limits.ts';
import { ProjectError, quote, withCommas } from '../../values/wording.ts';
import { keyOfGroup, setMotion } from '../placing/place-agents.ts';
import type { World } from '../world.ts';

/** Names one agent for as long as it lives. It is never zero. */
export type Handle = number;

export class Population {
  /** For each group, the serial number of its next agent. */
  serials: number[];
  private readonly world: World;
  private readonly added = new Map<Handle, PlacedAgent>();
  private readonly removed = new Set<Handle>();
  /** What is to be done to agents that have no row yet. */
  private chores: (() => void)[] = [];

  constructor(world: World) {
    this.world = world;
    this.serials = world.groupRows.map(({ first, end }) => end - first);
  }

  handleAt(row: number): Handle {
    const { serial, group } = this.world.tables.agents;
    return (serial[row]! + 1) * this.serials.length + group[row]!;
  }

  has(handle: Handle): boolean {
    return this.added.has(handle) || (this.rowOf(handle) >= 0 && !this.removed.has(handle));
  }

  /** Throws for a handle that names nobody. */
  groupOf(handle: Handle): number {
    if (this.has(handle)) return handle % this.serials.length;
    throw new ProjectError(`There is no agent with the handle ${quote(handle)}. It may have been removed.`);
  }

  add(group: number, placed: PlacedAgent): Handle {
    if (this.world.tables.agents.x.length + this.added.size - this.removed.size >= limits.agents)
      throw new ProjectError(`A world holds at most ${withCommas(limits.agents)} agents.`);
    const handle = ++this.serials[group]! * this.serials.length + group;
    this.added.set(handle, placed);
    return handle;
  }

  remove(handle: Handle): void {
    this.groupOf(handle);
    if (!this.added.delete(handle)) this.removed.add(handle);
  }

  /** Does something to an agent's row: now, or as soon as it has one. */
  withRow(handle: Handle, chore: (row: number) => void): void {
    if (this.added.has(handle)) this.chores.push(() => this.has(handle) && chore(this.rowOf(handle)));
    else chore(this.rowOf(handle));
  }

  /** -1 for one that has none. Within a group the rows are in the order of the serial numbers. */
  rowOf(handle: Handle): number {
    const rows = Number.isInteger(handle) ? this.world.groupRows[handle % this.serials.length] : undefined;
    if (!rows) return -1;
    let [low, high] = [rows.first, rows.end];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.handleAt(middle) < handle) low = middle + 1;
      else high = middle;
    }
    return low < rows.end && this.handleAt(low) === handle ? low : -1;
  }

  forgetChanges(): void {
    this.added.clear();
    this.removed.clear();
    this.chores = [];
  }

  applyChanges(): void {
    const { world, added, removed, chores } = this;
    if (added.size + removed.size + chores.length === 0) return;
    const formerRows = world.groupRows.map(({ first, end }) =>
      Array.from({ length: end - first }, (_, index) => first + index).filter(
        (row) => !removed.has(this.handleAt(row)),
      ),
    );
    const newcomers = [...added].map(([handle, placed]) => {
      const group = handle % this.serials.length;
      return {
        group,
        placed,
        serial: (handle - group) / this.serials.length - 1,
        index: formerRows[group]!.push(-1) - 1,
      };
    });
    world.rearrange(formerRows);
    const { agents } = world.tables;
    for (const { group, placed, serial, index } of newcomers) {
      const { first } = world.groupRows[group]!;
      agents.group[first + index] = group;
      agents.serial[first + index] = serial;
      agents.key[first + index] = hash(keyOfGroup(world.scene, world.scene.groups[group]!), serial);
      setMotion(agents, first + index, placed, world.scene.scale);
    }
    this.forgetChanges();
    for (const chore of chores) chore();
  }
}
