import type { Table, Tables } from '../expr/tables.ts';
import type { Source } from '../expr/term.ts';
import { CircleSearch, circlesMoved, findCircles, takeCircles } from '../kernels/search/circle-search.ts';
import { addPoints, aim, clearPoints, PointSearch, pointsMoved } from '../kernels/search/point-search.ts';
import type { Periods } from '../math/wrap.ts';
import { sensedGroups } from '../plan/plan.ts';
import type { GroupRows } from './population/population.ts';

/** A path has none, since all of its points are gone through. */
export type Search = PointSearch | CircleSearch | undefined;

/** Gives a function that lists at least the circles that a circle at some place would touch. */
export function circleFinder(circles: Table<'obstacles'>): (x: number, y: number, radius: number) => Int32Array {
  const search = new CircleSearch();
  takeCircles(search, circles.radius, 0, 0);
  return (x, y, radius) => {
    aim(search.query, x, y, radius);
    return search.found.subarray(0, findCircles(search, circles.x, circles.y));
  };
}

/** `sensed` are places in the list of groups, in rising order. */
interface AgentSearch {
  readonly search: PointSearch;
  readonly sensed: readonly number[];
}

/** A world's searches. Brains that look at the same agents share one. */
export class Searches {
  readonly fixed = { obstacles: new CircleSearch(), walls: new CircleSearch() };
  private readonly tables: Tables;
  private groups: readonly GroupRows[];
  private readonly groupIndexes: ReadonlyMap<string, number>;
  private readonly periods: Periods;
  private readonly byGroups = new Map<string, PointSearch>();
  private readonly ofAgents: AgentSearch[] = [];
  private twin?: Searches;

  constructor(tables: Tables, groups: readonly GroupRows[], periods: Periods) {
    this.tables = tables;
    this.groups = groups;
    this.groupIndexes = new Map(groups.map(({ id }, index) => [id, index]));
    this.periods = periods;
    this.takeObstacles();
    this.takeWalls();
  }

  of(source: Source, ownGroup: string): Search {
    if (source.table === 'waypoints') return undefined;
    if (source.table !== 'agents') return this.fixed[source.table];
    const key = JSON.stringify(source.groups === 'own' ? [ownGroup] : source.groups);
    const known = this.byGroups.get(key);
    if (known) return known;
    const added = { search: new PointSearch(), sensed: sensedGroups(source.groups, ownGroup, this.groupIndexes) };
    this.takeRows(added);
    this.byGroups.set(key, added.search);
    this.ofAgents.push(added);
    return added.search;
  }

  /**
   * A search remembers what it was asked, which decides the order of what it finds, and a very large sum depends on that
   * order. So whatever only looks on must not share the brains' searches.
   */
  get forProbes(): Searches {
    this.twin ??= new Searches(this.tables, this.groups, this.periods);
    return this.twin;
  }

  obstaclesMoved(): void {
    circlesMoved(this.fixed.obstacles);
    this.twin?.obstaclesMoved();
  }

  /** Call when the table of obstacles has been replaced. */
  takeObstacles(): void {
    takeCircles(this.fixed.obstacles, this.tables.obstacles.radius, ...this.periods);
    this.twin?.takeObstacles();
  }

  /** Call when the table of walls has been replaced. */
  takeWalls(): void {
    takeCircles(this.fixed.walls, this.tables.walls.radius, ...this.periods);
    this.twin?.takeWalls();
  }

  agentsMoved(): void {
    for (const { search } of this.ofAgents) pointsMoved(search);
    this.twin?.agentsMoved();
  }

  followRows(groups: readonly GroupRows[]): void {
    this.groups = groups;
    for (const one of this.ofAgents) this.takeRows(one);
    this.twin?.followRows(groups);
  }

  private takeRows({ search, sensed }: AgentSearch): void {
    clearPoints(search, ...this.periods);
    for (const group of sensed) addPoints(search, this.groups[group]!.first, this.groups[group]!.end);
  }
}
