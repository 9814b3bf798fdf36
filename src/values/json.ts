import type { Vector } from '../math/vector.ts';

/** The way to one value in a project's JSON. */
export type Path = readonly (string | number)[];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isVector(value: unknown): value is Vector {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}

/** Looks a user's word up without finding `constructor` and its kin. */
export function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) {
    if (Array.isArray(value)) value = value[Number(key)];
    else value = isRecord(value) ? own(value, String(key)) : undefined;
  }
  return value;
}

function replaced(container: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = replaced(valueAt(container, [key]), rest, value);
  if (Array.isArray(container)) {
    return child === undefined ? container.toSpliced(Number(key), 1) : container.with(Number(key), child);
  }
  const copy = { ...(isRecord(container) ? container : {}), [key]: child };
  if (child === undefined) delete copy[key];
  return copy;
}

/** A copy with one value changed, sharing all the rest. `undefined` removes the field or the list's item. */
export function withValueAt<Root>(root: Root, path: Path, value: unknown): Root {
  return replaced(root, path, value) as Root;
}
