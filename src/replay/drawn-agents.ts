// Which of a world's agents are in a picture, as they come and go.
import type { AgentId, Population } from '../runtime/population/population.ts';
import { Roster } from '../runtime/population/roster.ts';
import type { World } from '../runtime/world.ts';
import { groupSize } from '../scene/defaults.ts';
import { bornWithin, peakSize } from '../scene/spawning.ts';
import { fairShares } from './poses.ts';

export interface DrawnAgents {
  /** For each place in the picture its agent's row, or -1. It is a new array whenever one of those may have changed. */
  readonly rows: Int32Array;
  /** For each group, how many of the places are its own. */
  readonly groupSizes: readonly number[];
}

/** For one moment: everyone, or of a crowd the oldest of each group. */
export class OldestAgents implements DrawnAgents {
  private readonly population: Population;
  private readonly most: number;
  private found: DrawnAgents = { rows: new Int32Array(0), groupSizes: [] };
  private foundAtVersion = -1;

  constructor(population: Population, most: number) {
    this.population = population;
    this.most = most;
  }

  get rows(): Int32Array {
    return this.current.rows;
  }

  get groupSizes(): readonly number[] {
    return this.current.groupSizes;
  }

  private get current(): DrawnAgents {
    const { groupRows, version } = this.population;
    if (this.foundAtVersion === version) return this.found;
    const groupSizes = fairShares(this.population.census.sizes, this.most);
    const rows = new Int32Array(groupSizes.reduce((total, size) => total + size, 0));
    let place = 0;
    for (const [group, { first }] of groupRows.entries())
      for (let row = first; row < first + groupSizes[group]!; row++) rows[place++] = row;
    this.foundAtVersion = version;
    this.found = { rows, groupSizes };
    return this.found;
  }
}

/** No agent has this serial number. */
const VACANT = -1;

/** For a whole run: each agent keeps one seat for life, and a newcomer takes one that is free. */
export class Seating implements DrawnAgents {
  readonly groupSizes: readonly number[];
  /** For each seat, the serial number of whoever has it or has only just gone. */
  readonly serials: Float64Array;
  /** How many agents there have been, and how many of them found no seat. */
  everyone = 0;
  unseated = 0;
  private readonly world: World;
  /** For each seat. */
  private readonly groups: readonly number[];
  /** For each group. */
  private readonly free: number[][];
  /** Seats on their way to being free: those whose agent has gone, and those that are shown empty for a frame. */
  private leaving: number[] = [];
  private resting: number[] = [];
  private roster: Roster;

  /** The world is to be run for so many seconds more. */
  constructor(world: World, seconds: number, most: number) {
    const { scene, population, groupRows } = world;
    const placed = world.input.recording(world.steps).flatMap(({ place = [] }) => place);
    const wanted = scene.groups.map((group, index) => {
      const present = population.sizeOf(index) + placed.filter((one) => one.group === group.id).length;
      const spawned = bornWithin(group, world.time + seconds) - groupSize(group);
      // A seat rests between two agents, so a group that is always full needs spare ones.
      return present + Math.min(spawned, 2 * peakSize(group));
    });
    this.world = world;
    this.groupSizes = fairShares(wanted, most);
    this.groups = this.groupSizes.flatMap((size, group) => Array.from({ length: size }, () => group));
    this.serials = new Float64Array(this.groups.length).fill(VACANT);
    this.free = scene.groups.map(() => []);
    for (let seat = this.groups.length - 1; seat >= 0; seat--) this.free[this.groups[seat]!]!.push(seat);
    for (let row = 0; row < (groupRows.at(-1)?.end ?? 0); row++) this.admit(population.idAt(row));
    this.roster = this.freshRoster();
  }

  get rows(): Int32Array {
    return this.roster.rows;
  }

  /** -1 for an agent that has none. */
  seatOf({ group, serial }: AgentId): number {
    return this.serials.findIndex((other, seat) => other === serial && this.groups[seat] === group);
  }

  /** Call after each step. */
  followStep(): void {
    const { events } = this.world.life;
    for (const { type, agent } of events) {
      if (type === 'spawned') this.admit(agent);
      else this.leaving.push(this.seatOf(agent));
    }
    if (events.length > 0) this.roster = this.freshRoster();
  }

  /** Call when a frame has been kept. Gives the seats that are empty from now on. One empty frame ends a trail. */
  endFrame(): readonly number[] {
    for (const seat of this.resting) this.free[this.groups[seat]!]!.push(seat);
    this.resting = this.leaving.filter((seat) => seat >= 0);
    this.leaving = [];
    for (const seat of this.resting) this.serials[seat] = VACANT;
    return this.resting;
  }

  private admit({ group, serial }: AgentId): void {
    const seat = this.free[group]!.pop();
    this.everyone++;
    if (seat === undefined) this.unseated++;
    else this.serials[seat] = serial;
  }

  private freshRoster(): Roster {
    const agents = this.groups.map((group, seat) => ({ group, serial: this.serials[seat]! }));
    return new Roster(this.world.population, agents);
  }
}
