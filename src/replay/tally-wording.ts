import type { Tally } from '../runtime/population/life.ts';
import type { FullScene } from '../scene/defaults.ts';
import { withCommas } from '../values/wording.ts';

/** Such as "12 came, 4 left, 3 caught". Empty if nothing has happened. */
export function describeTally({ spawned, left, caught }: Tally): string {
  return Object.entries({ came: spawned, left, caught })
    .flatMap(([word, count]) => (count > 0 ? `${withCommas(count)} ${word}` : []))
    .join(', ');
}

/** One for each group to which something has happened. */
export function describeTallies({ groups }: FullScene, tallies: readonly Tally[]): string[] {
  return tallies.map(describeTally).flatMap((words, group) => (words ? `${groups[group]?.id}: ${words}` : []));
}
