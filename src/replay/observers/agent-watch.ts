import { everything, type Thought } from '../../compiler/probe/views.ts';
import type { ProjectWorld } from '../project-world.ts';
import type { Timeline } from '../time/timeline.ts';
import type { Journal } from './journal.ts';
import { Probe } from './probe.ts';
import { type Colouring, ShadeWatch } from './shades.ts';

/** An agent, by its group's place in the scene and its own in the group. */
export interface AgentPlace {
  readonly group: number;
  readonly index: number;
}

/** What the user has asked to see of a run. None of it changes the run. */
export interface Viewing {
  readonly agent?: AgentPlace;
  readonly pins?: readonly string[];
  readonly colouring?: Colouring;
}

export function rowOf({ groupRows }: ProjectWorld, agent: AgentPlace | undefined): number | undefined {
  const rows = agent && groupRows[agent.group];
  return rows && rows.first + agent.index < rows.end ? rows.first + agent.index : undefined;
}

/** Goes to where stepping on to `step` passes every agent's last think before it. */
export function approachThinks(timeline: Timeline, step: number): void {
  const longestWait = timeline.world.tables.groups.thinkEvery.reduce((most, every) => Math.max(most, every), 1);
  timeline.approach(step - longestWait + 1);
}

/** Follows one agent's brain through a run. */
export class AgentWatch {
  /** The think whose steering is in force for the coming step. */
  thought?: Thought;
  private readonly world: ProjectWorld;
  private readonly row: number;
  private readonly probe: Probe<ReturnType<typeof everything.of>>;
  private readonly journal?: Journal;
  private readonly shade?: ShadeWatch;

  constructor(world: ProjectWorld, row: number, journal?: Journal, colouring: Colouring = 'group') {
    this.world = world;
    this.row = row;
    this.journal = journal;
    this.probe = new Probe(world, everything);
    this.shade = colouring === 'group' ? undefined : new ShadeWatch(world, Int32Array.of(row), colouring);
  }

  /** Call before each step. */
  note(): void {
    this.world.prepare();
    this.thought = this.probe.read(this.row) ?? this.thought;
    this.shade?.note();
    if (this.thought) this.writeDown();
  }

  /** Without a thought, the entry has only where the agent is and how fast. */
  writeDown(): void {
    this.journal?.note(this.world, this.thought, this.shade?.shades[0]);
  }
}
