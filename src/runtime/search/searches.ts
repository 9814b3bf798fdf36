import type { Tables } from '../../expr/tables.ts';
import type { Source } from '../../expr/term.ts';
import type { Wrap } from '../../math/wrap.ts';
import { CircleSearch } from './circle-search.ts';
import { PointSearch } from './point-search.ts';
import { Search } from './search.ts';

/** The rows of the agents' table that belong to a group. */
export interface GroupRows {
  readonly id: string;
  readonly first: number;
  readonly end: number;
}

export function rowsIn(groups: readonly Omit<GroupRows, 'id'>[]): Int32Array {
  const rows = new Int32Array(groups.reduce((total, { first, end }) => total + end - first, 0));
  let filled = 0;
  for (const { first, end } of groups) {
    for (let row = first; row < end; row++) rows[filled++] = row;
  }
  return rows;
}

/** For a set that is always gone through whole. */
class EveryRow extends Search {
  readonly found: Int32Array;
  readonly size: number;

  constructor(first: number, count: number) {
    super();
    this.found = rowsIn([{ first, end: first + count }]);
    this.size = count;
  }

  look(): number {
    return this.size;
  }
}

/** A world's searches. Brains that look at the same agents share one. */
export class Searches {
  private readonly fixed: Readonly<Record<'obstacles' | 'walls', CircleSearch>>;
  private readonly tables: Tables;
  private readonly groups: readonly GroupRows[];
  private readonly groupsById: ReadonlyMap<string, GroupRows>;
  private readonly wrap: Wrap;
  private readonly byGroups = new Map<string, PointSearch>();
  private readonly ofAgents: PointSearch[] = [];
  private twin?: Searches;

  constructor(tables: Tables, groups: readonly GroupRows[], wrap: Wrap) {
    this.tables = tables;
    this.groups = groups;
    this.groupsById = new Map(groups.map((group) => [group.id, group]));
    this.wrap = wrap;
    this.fixed = { obstacles: new CircleSearch(tables.obstacles, wrap), walls: new CircleSearch(tables.walls, wrap) };
  }

  of(source: Source, ownGroup: string): Search {
    if (source.table === 'waypoints')
      return new EveryRow(this.tables.paths.first[source.path]!, this.tables.paths.count[source.path]!);
    if (source.table !== 'agents') return this.fixed[source.table];
    const ids = source.groups === 'own' ? [ownGroup] : source.groups;
    const key = JSON.stringify(ids);
    const known = this.byGroups.get(key);
    if (known) return known;
    const sensed = ids === 'all' ? this.groups : ids.flatMap((id) => this.groupsById.get(id) ?? []);
    const members = rowsIn(sensed.toSorted((one, other) => one.first - other.first));
    const search = new PointSearch(this.tables.agents, members, this.wrap);
    this.byGroups.set(key, search);
    this.ofAgents.push(search);
    return search;
  }

  /**
   * A search remembers what it was asked, which decides the order of what it finds, and a very large sum depends on that
   * order. So whatever only looks on must not share the brains' searches.
   */
  get forProbes(): Searches {
    this.twin ??= new Searches(this.tables, this.groups, this.wrap);
    return this.twin;
  }

  obstaclesMoved(): void {
    this.fixed.obstacles.forget();
    this.twin?.obstaclesMoved();
  }

  agentsMoved(): void {
    for (const search of this.ofAgents) search.forget();
    this.twin?.agentsMoved();
  }
}
