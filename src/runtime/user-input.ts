import type { Vector } from '../math/vector.ts';
import { isRecord, isVector, own } from '../values/json.ts';
import { limits } from '../values/limits.ts';
import { ProjectError, quote } from '../values/wording.ts';

/** What a player does. A part that is left out stays as it was. */
export interface UserInput {
  /** A direction, for Keys nodes. */
  keys?: Vector;
  /** A place, for the targets that follow clicks. */
  click?: Vector;
  /** A place, for the targets that follow the pointer. */
  pointer?: Vector;
  /** From a door's id to whether it is open. */
  doors?: Record<string, boolean>;
  /** The names of Trigger nodes. Each fires for every agent whose brain has it. */
  triggers?: string[];
  /** Agents to add at the end of the step, while their group has fewer than its `most`. */
  place?: { group: string; position: Vector }[];
}

export interface RecordedInput extends UserInput {
  /** It applies from this step on, counted from 0. */
  step: number;
}

/** A vector that is small enough for a scene. */
export function isPoint(value: unknown): value is Vector {
  return isVector(value) && value.every((part) => Math.abs(part) <= limits.largest);
}

function isListOf(isItem: (item: unknown) => boolean): (value: unknown) => boolean {
  return (value) => Array.isArray(value) && value.every(isItem);
}

const PARTS: Record<keyof UserInput, (value: unknown) => boolean> = {
  keys: isPoint,
  click: isPoint,
  pointer: isPoint,
  doors: (value) => isRecord(value) && Object.values(value).every((isOpen) => typeof isOpen === 'boolean'),
  triggers: isListOf((item) => typeof item === 'string'),
  place: isListOf((item) => isRecord(item) && typeof item.group === 'string' && isPoint(item.position)),
};

/** Two inputs for one step. The later wins, except that doors, triggers and placed agents add up. */
export function mergedInput(earlier: UserInput | undefined, later: UserInput): UserInput {
  const merged = { ...earlier, ...later };
  if (later.doors) merged.doors = { ...earlier?.doors, ...later.doors };
  if (later.triggers) merged.triggers = [...new Set([...(earlier?.triggers ?? []), ...later.triggers])];
  if (later.place) merged.place = [...(earlier?.place ?? []), ...later.place];
  return merged;
}

function isPart([name, value]: [string, unknown]): boolean {
  const isValid = own(PARTS, name);
  return isValid !== undefined && (value === undefined || isValid(value));
}

export function checkedCopy(input: UserInput): UserInput {
  if (!isRecord(input) || !Object.entries(input).every(isPart)) {
    throw new ProjectError(
      `Input has keys, click or pointer, each an [x, y] of finite numbers, or doors, each true or false, or a list of triggers, or under place a list of { group, position }, unlike ${quote(input)}.`,
    );
  }
  return JSON.parse(JSON.stringify(input));
}
