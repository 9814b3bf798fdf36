import type { Tally } from '../runtime/population/life.ts';
import { type FullScene, groupSize } from '../scene/defaults.ts';
import { withCommas } from '../values/wording.ts';

/** Such as "12 came, 4 left, 3 caught". Empty if nothing has happened. */
export function describeTally({ spawned, left, caught }: Tally): string {
  return Object.entries({ came: spawned, left, caught })
    .flatMap(([word, count]) => (count > 0 ? `${withCommas(count)} ${word}` : []))
    .join(', ');
}

/** One for each group to which something has happened. */
export function describeTallies({ groups }: FullScene, tallies: readonly Tally[]): string[] {
  return tallies.flatMap((tally, index) => {
    const [group, words] = [groups[index], describeTally(tally)];
    if (!group || !words) return [];
    // Without those that were there at first, more could seem to go than came.
    const atFirst = tally.spawned > 0 && tally.left + tally.caught > 0 ? groupSize(group) : 0;
    return `${group.id}: ${atFirst > 0 ? `${withCommas(atFirst)} at first, ` : ''}${words}`;
  });
}
