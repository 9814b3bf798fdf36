import type { Vector } from '../math/vector.ts';
import type { Signal } from '../plan/plan.ts';
import type { RunningGroup } from '../runtime/running-group.ts';
import { isVector } from '../values/json.ts';
import { limits } from '../values/limits.ts';
import { ProjectError, quote, suggest } from '../values/wording.ts';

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

/** The memories that give an agent its own value of a parameter, or with null the brain's again. */
export function ownParameter({ brain }: RunningGroup, name: string, value: number | null): Record<string, number> {
  const names = brain.parameters.map((parameter) => parameter.name);
  const { own, hasOwn } = brain.parameters[requireName('parameter', name, names)]!;
  if (value !== null && !Number.isFinite(value))
    throw new ProjectError(`A parameter is a finite number or null, not ${quote(value)}.`);
  return { [own]: value ?? 0, [hasOwn]: Number(value !== null) };
}
