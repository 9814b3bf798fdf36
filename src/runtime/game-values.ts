// A brain's parameters and signals, which live in its nodes' memories.
import { BrainGraph } from '../graph/brain-graph.ts';
import { PortTypes } from '../graph/port-types.ts';
import { ProjectError } from '../graph/problem.ts';
import type { Brain } from '../graph/project.ts';
import { sourceOf } from '../graph/wires.ts';
import { quote, suggest } from '../graph/wording.ts';
import { HAS_OWN_VALUE, OWN_VALUE } from '../nodes/game/parameter.ts';
import { SIGNAL_VALUE } from '../nodes/game/signal.ts';
import type { RunningGroup } from './world.ts';

export interface Signal {
  readonly name: string;
  readonly isBoolean: boolean;
  readonly tint?: string;
  /** The name of the memory that holds it. */
  readonly memory: string;
}

const known = new WeakMap<Brain, Signal[]>();

export function signalsOf(brain: Brain): Signal[] {
  const graph = BrainGraph.of(brain);
  const signals =
    known.get(brain) ??
    graph.nodes
      .filter(({ type }) => type === 'signal')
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

/** Null gives the agent the brain's value again. */
export function setOwnParameter(
  { brain, memories }: RunningGroup,
  index: number,
  name: string,
  value: number | null,
): void {
  const names = (brain.nodes ?? []).filter(({ type }) => type === 'parameter').map(({ id }) => id);
  if (!names.includes(name))
    throw new ProjectError(
      `The brain ${quote(brain.id)} has no parameter ${quote(name)}.${suggest(String(name), names)}`,
    );
  if (value !== null && !Number.isFinite(value))
    throw new ProjectError(`A parameter is a finite number or null, not ${quote(value)}.`);
  // One that is not wired to anything has no memories, and no effect.
  memories.get(`${name}.${OWN_VALUE}`)?.fill(value ?? 0, index, index + 1);
  memories.get(`${name}.${HAS_OWN_VALUE}`)?.fill(Number(value !== null), index, index + 1);
}
