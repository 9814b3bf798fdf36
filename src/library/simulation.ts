// What a game is promised. Each call throws for a wrong argument, and then changes nothing.

import type { Project } from '../graph/model/project.ts';
import type { Vector } from '../math/vector.ts';
import type { Handle } from '../runtime/population/population.ts';
import type { RecordedInput, UserInput } from '../runtime/user-input.ts';
import type { Agent } from './agents.ts';
import type { AgentEvent } from './events.ts';
import type { GroupArrays } from './group-arrays.ts';

export interface ContactEvent {
  readonly agent: Handle;
  readonly group: string;
  readonly position: Vector;
  /** The solid agent that it has met, or null for an obstacle, a wall or an edge. */
  readonly other: Handle | null;
}

/** A moment that the simulation which gave it can go back to. */
export interface SimulationSnapshot {
  readonly time: number;
}

export interface Simulation {
  /** Seconds since the start. */
  readonly time: number;
  step(count?: number): void;
  /** Moves on by a frame's time, in whole steps, and gives their number. More than a quarter of a second is dropped. */
  advance(seconds: number): number;
  /** For a game with physics of its own: every agent thinks, and none moves. `seconds` is the length of its step. */
  steer(seconds?: number): void;
  /** Changes a node's number, a group's limit or a target's position from the next step on. */
  set(address: string, value: unknown): void;
  /** Runs on with the brains of an edited project. A node that keeps its id keeps its memory. */
  swapBrains(project: Project): void;
  /** Gives the player's input, from the next step on. */
  input(input: UserInput): void;
  /** All the input so far, by step. Pass it as `replay` to repeat the run. */
  recording(): RecordedInput[];

  /** Copies, in the order in which they were placed. */
  agents(groupId: string): Agent[];
  /** In the same order. */
  handles(groupId: string): Handle[];
  /** Always the same object for a group. The arrays in it are replaced when agents have come or gone. */
  arrays(groupId: string): GroupArrays;
  /** A copy. */
  agent(agent: Handle): Agent;
  /** As of its last think. */
  signal(agent: Handle, name: string): number | boolean;
  /** The same for a signal that carries a vector. */
  vectorSignal(agent: Handle, name: string): Vector;
  /** Fires a Trigger node, for that agent's next think. */
  trigger(agent: Handle, name: string): void;
  has(agent: Handle): boolean;
  add(groupId: string, position: Vector, velocity?: Vector): Handle;
  remove(agent: Handle): void;
  /** It passes through whatever is in between. Left out, the velocity stays. */
  teleport(agent: Handle, position: Vector, velocity?: Vector): void;
  /** Gives one agent its own value of a parameter, or with null the brain's again. */
  setOwnParameter(agent: Handle, name: string, value: number | Vector | null): void;
  /** Gives one agent its own place for one of the scene's targets, or with null the shared one again. */
  setOwnTarget(agent: Handle, targetId: string, position: Vector | null): void;
  /** Gives one agent its own points for one of the scene's paths, or with null the shared ones again. */
  setOwnPath(agent: Handle, pathId: string, points: readonly Vector[] | null): void;

  obstacles(): { position: Vector; radius: number }[];
  /** By its place in `obstacles`. */
  moveObstacle(index: number, position: Vector): void;
  /** Replaces them all. */
  setObstacles(obstacles: readonly { position: Vector; radius: number }[]): void;
  /** Replaces the project's walls. One with an id and `open` is a door, which `set` can open and shut. */
  setWalls(walls: readonly { points: Vector[]; closed?: boolean; id?: string; open?: boolean }[]): void;
  /** Makes one of the scene's tiles solid or free. Columns and rows are counted from 0. */
  setTile(column: number, row: number, isSolid: boolean): void;
  moveTarget(targetId: string, position: Vector): void;
  /** The listener is called after each step, for each agent that has met something new. Gives the function that removes it. */
  onContact(listener: (event: ContactEvent) => void): () => void;
  /**
   * The listener is called after each `step` or `steer`, for each agent that has entered a state, come, left or been caught.
   * Gives the function that removes it.
   */
  onEvent(listener: (event: AgentEvent) => void): () => void;
  /** Answers every Line of sight node with the game's own ray cast, or with null by the scene's walls and obstacles again. */
  setLineOfSight(canSee: ((agent: Handle, from: Vector, to: Vector) => boolean) | null): void;
  /**
   * Has the game find every route, or with null Scurry again. It gives the corners, and last the place where the route ends.
   * With none, the agent stays where it is.
   */
  setRouteFinder(findRoute: ((agent: Handle, from: Vector, to: Vector) => readonly Vector[] | null) | null): void;
  snapshot(): SimulationSnapshot;
  restore(snapshot: SimulationSnapshot): void;
}

export interface SimulationOptions {
  /** The id of a preset to run in place of Base. */
  preset?: string;
  /** Input to play back. Fresh input takes over from it. */
  replay?: readonly RecordedInput[];
  /** False keeps no past input, so that memory stays level in a game that never asks for `recording`. */
  recordsInput?: boolean;
}
