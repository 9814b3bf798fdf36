import type { Tables } from '../../expr/tables.ts';
import type { Source } from '../../expr/term.ts';
import type { Wrap } from '../../math/wrap.ts';
import { type GroupRows, rowsIn } from '../population/population.ts';
import { CircleSearch } from './circle-search.ts';
import { PointSearch } from './point-search.ts';
import { Search } from './search.ts';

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
  private groups: readonly GroupRows[];
  private readonly groupIndexes: ReadonlyMap<string, number>;
  private readonly wrap: Wrap;
  private readonly byGroups = new Map<string, PointSearch>();
  /** `sensed` are places in the list of groups, in rising order. */
  private readonly ofAgents: { readonly search: PointSearch; readonly sensed: readonly number[] }[] = [];
  private twin?: Searches;

  constructor(tables: Tables, groups: readonly GroupRows[], wrap: Wrap) {
    this.tables = tables;
    this.groups = groups;
    this.groupIndexes = new Map(groups.map(({ id }, index) => [id, index]));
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
    const sensed = ids === 'all' ? [...this.groups.keys()] : ids.flatMap((id) => this.groupIndexes.get(id) ?? []);
    sensed.sort((one, other) => one - other);
    const search = new PointSearch(this.tables.agents, this.membersOf(sensed), this.wrap);
    this.byGroups.set(key, search);
    this.ofAgents.push({ search, sensed });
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
    this.fixed.obstacles.invalidate();
    this.twin?.obstaclesMoved();
  }

  /** Call when the table of obstacles has been replaced. */
  takeObstacles(): void {
    this.fixed.obstacles.take(this.tables.obstacles);
    this.twin?.takeObstacles();
  }

  agentsMoved(): void {
    for (const { search } of this.ofAgents) search.invalidate();
    this.twin?.agentsMoved();
  }

  followRows(groups: readonly GroupRows[]): void {
    this.groups = groups;
    for (const { search, sensed } of this.ofAgents) search.setMembers(this.membersOf(sensed, search.members));
    this.twin?.followRows(groups);
  }

  private membersOf(sensed: readonly number[], older?: Int32Array): Int32Array {
    return rowsIn(
      sensed.map((group) => this.groups[group]!),
      older,
    );
  }
}
