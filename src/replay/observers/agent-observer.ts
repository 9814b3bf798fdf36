import { everything, type Thought } from '../../compiler/probe/views.ts';
import type { AgentId } from '../../runtime/population/population.ts';
import { Roster } from '../../runtime/population/roster.ts';
import { stateCountsOf } from '../../runtime/states.ts';
import type { ProjectWorld } from '../project-world.ts';
import type { Timeline } from '../time/timeline.ts';
import { Journal } from './journal.ts';
import { Probe } from './probe.ts';
import { type Colouring, ShadeObserver } from './shades.ts';

/** What the user has asked to see of a run. None of it changes the run. */
export interface Viewing {
  readonly agent?: AgentId;
  readonly pins?: readonly string[];
  readonly colouring?: Colouring;
}

/** A journal of the agent that is viewed, over so many steps. It may have yet to come, or be gone. */
export function journalFor({ agent, pins = [] }: Viewing, steps: number): Journal | undefined {
  return agent && new Journal(agent, pins, steps);
}

/** Goes to where stepping on to `step` passes every agent's last think before it. */
export function approachThinks(timeline: Timeline, step: number): void {
  const longestWait = timeline.world.tables.groups.thinkEvery.reduce((most, every) => Math.max(most, every), 1);
  timeline.approach(step - longestWait + 1);
}

/** Follows one agent's brain through a run. */
export class AgentObserver {
  /** The think whose steering is in force for the coming step. */
  thought?: Thought;
  private readonly world: ProjectWorld;
  private readonly agent: AgentId;
  private readonly probe: Probe<ReturnType<typeof everything.of>>;
  private readonly journal?: Journal;
  private readonly shade?: ShadeObserver;

  constructor(world: ProjectWorld, agent: AgentId, journal?: Journal, colouring: Colouring = 'group') {
    this.world = world;
    this.agent = agent;
    this.journal = journal;
    this.probe = new Probe(world, everything);
    if (colouring !== 'group') this.shade = new ShadeObserver(world, new Roster(world.population, [agent]), colouring);
  }

  /** Call before each step. */
  note(): void {
    this.world.prepare();
    const row = this.world.population.find(this.agent);
    this.thought = row < 0 ? undefined : (this.probe.read(row) ?? this.thought);
    const { brain } = this.world.groups[this.agent.group]!;
    if (this.thought && brain.machines.length > 0)
      this.thought = { ...this.thought, census: stateCountsOf(this.world, brain) };
    this.shade?.note();
    if (this.thought) this.writeDown();
  }

  /** Without a thought, the entry has only where the agent is and how fast. */
  writeDown(): void {
    this.journal?.note(this.world, this.thought, this.shade?.shades[0]);
  }
}
