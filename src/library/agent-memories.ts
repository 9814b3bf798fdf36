// The memories that a game reads and writes for one agent: its signals, and its own parameters.

import type { Signal } from '../plan/plan.ts';
import type { RunningGroup } from '../runtime/running-group.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { requireName } from './arguments.ts';

/** Zero or false until the agent has thought, and while the node is muted. */
export function readSignal({ memories }: RunningGroup, { memory, isBoolean }: Signal, index: number): number | boolean {
  const value = (memories.get(memory)?.[index] ?? 0) + 0;
  return isBoolean ? value !== 0 : value;
}

/** The memories that give an agent its own value of a parameter, or with null the brain's again. */
export function ownParameter({ brain }: RunningGroup, name: string, value: number | null): Record<string, number> {
  const names = brain.parameters.map((parameter) => parameter.name);
  const { own, hasOwn } = brain.parameters[requireName('parameter', name, names)]!;
  if (value !== null && !Number.isFinite(value))
    throw new ProjectError(`A parameter is a finite number or null, not ${quote(value)}.`);
  return { [own]: value ?? 0, [hasOwn]: Number(value !== null) };
}
