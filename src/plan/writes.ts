// Where a program puts its results.
import type { Field } from '../expr/tables.ts';
import type { Term } from '../expr/term.ts';
import type { Vec } from '../expr/vector.ts';

export type Destination = { readonly field: Field<'agents'> } | { readonly memory: string } | { readonly tap: number };

/** Writes are made in their order, after everything has been read. */
export interface Write {
  readonly to: Destination;
  readonly value: Term;
  /** It is made only when all of these are true. Each is tested only if those before it are. */
  readonly when?: readonly Term[];
}

export function write(x: Field<'agents'>, y: Field<'agents'>, value: Vec): Write[] {
  return [
    { to: { field: x }, value: value.x.term },
    { to: { field: y }, value: value.y.term },
  ];
}

export function rootsOf(writes: readonly Write[]): Term[] {
  return writes.flatMap(({ value, when = [] }) => [...when, value]);
}

export function withRoots(writes: readonly Write[], change: (root: Term) => Term): Write[] {
  return writes.map(({ to, value, when }) => ({ to, value: change(value), when: when?.map(change) }));
}

/** Prints the writes in order. A stretch of them that has one condition is put inside one `test` of it. */
export function printWrites<Lines>(
  writes: readonly Write[],
  assign: (write: Write) => Lines,
  test: (condition: Term, inside: () => Lines[]) => Lines,
): Lines[] {
  const runs: { readonly condition?: Term; readonly writes: Write[] }[] = [];
  for (const { to, value, when: [condition, ...when] = [] } of writes) {
    if (!condition || runs.at(-1)?.condition !== condition) runs.push({ condition, writes: [] });
    runs.at(-1)!.writes.push({ to, value, when });
  }
  return runs.flatMap(({ condition, writes: run }) =>
    condition ? [test(condition, () => printWrites(run, assign, test))] : run.map(assign),
  );
}
