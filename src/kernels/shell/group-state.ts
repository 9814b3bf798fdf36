import { PointSearch } from '../search/point-search.ts';
import { Turns } from '../search/turns.ts';
import type { Int } from '../subset.ts';

/** What the engine keeps for a group. */
export class GroupState {
  /** Its agents' rows. */
  first: Int = 0;
  end: Int = 0;
  turns = new Turns();
  /** Finds its own agents. */
  mates = new PointSearch();
}
