// The ranges in which a sweep or a tuning may change numbers.

import { ProjectError, quote } from '../../values/wording.ts';
import type { Project } from '../model/project.ts';
import { withAddress } from './address.ts';
import { refusalOf } from './presets.ts';
import { resolveAddress } from './resolve-address.ts';

export interface Range {
  readonly address: string;
  readonly low: number;
  readonly high: number;
  /** As the project has it. */
  readonly present: number;
  readonly isWhole: boolean;
}

/** By address. */
export type Values = Readonly<Record<string, number>>;

/** A range has about this many different values, so that they are short enough to read. */
const FINEST_PARTS = 1000;

/** Throws a `ProjectError` unless the address is a number that can take every value from `low` to `high`. */
export function rangeOf(project: Project, address: string, [low, high]: readonly [number, number]): Range {
  const refuse = (cause: string): never => {
    throw new ProjectError(`Cannot vary ${quote(address)}. ${cause}`);
  };
  const refusalAt = (value: number): string | undefined =>
    refusalOf(() => withAddress(project, address, value))?.replace(/^Cannot set ".*?"\. /, '');
  const fault = refusalAt(low) ?? refusalAt(high);
  if (fault) refuse(fault);
  if (address === 'scene.seed') refuse('A trial chooses its own seeds.');
  if (!(low < high)) refuse(`The range from ${low} to ${high} is empty.`);
  const { value } = resolveAddress(project, address);
  const isWhole = refusalAt(low + Math.min(0.5, (high - low) / 2)) !== undefined;
  return { address, low, high, present: typeof value === 'number' ? value : low, isWhole };
}

/** The nearest value in the range that has few digits. */
export function within({ low, high, isWhole }: Range, value: number): number {
  const grain = 10 ** Math.max(isWhole ? 0 : -Infinity, Math.floor(Math.log10((high - low) / FINEST_PARTS)));
  return Math.max(low, Math.min(high, Number((Math.round(value / grain) * grain).toPrecision(12))));
}

export function withValues(project: Project, values: Values): Project {
  return Object.entries(values).reduce((edited, [address, value]) => withAddress(edited, address, value), project);
}

export function valuesAt(ranges: readonly Range[], point: readonly number[]): Values {
  return Object.fromEntries(ranges.map(({ address }, index) => [address, point[index] ?? 0]));
}
