import { withAddress } from '../graph/address.ts';
import { checkMeaning, throwFirstError } from '../graph/check-project.ts';
import { withPreset } from '../graph/presets.ts';
import { ProjectError } from '../graph/problem.ts';
import type { Project, Vector } from '../graph/project.ts';
import { requireProject } from '../graph/require-project.ts';
import { resolveAddress } from '../graph/resolve-address.ts';
import { counted, quote, suggest } from '../graph/wording.ts';
import { readSignal, setOwnParameter, signalsOf } from './game-values.ts';
import type { RecordedInput, UserInput } from './user-input.ts';
import { type RunningGroup, World } from './world.ts';

export interface Agent {
  position: Vector;
  velocity: Vector;
  heading: Vector;
  /** The brain's last output, before the mover limits it. */
  steering: Vector;
  /** How many times it has come into contact with something. */
  contacts: number;
  /** By name, as of its last think. Only if its brain has Signal nodes. */
  signals?: Record<string, number | boolean>;
}

export interface Simulation {
  /** Seconds since the start. */
  readonly time: number;
  step(count?: number): void;
  /**
   * Changes a node's number, a group's limit or a target's position from the next step on. Throws, and changes nothing,
   * for a wrong address or value, a wired input, or a value that needs a restart.
   */
  set(address: string, value: unknown): void;
  /** Gives one agent its own value of a parameter, or with null the brain's again. `index` is its place in `agents`. */
  setParameter(groupId: string, index: number, name: string, value: number | null): void;
  /** Gives the player's input, from the next step on. */
  input(input: UserInput): void;
  /** All the input so far, by step. Pass it as `replay` to repeat the run. */
  recording(): RecordedInput[];
  /** Copies, in the order in which they were placed. */
  agents(groupId: string): Agent[];
  obstacles(): { position: Vector; radius: number }[];
}

export interface SimulationOptions {
  /** The id of a preset to run in place of Base. */
  preset?: string;
  /** Input to play back. Fresh input takes over from it. */
  replay?: readonly RecordedInput[];
}

export function rowsOfGroup({ groups }: World, groupId: string): RunningGroup {
  const rows = groups.find(({ id }) => id === groupId);
  if (rows) return rows;
  const ids = groups.map(({ id }) => id);
  throw new ProjectError(`There is no group ${quote(groupId)}.${suggest(String(groupId), ids)}`);
}

export function rowOfAgent(world: World, groupId: string, index: number): number {
  const { first, end } = rowsOfGroup(world, groupId);
  if (Number.isInteger(index) && index >= 0 && first + index < end) return first + index;
  throw new ProjectError(
    `There is no agent ${quote(index)}: ${quote(groupId)} has ${counted(end - first, 'agent')}, counted from 0.`,
  );
}

export function agentsOf(world: World, groupId: string): Agent[] {
  const { agents } = world.tables;
  const rows = rowsOfGroup(world, groupId);
  const signals = signalsOf(rows.brain);
  return Array.from({ length: rows.end - rows.first }, (_, index) => {
    const row = rows.first + index;
    // Adding zero turns -0 into 0, which a strict comparison would tell apart.
    const vector = (x: Float64Array, y: Float64Array): Vector => [x[row]! + 0, y[row]! + 0];
    return {
      position: vector(agents.x, agents.y),
      velocity: vector(agents.velocityX, agents.velocityY),
      heading: vector(agents.headingX, agents.headingY),
      steering: vector(agents.steeringX, agents.steeringY),
      contacts: agents.contacts[row]!,
      ...(signals.length > 0 && {
        signals: Object.fromEntries(signals.map((signal) => [signal.name, readSignal(rows, signal, index)])),
      }),
    };
  });
}

/** Throws, naming the node, when a brain in use cannot compile. The project is copied, and never changed. */
export function createSimulation(project: Project, { preset, replay }: SimulationOptions = {}): Simulation {
  const copy = structuredClone(requireProject(project));
  let current = preset === undefined ? copy : withPreset(copy, preset);
  const world = new World(current, { replay });
  return {
    get time() {
      return world.time;
    },
    step(count = 1) {
      if (!Number.isSafeInteger(count) || count < 0) {
        throw new ProjectError(`step takes a whole number of steps, not ${quote(count)}.`);
      }
      for (let done = 0; done < count; done++) world.step();
    },
    set(address, value) {
      const edited = withAddress(current, address, value);
      // A new brain, a formula or a value of another type can break more than its own input.
      const isPlain =
        typeof value === 'number'
          ? typeof resolveAddress(current, address).value !== 'object'
          : /^scene\.(?!.*\.brain$)/.test(address);
      if (!isPlain) throwFirstError(edited, checkMeaning(edited, 'running'));
      const { restartFor } = world.update(edited);
      if (restartFor !== undefined) {
        throw new ProjectError(
          `Cannot set ${quote(address)} while running: changing ${restartFor} needs a restart. Change the project, and create a new simulation.`,
        );
      }
      current = edited;
    },
    setParameter(groupId, index, name, value) {
      setOwnParameter(
        rowsOfGroup(world, groupId),
        rowOfAgent(world, groupId, index) - rowsOfGroup(world, groupId).first,
        name,
        value,
      );
    },
    input: (input) => world.input.add(world.steps, input),
    recording: () => world.input.recording(),
    agents: (groupId) => agentsOf(world, groupId),
    obstacles() {
      const { x, y, radius } = world.tables.obstacles;
      return Array.from(radius, (size, row) => ({ position: [x[row]!, y[row]!], radius: size }));
    },
  };
}
