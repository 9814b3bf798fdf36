// All that a run or an export needs to know of a project. The compiler makes it, and nothing changes it afterwards.

import type { GroupChoice, Term } from '../expr/term.ts';
import type { FullScene } from '../scene/defaults.ts';
import type { Quantity } from '../scene/quantity.ts';
import type { Mover } from './mover.ts';
import type { Program } from './program.ts';

interface PlannedInput {
  readonly label: string;
  readonly help: string;
  readonly quantity?: Quantity;
}

export interface PlannedNode {
  /** Inside a subgraph it starts with the id of the use. */
  readonly id: string;
  readonly type: string;
  readonly title: string;
  readonly label?: string;
  readonly inputs: Readonly<Record<string, PlannedInput>>;
  /** The names of the inputs that a wire feeds. */
  readonly wired: readonly string[];
  /** The id of the path that it follows. */
  readonly path?: string;
}

export interface Signal {
  readonly name: string;
  readonly type: 'number' | 'boolean' | 'vector';
  readonly tint?: string;
  /** The names of the memories that hold its value: one, or for a vector two. */
  readonly memories: readonly string[];
}

export interface Parameter {
  readonly name: string;
  readonly isVector: boolean;
  /** The names of the memories that hold an agent's own value, and whether it has one. */
  readonly own: readonly string[];
  readonly hasOwn: string;
}

interface PlannedState {
  readonly name: string;
  readonly code: number;
  /** Whether any transition enters it from another state, and whether any leaves it for another. */
  readonly hasWayIn: boolean;
  readonly hasWayOut: boolean;
}

/** A States node that is in use. */
export interface Machine {
  readonly id: string;
  /** An agent starts in the first. Each is kept as its code, and any other number stands for the first. */
  readonly states: readonly PlannedState[];
  /** In words. */
  readonly transitions: readonly string[];
  /** The names of the memories that hold an agent's state, whether it has thought in it yet, and its last transition, from 1. */
  readonly memories: Readonly<Record<'state' | 'hasBegun' | 'transition', string>>;
}

/** Which node each term of a brain comes from, for the names and comments of an export. */
export interface Origins {
  /** The ids of the nodes in use, each after those that feed it. */
  readonly order: readonly string[];
  /** A term that is not here was made for the Mover. */
  readonly nodes: ReadonlyMap<Term, string>;
  readonly mover: string;
  /** The words that name a node's output or memory. */
  readonly words: ReadonlyMap<Term, readonly string[]>;
}

/** The id in the plan of a group that has no brain. */
export const NO_BRAIN = '';

export interface BrainPlan {
  readonly id: string;
  /** Brains that differ only in their numbers have the very same object here. */
  readonly think: Program;
  /** The value at each of the program's `constants`. */
  readonly constants: Float64Array;
  /** All of them, in the order of the file. */
  readonly nodes: readonly PlannedNode[];
  readonly signals: readonly Signal[];
  readonly parameters: readonly Parameter[];
  /** From each trigger's name to the memory that a game sets to 1. */
  readonly triggers: ReadonlyMap<string, string>;
  readonly machines: readonly Machine[];
  /** The one whose state is the agent's. */
  readonly outermost?: Machine;
  origins(): Origins;
}

export interface Plan {
  readonly scene: FullScene;
  /** One for each of the scene's groups. */
  readonly brains: readonly BrainPlan[];
  readonly mover: Mover;
  /** For each of the scene's fields, the indexes of the groups that steer by it. */
  readonly fieldFollowers: readonly (readonly number[])[];
}

/** The places in the scene's list of the groups that a loop goes over, in rising order. */
export function sensedGroups(choice: GroupChoice, ownGroup: string, indexes: ReadonlyMap<string, number>): number[] {
  if (choice === 'all') return [...indexes.values()];
  const ids = choice === 'own' ? [ownGroup] : choice;
  return ids.flatMap((id) => indexes.get(id) ?? []).sort((one, other) => one - other);
}

/** The place in a machine's list of the state that a code stands for. */
export function stateIndex({ states }: Machine, code: number | undefined): number {
  return Math.max(
    0,
    states.findIndex((state) => state.code === code),
  );
}

/** Whether its Mover has something wired to `face`. */
export function gazes({ think }: BrainPlan): boolean {
  return think.writes.some(({ to }) => 'field' in to && to.field === 'gazeX');
}
