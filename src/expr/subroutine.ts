import { Num } from './scalar.ts';
import type { Subroutine } from './term.ts';

/** A long formula. It is written out in full where it runs, and is a function in an export, where people read it. */
export function subroutine<Args extends Num[]>(
  about: Omit<Subroutine, 'result'>,
  body: (...args: Args) => Num,
): (...args: Args) => Num {
  const standIns = about.parameters.map((name) => new Num({ op: 'argument', name, args: [] }));
  const called = { ...about, result: body(...(standIns as Args)).term };
  return (...args) => new Num({ op: 'call', subroutine: called, args: args.map(({ term }) => term) });
}
