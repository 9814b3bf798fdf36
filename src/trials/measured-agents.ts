// The agents of a trial, from when each comes until it arrives or is gone.
import type { LifeEvent } from '../runtime/population/life.ts';
import type { AgentId, Handle } from '../runtime/population/population.ts';
import type { World } from '../runtime/world.ts';

/** What is known of it stays when it arrives, or is gone. Its times are in seconds from the start of the run. */
export interface MeasuredAgent {
  readonly id: AgentId;
  /** Its place among the measured agents. */
  readonly index: number;
  readonly birth: number;
  /** Its row as of the last step. */
  row: number;
  /** When it reached the goal, or zero. */
  arrival: number;
  departure?: { readonly type: LifeEvent['type']; readonly time: number };
  catches: number;
  firstCatch?: number;
}

export class MeasuredAgents {
  readonly all: MeasuredAgent[] = [];
  /** Those that are there, and have not arrived. */
  active: MeasuredAgent[] = [];
  private readonly world: World;
  private readonly groups: readonly number[];
  private readonly byHandle = new Map<Handle, MeasuredAgent>();
  private version: number;

  /** `groups` are places in the scene's list. */
  constructor(world: World, groups: readonly number[]) {
    this.world = world;
    this.groups = groups;
    this.version = world.population.version;
    for (const { first, end } of groups.map((group) => world.groupRows[group]!))
      for (let row = first; row < end; row++) this.add(world.population.idAt(row));
  }

  /** Call after each step. Those who are gone are no longer active. */
  noteDepartures(): void {
    const { population, life, time } = this.world;
    const find = (id: AgentId | undefined): MeasuredAgent | undefined =>
      id && this.byHandle.get(population.handleOf(id));
    for (const { type, agent, catcher } of life.events) {
      const [gone, hunter] = [type === 'spawned' ? undefined : find(agent), find(catcher)];
      if (gone) gone.departure = { type, time };
      if (!hunter) continue;
      hunter.catches++;
      hunter.firstCatch ??= time;
    }
    if (this.version === population.version) return;
    this.version = population.version;
    for (const agent of this.active) agent.row = population.find(agent.id);
    this.active = this.active.filter(({ row }) => row >= 0);
  }

  /** Adds those who came in the last step, and gives them. */
  admitNewcomers(): MeasuredAgent[] {
    return this.world.life.events
      .filter(({ type, agent }) => type === 'spawned' && this.groups.includes(agent.group))
      .map(({ agent }) => this.add(agent));
  }

  private add(id: AgentId): MeasuredAgent {
    const { population, time } = this.world;
    const agent = { id, index: this.all.length, birth: time, row: population.find(id), arrival: 0, catches: 0 };
    this.all.push(agent);
    this.active.push(agent);
    this.byHandle.set(population.handleOf(id), agent);
    return agent;
  }
}
