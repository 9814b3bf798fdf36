// The memories that a game reads and writes for one agent: its signals, and its own parameters.

import type { Vector } from '../math/vector.ts';
import type { Signal } from '../plan/plan.ts';
import { parameterMemories } from '../runtime/population/own-values.ts';
import type { RunningGroup } from '../runtime/running-group.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { requireName, requireVector } from './arguments.ts';

/** Zero until the agent has thought, and while the node is muted. */
function partOf({ memories }: RunningGroup, signal: Signal, part: number, index: number): number {
  return (memories.get(signal.memories[part]!)?.[index] ?? 0) + 0;
}

export function readSignal(group: RunningGroup, signal: Signal, index: number): number | boolean {
  if (signal.type === 'vector')
    throw new ProjectError(`The signal ${quote(signal.name)} is a vector, so read it with vectorSignal.`);
  const value = partOf(group, signal, 0, index);
  return signal.type === 'boolean' ? value !== 0 : value;
}

export function readVectorSignal(group: RunningGroup, signal: Signal, index: number): Vector {
  if (signal.type !== 'vector')
    throw new ProjectError(`The signal ${quote(signal.name)} is not a vector, so read it with signal.`);
  return [partOf(group, signal, 0, index), partOf(group, signal, 1, index)];
}

export function signalNamed({ brain: { signals } }: RunningGroup, name: string): Signal {
  const names = signals.map((signal) => signal.name);
  return signals[requireName('signal', name, names)]!;
}

function checkedParts(value: number | Vector, isVector: boolean): number[] {
  if (isVector) return requireVector(value, "A vector parameter's value");
  if (typeof value === 'number' && Number.isFinite(value)) return [value];
  throw new ProjectError(`A parameter is a finite number or null, not ${quote(value)}.`);
}

/** The memories that give an agent its own value of a parameter, or with null the brain's again. */
export function ownParameter(
  { brain }: RunningGroup,
  name: string,
  value: number | Vector | null,
): Record<string, number> {
  const names = brain.parameters.map((parameter) => parameter.name);
  const parameter = brain.parameters[requireName('parameter', name, names)]!;
  return parameterMemories(parameter, value === null ? [] : checkedParts(value, parameter.isVector));
}
