import type { Search } from '../compiler/routine.ts';
import type { Tables } from '../expr/tables.ts';
import type { Source } from '../expr/term.ts';
import { CircleSearch } from './circle-search.ts';
import type { Wrap } from './grid.ts';
import { PointSearch } from './point-search.ts';

/** The rows of the agents' table that belong to a group. */
export interface GroupRows {
  readonly id: string;
  readonly first: number;
  readonly end: number;
}

function rowsIn(groups: readonly GroupRows[]): Int32Array {
  const rows = new Int32Array(groups.reduce((total, { first, end }) => total + end - first, 0));
  let filled = 0;
  for (const { first, end } of groups) {
    for (let row = first; row < end; row++) rows[filled++] = row;
  }
  return rows;
}

/** A world's searches. Brains that look at the same agents share one. */
export class Searches {
  readonly obstacles: Search;
  private readonly tables: Tables;
  private readonly groups: readonly GroupRows[];
  private readonly wrap: Wrap;
  private readonly byGroups = new Map<string, PointSearch>();
  private readonly ofAgents: PointSearch[] = [];

  constructor(tables: Tables, groups: readonly GroupRows[], wrap: Wrap) {
    this.tables = tables;
    this.groups = groups;
    this.wrap = wrap;
    this.obstacles = new CircleSearch(tables.obstacles, wrap);
  }

  of(source: Source, ownGroup: string): Search {
    if (source.table === 'obstacles') return this.obstacles;
    const ids = source.groups === 'own' ? [ownGroup] : source.groups;
    const key = JSON.stringify(ids);
    const known = this.byGroups.get(key);
    if (known) return known;
    const members = rowsIn(this.groups.filter(({ id }) => ids === 'all' || ids.includes(id)));
    const search = new PointSearch(this.tables.agents, members, this.wrap);
    this.byGroups.set(key, search);
    this.ofAgents.push(search);
    return search;
  }

  agentsMoved(): void {
    for (const search of this.ofAgents) search.forget();
  }
}
