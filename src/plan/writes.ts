// Where a program puts its results.
import type { Field } from '../expr/tables.ts';
import type { Term } from '../expr/term.ts';
import type { Vec } from '../expr/vector.ts';

export type Destination = { readonly field: Field<'agents'> } | { readonly memory: string } | { readonly tap: number };

/** Writes are made in their order, after everything has been read. */
export interface Write {
  readonly to: Destination;
  readonly value: Term;
  /** If it has this, it is made only when this is true. */
  readonly when?: Term;
}

export function write(x: Field<'agents'>, y: Field<'agents'>, value: Vec): Write[] {
  return [
    { to: { field: x }, value: value.x.term },
    { to: { field: y }, value: value.y.term },
  ];
}

export function rootsOf(writes: readonly Write[]): Term[] {
  return writes.flatMap(({ value, when }) => (when ? [when, value] : [value]));
}

export function withRoots(writes: readonly Write[], change: (root: Term) => Term): Write[] {
  return writes.map(({ to, value, when }) => ({ to, value: change(value), when: when && change(when) }));
}

/** Each stretch of writes that have one condition, so that it is tested once. */
export function runsOf(writes: readonly Write[]): { readonly when?: Term; readonly writes: Write[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const one of writes) {
    const last = runs.at(-1);
    if (last && last.when === one.when) last.writes.push(one);
    else runs.push({ when: one.when, writes: [one] });
  }
  return runs;
}
