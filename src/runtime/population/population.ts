// Who is in a world, and in which row. Changes wait until the world is next needed, so a thousand cost as much as one.

import { createTable, fieldsOf, type Table, type Tables } from '../../expr/tables.ts';
import { hash } from '../../kernels/subset.ts';
import { type FullScene, groupSize } from '../../scene/defaults.ts';
import type { PlacedAgent } from '../../scene/scene.ts';
import { limits } from '../../values/limits.ts';
import { ProjectError, quote, withCommas } from '../../values/wording.ts';
import { keyOfGroup, setMotion } from '../placing/place-agents.ts';
import { type GroupChange, RowChange } from './row-change.ts';

/** Names one agent for as long as it lives. It is never zero. */
export type Handle = number;

/** An agent by its group's place in the scene's list, and its number in that group, which no other ever gets. */
export interface AgentId {
  readonly group: number;
  readonly serial: number;
}

/** The rows of the agents' table that belong to a group. They are in the order of the serial numbers. */
export interface GroupRows {
  readonly id: string;
  readonly first: number;
  readonly end: number;
}

/** A number for each agent, by row, that stays with its agent when rows move. Read `values` afresh after a step. */
export interface AgentColumn {
  values: Float64Array;
}

/** Where an agent can be read with no row moving. A newcomer has a table of its own, and an index of -1. */
export interface AgentView {
  readonly agents: Table<'agents'>;
  readonly row: number;
  /** Its place in its group, and so in the group's memories. */
  readonly index: number;
}

/** For each group, how many agents it has, and the serial number of its next. */
export interface Census {
  readonly sizes: readonly number[];
  readonly serials: readonly number[];
}

export class Population {
  groupRows: readonly GroupRows[];
  /** Goes up whenever an agent may have another row. */
  version = 0;
  private serials: number[];
  private readonly tables: Tables;
  private readonly agents: Table<'agents'>;
  /** Only its parts that no edit can change without a restart are read. */
  private readonly scene: FullScene;
  /** For each newcomer, every place that it has been put, in order. */
  private readonly added = new Map<Handle, PlacedAgent[]>();
  private readonly removed = new Set<Handle>();
  /** For each group, by how many the changes that are waiting will make it grow. */
  private readonly growth: Int32Array;
  private readonly groupKeys: readonly number[];
  /** What is to be done to agents that have no row yet. */
  private chores: (() => void)[] = [];
  private readonly columns: (AgentColumn & { readonly start: number })[] = [];
  /** Told as soon as the table of agents has its new shape. */
  private readonly onChange: (change: RowChange) => void;

  constructor(tables: Tables, scene: FullScene, onChange: (change: RowChange) => void) {
    this.tables = tables;
    this.agents = tables.agents;
    this.scene = scene;
    this.onChange = onChange;
    this.serials = scene.groups.map(groupSize);
    this.growth = new Int32Array(scene.groups.length);
    this.groupKeys = scene.groups.map((group) => keyOfGroup(scene, group));
    this.groupRows = this.rowsFor(this.serials);
  }

  get census(): Census {
    return { sizes: this.groupRows.map(({ first, end }) => end - first), serials: [...this.serials] };
  }

  get hasChangesWaiting(): boolean {
    return this.added.size + this.removed.size + this.chores.length > 0;
  }

  /** How many more agents the world can hold. */
  get room(): number {
    return limits.agents - (this.agents.x.length + this.added.size - this.removed.size);
  }

  /** With the changes that are waiting. */
  sizeOf(group: number): number {
    const { first, end } = this.groupRows[group]!;
    return end - first + this.growth[group]!;
  }

  /** The root of the random streams of a group's next newcomer. */
  nextKey(group: number): number {
    return hash(this.groupKeys[group]!, this.serials[group]!);
  }

  /** In the order of the rows that they will have, once the changes that are waiting are made. */
  *viewsOf(group: number): Generator<AgentView> {
    const { agents, removed } = this;
    const { first, end } = this.groupRows[group]!;
    for (let row = first; row < end; row++)
      if (!removed.has(this.handleAt(row))) yield { agents, row, index: row - first };
    for (const handle of this.added.keys()) if (this.idOf(handle).group === group) yield this.viewOf(handle);
  }

  viewOf(handle: Handle): AgentView {
    if (this.added.has(handle)) {
      const agents = createTable('agents', 1);
      this.place(agents, 0, handle);
      return { agents, row: 0, index: -1 };
    }
    const row = this.rowOf(handle);
    return { agents: this.agents, row, index: row - this.groupRows[this.idOf(handle).group]!.first };
  }

  idAt(row: number): AgentId {
    return { group: this.agents.group[row]!, serial: this.agents.serial[row]! };
  }

  handleAt(row: number): Handle {
    return (this.agents.serial[row]! + 1) * this.serials.length + this.agents.group[row]!;
  }

  /** These two hold for an agent that is gone too. */
  handleOf({ group, serial }: AgentId): Handle {
    return (serial + 1) * this.serials.length + group;
  }

  idOf(handle: Handle): AgentId {
    const group = handle % this.serials.length;
    return { group, serial: (handle - group) / this.serials.length - 1 };
  }

  /** -1 for an agent that has no row. */
  find({ group, serial }: AgentId): number {
    const { first = 0, end = 0 } = this.groupRows[group] ?? {};
    const serials = this.agents.serial;
    let [low, high] = [first, end];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (serials[middle]! < serial) low = middle + 1;
      else high = middle;
    }
    return low < end && serials[low] === serial ? low : -1;
  }

  /** As `find`. */
  rowOf(handle: Handle): number {
    return Number.isInteger(handle) ? this.find(this.idOf(handle)) : -1;
  }

  has(handle: Handle): boolean {
    return this.added.has(handle) || (this.rowOf(handle) >= 0 && !this.removed.has(handle));
  }

  /** Throws for a handle that names nobody. */
  groupOf(handle: Handle): number {
    if (this.has(handle)) return this.idOf(handle).group;
    throw new ProjectError(`There is no agent with the handle ${quote(handle)}. It may have been removed.`);
  }

  add(group: number, placed: PlacedAgent): Handle {
    if (this.room <= 0) throw new ProjectError(`A world holds at most ${withCommas(limits.agents)} agents.`);
    const handle = ++this.serials[group]! * this.serials.length + group;
    this.added.set(handle, [placed]);
    this.growth[group]!++;
    return handle;
  }

  remove(handle: Handle): void {
    this.growth[this.groupOf(handle)]!--;
    if (!this.added.delete(handle)) this.removed.add(handle);
  }

  teleport(handle: Handle, placed: PlacedAgent): void {
    const places = this.added.get(handle);
    if (places) places.push(placed);
    else this.put(this.agents, this.rowOf(handle), placed);
  }

  /** Does something to an agent's row: now, or as soon as it has one. */
  withRow(handle: Handle, chore: (row: number) => void): void {
    if (this.added.has(handle)) this.chores.push(() => this.has(handle) && chore(this.rowOf(handle)));
    else chore(this.rowOf(handle));
  }

  /** It lasts as long as the world, and is in no snapshot. Every agent begins with `start`, a newcomer too. */
  column(start = 0): AgentColumn {
    const column = { values: new Float64Array(this.agents.x.length).fill(start), start };
    this.columns.push(column);
    return column;
  }

  applyChanges(): void {
    // The rest is apart, since V8 would allocate for its closures at every call.
    if (this.hasChangesWaiting) this.moveRows();
  }

  private moveRows(): void {
    const { chores } = this;
    const groups = this.groupRows.map(({ first, end }) => ({ size: end - first, removed: [] as number[], added: 0 }));
    for (const row of Int32Array.from(this.removed, (handle) => this.rowOf(handle)).sort()) {
      const group = this.agents.group[row]!;
      groups[group]!.removed.push(row - this.groupRows[group]!.first);
    }
    for (const handle of this.added.keys()) groups[this.idOf(handle).group]!.added++;
    const change = this.reshape(groups);
    const freeRows = this.groupRows.map(({ end }, group) => end - groups[group]!.added);
    for (const handle of this.added.keys()) this.place(this.agents, freeRows[this.idOf(handle).group]!++, handle);
    this.dropChanges();
    this.onChange(change);
    for (const chore of chores) chore();
  }

  /** Drops the changes that are waiting, and gives each group so many rows. The caller must then fill them. */
  resetTo({ sizes, serials }: Census): void {
    const groups = this.census.sizes.map((size, group) => {
      const wanted = sizes[group]!;
      const removed = Array.from({ length: Math.max(0, size - wanted) }, (_, index) => wanted + index);
      return { size, removed, added: Math.max(0, wanted - size) };
    });
    this.dropChanges();
    this.serials = [...serials];
    this.version++;
    if (groups.some(({ size }, group) => size !== sizes[group])) this.onChange(this.reshape(groups));
  }

  private rowsFor(sizes: readonly number[]): GroupRows[] {
    let end = 0;
    return this.scene.groups.map(({ id }, group) => {
      const first = end;
      end += sizes[group]!;
      return { id, first, end };
    });
  }

  private reshape(groups: readonly GroupChange[]): RowChange {
    const change = new RowChange(groups);
    for (const field of fieldsOf('agents')) this.agents[field] = change.applyTo(this.agents[field]);
    for (const column of this.columns) column.values = change.applyTo(column.values, column.start);
    this.groupRows = this.rowsFor(groups.map(({ size, removed, added }) => size - removed.length + added));
    this.version++;
    return change;
  }

  private place(agents: Table<'agents'>, row: number, newcomer: Handle): void {
    const { group, serial } = this.idOf(newcomer);
    agents.group[row] = group;
    agents.serial[row] = serial;
    agents.key[row] = hash(this.groupKeys[group]!, serial);
    for (const placed of this.added.get(newcomer)!) this.put(agents, row, placed);
  }

  private put(agents: Table<'agents'>, row: number, placed: PlacedAgent): void {
    setMotion(agents, row, placed, this.scene.scale, this.tables.groups.turnRadius[agents.group[row]!]! > 0);
  }

  private dropChanges(): void {
    this.added.clear();
    this.removed.clear();
    this.growth.fill(0);
    this.chores = [];
  }
}
