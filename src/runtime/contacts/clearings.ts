import type { Tables } from '../../expr/tables.ts';
import type { RowChange } from '../population/row-change.ts';
import { Body, type Surfaces } from './surfaces.ts';

/** In radii of the agent: how far it looks for a surface. */
const WIDEST = 8;
/** A clearing is taken to be this much smaller than it is, to be safe from rounding. */
const CAUTION = 0.99;

/** For each agent, a circle that no surface enters. While its step stays in there, it needs no sweep. */
export class Clearings {
  private readonly tables: Tables;
  private readonly surfaces: Surfaces;
  private readonly hasSolidEdges: boolean;
  private readonly body = new Body();
  /** x, y and the radius for each. */
  private circles: Float64Array;

  constructor(tables: Tables, surfaces: Surfaces, hasSolidEdges: boolean) {
    this.hasSolidEdges = hasSolidEdges;
    this.tables = tables;
    this.surfaces = surfaces;
    this.circles = new Float64Array(3 * tables.agents.x.length);
  }

  followRows(change: RowChange): void {
    this.circles = change.applyTo(this.circles, { width: 3 });
  }

  /** Call when a surface has moved. */
  invalidate(): void {
    this.circles.fill(0);
  }

  /** Puts in `rows` the agents whose step may bring them near a surface, and gives their number. */
  sift(first: number, end: number, rows: Int32Array): number {
    const { circles } = this;
    const { agents, groups } = this.tables;
    const { x, y, startX, startY, touching } = agents;
    const radius = groups.radius[agents.group[first]!]!;
    let count = 0;
    for (let row = first; row < end; row++) {
      const needed = radius + Math.abs(x[row]! - startX[row]!) + Math.abs(y[row]! - startY[row]!);
      const across = startX[row]! - circles[3 * row]!;
      const down = startY[row]! - circles[3 * row + 1]!;
      const spare = circles[3 * row + 2]! - needed;
      if (touching[row] === 0 && spare > 0 && across * across + down * down < spare * spare) continue;
      if (touching[row] === 0) this.survey(row);
      if (touching[row] !== 0 || !(circles[3 * row + 2]! > needed)) rows[count++] = row;
    }
    return count;
  }

  private survey(row: number): void {
    const { circles, body, surfaces } = this;
    const { agents, groups, scene } = this.tables;
    const { search } = surfaces;
    let room = WIDEST * groups.radius[agents.group[row]!]!;
    circles[3 * row] = body.x = search.query.x = agents.startX[row]!;
    circles[3 * row + 1] = body.y = search.query.y = agents.startY[row]!;
    search.query.reach = room;
    const count = search.look();
    for (let index = 0; index < count; index++) {
      const gap = surfaces.measure(search.found[index]!, body);
      if (gap < room) room = gap;
    }
    const isOutside = body.x < 0 || body.y < 0 || body.x > scene.width[0]! || body.y > scene.height[0]!;
    circles[3 * row + 2] = this.hasSolidEdges && isOutside ? 0 : room * CAUTION;
  }
}
