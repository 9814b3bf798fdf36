// The births and deaths that end a step: first those who go, in the order of their rows, and then those who come.
import { chooseBirthplace } from '../../kernels/life/birthplace.ts';
import { catcherOf, isGone } from '../../kernels/life/fates.ts';
import { Nursery, noteBystander, openNursery } from '../../kernels/life/nursery.ts';
import { newcomersDue } from '../../kernels/life/waves.ts';
import type { Vector } from '../../math/vector.ts';
import type { FullSpawner } from '../../scene/defaults.ts';
import { furnitureIn } from '../placing/furniture.ts';
import { wallNumbers } from '../placing/place-lines.ts';
import type { World } from '../world.ts';
import { Departures } from './departures.ts';
import type { AgentId } from './population.ts';

const LIFE_EVENTS = ['spawned', 'left', 'caught'] as const;

export interface LifeEvent {
  readonly type: (typeof LIFE_EVENTS)[number];
  /** How many steps had been taken by then. */
  readonly step: number;
  readonly agent: AgentId;
  readonly position: Vector;
  readonly catcher?: AgentId;
}

/** How many of one group have come, left and been caught. */
export type Tally = Readonly<Record<LifeEvent['type'], number>>;

export function totalOf(tallies: readonly Tally[]): Tally {
  const sum = (type: LifeEvent['type']): number => tallies.reduce((total, tally) => total + tally[type], 0);
  return { spawned: sum('spawned'), left: sum('left'), caught: sum('caught') };
}

export class Life {
  /** Those of the last step. */
  events: LifeEvent[] = [];
  /** For each group, a count of each type of event. A snapshot holds it. */
  readonly counts: Float64Array;
  /** One number: the contacts of all who have gone. A snapshot holds it. */
  readonly pastContacts = new Float64Array(1);
  private readonly world: World;
  private readonly departures = new Departures();
  private readonly nursery = new Nursery();
  /** A plan's spawners are its own, so new walls come with new spawners. */
  private readonly furniture = new WeakMap<FullSpawner, readonly number[]>();

  constructor(world: World) {
    this.world = world;
    this.counts = new Float64Array(world.scene.groups.length * LIFE_EVENTS.length);
  }

  /** For each group. */
  get tallies(): Tally[] {
    return this.world.scene.groups.map((_, group) => {
      const [spawned = 0, left = 0, caught = 0] = this.counts.subarray(group * LIFE_EVENTS.length);
      return { spawned, left, caught };
    });
  }

  followPlan(): void {
    this.departures.followPlan(this.world.plan);
  }

  /** Call once a step has been counted. Its changes then wait in the population, so no row moves yet. */
  endStep(): void {
    const { world } = this;
    const { groups } = world.scene;
    if (this.events.length > 0) this.events = [];
    this.departures.settle(world);
    this.removeGone();
    for (const { group, position } of world.input.at(world.steps - 1)?.place ?? []) {
      const index = world.groupIndexes.get(group);
      if (index !== undefined && this.roomIn(index) > 0) this.bear(index, position);
    }
    for (let group = 0; group < groups.length; group++)
      for (const spawner of groups[group]!.spawners) this.spawn(group, spawner);
  }

  private note(event: LifeEvent): void {
    this.events.push(event);
    this.counts[event.agent.group * LIFE_EVENTS.length + LIFE_EVENTS.indexOf(event.type)]!++;
  }

  private removeGone(): void {
    const { fates } = this.departures;
    const { population, tables, steps: step } = this.world;
    const { x, y, contacts } = tables.agents;
    for (let row = 0; this.events.length < fates.goneCount; row++) {
      if (!isGone(fates, row)) continue;
      const catcher = catcherOf(fates, row);
      const gone = { step, agent: population.idAt(row), position: [x[row]!, y[row]!] as Vector };
      this.note(
        catcher < 0 ? { type: 'left', ...gone } : { type: 'caught', ...gone, catcher: population.idAt(catcher) },
      );
      this.pastContacts[0]! += contacts[row]!;
      population.remove(population.handleAt(row));
    }
  }

  private roomIn(group: number): number {
    const { population, scene } = this.world;
    return Math.min(scene.groups[group]!.most - population.sizeOf(group), population.room);
  }

  private bear(group: number, position: Vector): void {
    const { population, steps: step } = this.world;
    const agent = population.idOf(population.add(group, { position, velocity: [0, 0] }));
    this.note({ type: 'spawned', step, agent, position });
  }

  private spawn(group: number, spawner: FullSpawner): void {
    const { world, nursery } = this;
    const { tables, searches, population, periods, level } = world;
    const { count, start, every, waves, area } = spawner;
    // A wave that is due at the very start comes with the first step, so that a game can hear of it.
    const before = world.steps === 1 ? -1 : tables.scene.time[0]!;
    const due = newcomersDue(before, world.brainTime, count, start, every, waves, this.roomIn(group));
    if (due === 0) return;
    const furniture = this.furniture.get(spawner) ?? furnitureIn(world.scene.walls, area).flatMap(wallNumbers);
    this.furniture.set(spawner, furniture);
    openNursery(nursery, ...area, tables.groups.radius[group]!, due);
    this.noteBystanders();
    const { obstacles, walls } = searches.fixed;
    for (let born = 0; born < due; born++) {
      const key = population.nextKey(group);
      chooseBirthplace(nursery, key, tables, obstacles, walls, level.scenery.tiles, furniture, ...periods);
      this.bear(group, [nursery.x, nursery.y]);
    }
  }

  private noteBystanders(): void {
    const { nursery } = this;
    const { fates } = this.departures;
    const { x, y, group } = this.world.tables.agents;
    const { radius } = this.world.tables.groups;
    for (let row = 0; row < x.length; row++)
      if (!isGone(fates, row)) noteBystander(nursery, x[row]!, y[row]!, radius[group[row]!]!);
    for (const { type, agent, position } of this.events)
      if (type === 'spawned') noteBystander(nursery, ...position, radius[agent.group]!);
  }
}
