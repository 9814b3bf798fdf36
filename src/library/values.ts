// A brain's parameters and signals, which live in its nodes' memories.
import { BrainGraph } from '../graph/model/brain-graph.ts';
import { PortTypes } from '../graph/model/port-types.ts';
import type { Brain } from '../graph/model/project.ts';
import { sourceOf } from '../graph/model/wires.ts';
import type { Vector } from '../math/vector.ts';
import { roleOf } from '../nodes/catalogue.ts';
import { HAS_OWN_VALUE, OWN_VALUE } from '../nodes/game/parameter.ts';
import { SIGNAL_VALUE } from '../nodes/game/signal.ts';
import type { RunningGroup } from '../runtime/world.ts';
import { isVector } from '../values/json.ts';
import { limits } from '../values/limits.ts';
import { ProjectError, quote, suggest } from '../values/wording.ts';

export interface Signal {
  readonly name: string;
  readonly isBoolean: boolean;
  readonly tint?: string;
  /** The name of the memory that holds it. */
  readonly memory: string;
}

const known = new WeakMap<Brain, Signal[]>();

export function signalsOf(brain: Brain): Signal[] {
  const cached = known.get(brain);
  if (cached) return cached;
  const graph = BrainGraph.of(brain);
  const signals = graph.nodes
    .filter((node) => roleOf(node) === 'signal')
    .map(({ id, inputs }) => ({
      name: id,
      isBoolean: PortTypes.of(graph).ofOutput(sourceOf(inputs?.value)) === 'boolean',
      tint: inputs?.tint as string | undefined,
      memory: `${id}.${SIGNAL_VALUE}`,
    }));
  known.set(brain, signals);
  return signals;
}

/** Zero or false until the agent has thought, and while the node is muted. */
export function readSignal({ memories }: RunningGroup, { memory, isBoolean }: Signal, index: number): number | boolean {
  const value = (memories.get(memory)?.[index] ?? 0) + 0;
  return isBoolean ? value !== 0 : value;
}

export function requireName(kind: string, name: string, names: readonly string[]): number {
  const index = names.indexOf(name);
  if (index < 0) throw new ProjectError(`There is no ${kind} ${quote(name)}.${suggest(String(name), names)}`);
  return index;
}

export function requireVector(value: unknown, what: string): Vector {
  if (isVector(value) && value.every((part) => Math.abs(part) <= limits.largest)) return [value[0], value[1]];
  throw new ProjectError(
    `${what} is an [x, y] of finite numbers, not ${Array.isArray(value) ? `[${value.slice(0, 4).map(quote)}]` : quote(value)}.`,
  );
}

/** What is not wired to anything has no memories, and no effect. */
export function remember({ memories }: RunningGroup, index: number, values: Readonly<Record<string, number>>): void {
  for (const [name, value] of Object.entries(values)) memories.get(name)?.fill(value, index, index + 1);
}

/** The memories that give an agent its own value of a parameter, or with null the brain's again. */
export function ownParameter({ brain }: RunningGroup, name: string, value: number | null): Record<string, number> {
  requireName(
    'parameter',
    name,
    (brain.nodes ?? []).filter((node) => roleOf(node) === 'parameter').map(({ id }) => id),
  );
  if (value !== null && !Number.isFinite(value))
    throw new ProjectError(`A parameter is a finite number or null, not ${quote(value)}.`);
  return { [`${name}.${OWN_VALUE}`]: value ?? 0, [`${name}.${HAS_OWN_VALUE}`]: Number(value !== null) };
}
