import type { PortReading, Thought } from '../../compiler/probe/views.ts';
import { lengthOf } from '../../math/vector.ts';
import type { AgentId } from '../../runtime/population/population.ts';
import { hasJustEntered, machineMemory, stateIn } from '../../runtime/states.ts';
import type { World } from '../../runtime/world.ts';
import { POSE_SIZE, writePose } from '../poses.ts';
import type { Frames } from '../trail.ts';

/** A time that an agent spent in one state of its outermost States node. */
interface Stay {
  readonly state: string;
  /** The state's place in its list. */
  readonly index: number;
  /** The transition that began it, in words. */
  readonly cause?: string;
  /** In seconds. */
  readonly start: number;
  readonly end: number;
}

/** One agent over time. Every list has an item for each of the times, and a line has NaN where it has no value. */
export interface Series {
  readonly times: Float64Array;
  readonly path: Frames;
  readonly speed: Float64Array;
  /** The length of each behaviour's share, by node. */
  readonly shares: ReadonlyMap<string, Float64Array>;
  /** By `node.output`. */
  readonly pins: ReadonlyMap<string, Float64Array>;
  readonly stays: readonly Stay[];
}

interface Entry {
  readonly pose: Float32Array;
  readonly shade: number | undefined;
  readonly speed: number;
  readonly state?: Omit<Stay, 'start' | 'end'> & { readonly isNew: boolean };
  readonly shares: ReadonlyMap<string, number>;
  readonly pins: ReadonlyMap<string, number>;
}

const MOST_ENTRIES = 4000;
/** A plot of more lines than this could not be read. */
const MOST_LINES = 24;

/** What a plot shows of a port: a vector's length, the distance to a target, how many neighbours, or the mean over them. */
export function measureOf({ type, value }: PortReading): number {
  if (type === 'vector') return lengthOf(value);
  if (type === 'target') return value.exists ? lengthOf(value.offset) : Number.NaN;
  if (type === 'each') return [...value.values()].reduce((total, measure) => total + measure, 0) / value.size;
  return type === 'neighbours' ? value.size : Number(value);
}

export function portAt({ nodes }: Thought, port: string): PortReading | undefined {
  const [node = '', output = ''] = port.split('.');
  const { isRunning, outputs } = nodes.get(node) ?? {};
  return isRunning ? outputs?.get(output) : undefined;
}

function stateOf(world: World, row: number): Entry['state'] {
  const group = world.groups[world.tables.agents.group[row]!]!;
  const machine = group.brain.outermost;
  if (!machine) return undefined;
  const member = row - group.first;
  const index = stateIn(group, machine, member);
  const cause = machine.transitions[machineMemory(group, machine, 'transition', member) - 1];
  return { state: machine.states[index]!.name, index, cause, isNew: hasJustEntered(world, group, machine, member) };
}

function staysOf(entries: readonly Entry[], times: Float64Array): Stay[] {
  const stays: Stay[] = [];
  for (const [at, { state }] of entries.entries()) {
    if (!state) continue;
    const { isNew, ...stay } = state;
    const goesOn = !isNew && stay.state === entries[at - 1]?.state?.state;
    stays.push({ ...(goesOn ? stays.pop()! : { ...stay, start: times[at]! }), end: times[at + 1] ?? times[at]! });
  }
  return stays;
}

function linesOf(rows: readonly ReadonlyMap<string, number>[]): Map<string, Float64Array> {
  const lines = new Map<string, Float64Array>();
  for (const [index, row] of rows.entries()) {
    for (const [name, value] of row) {
      if (!lines.has(name)) lines.set(name, new Float64Array(rows.length).fill(Number.NaN));
      lines.get(name)![index] = value;
    }
  }
  return lines;
}

/** One agent's numbers by step, from whichever world passes that step, in any order. */
export class Journal {
  readonly agent: AgentId;
  /** It keeps one step in this many. */
  readonly stride: number;
  private readonly pins: readonly string[];
  private readonly entries = new Map<number, Entry>();

  /** It thins its entries out, so that this many steps fit. */
  constructor(agent: AgentId, pins: readonly string[], steps: number) {
    this.agent = agent;
    this.pins = pins;
    this.stride = Math.max(1, Math.ceil(steps / MOST_ENTRIES));
  }

  /** The first step of a range that it should hold, and does not. */
  firstGap(first: number, last: number): number | undefined {
    for (let step = Math.ceil(first / this.stride) * this.stride; step <= last; step += this.stride) {
      if (!this.entries.has(step)) return step;
    }
    return undefined;
  }

  note(world: World, thought: Thought | undefined, shade: number | undefined): void {
    if (world.steps % this.stride !== 0) return;
    const { velocityX, velocityY } = world.tables.agents;
    const row = world.population.find(this.agent);
    const pose = new Float32Array(POSE_SIZE).fill(Number.NaN);
    if (row >= 0) writePose(world, row, pose, 0);
    const shares = [...(thought?.shares ?? [])].slice(0, MOST_LINES);
    const pinned = this.pins.map((pin): [string, number] => {
      const port = thought && portAt(thought, pin);
      return [pin, port ? measureOf(port) : Number.NaN];
    });
    this.entries.set(world.steps, {
      pose,
      shade,
      state: row < 0 ? undefined : stateOf(world, row),
      speed: row < 0 ? Number.NaN : lengthOf([velocityX[row]!, velocityY[row]!]),
      shares: new Map(shares.map(([id, share]) => [id, lengthOf(share)])),
      pins: new Map(pinned),
    });
  }

  keepOnly(first: number, last: number): void {
    for (const step of this.entries.keys()) if (step < first || step > last) this.entries.delete(step);
  }

  series({ wrap, scene }: World): Series {
    const steps = Float64Array.from(this.entries.keys()).sort();
    const entries = Array.from(steps, (step) => this.entries.get(step)!);
    const poses = new Float32Array(entries.length * POSE_SIZE);
    for (const [index, { pose }] of entries.entries()) poses.set(pose, index * POSE_SIZE);
    const shades = entries[0]?.shade === undefined ? undefined : Uint8Array.from(entries, ({ shade = 0 }) => shade);
    const times = steps.map((step) => step / scene.stepsPerSecond);
    return {
      times,
      stays: staysOf(entries, times),
      path: { poses, shades, wrap, agents: 1, frames: entries.length },
      speed: Float64Array.from(entries, ({ speed }) => speed),
      shares: linesOf(entries.map(({ shares }) => shares)),
      pins: linesOf(entries.map(({ pins }) => pins)),
    };
  }
}
