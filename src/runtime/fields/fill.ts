// Fills a field from a goal by fast marching (Sethian, 1996), whose ways run at any angle and not only along the grid.
import FlatQueue from 'flatqueue';
import type { Vector } from '../../math/vector.ts';
import { centreOf, type Flow, pointAlong, stillFlow, visitNear } from './cells.ts';
import type { Terrain } from './terrain.ts';

/** Within this distance of the goal the way is straight. It reaches out of any corner in which the goal may lie. */
export function straightReach({ leastGap, grid }: Terrain): number {
  return 1.5 * (leastGap + grid.cell);
}

class March {
  readonly flow: Flow;
  private readonly terrain: Terrain;
  private readonly columns: number;
  private readonly isDone: Uint8Array;
  private readonly front = new FlatQueue<number>();

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.columns = terrain.grid.columns;
    this.flow = stillFlow(terrain.grid);
    this.isDone = new Uint8Array(this.flow.x.length);
  }

  from(goal: Vector): void {
    const { terrain, flow, isDone } = this;
    const starts: number[] = [];
    visitNear(terrain.grid, goal, goal, straightReach(terrain), (index, offsetX, offsetY, distance) => {
      if (!terrain.isFree(index) || terrain.hasWallBetween(goal, centreOf(terrain.grid, index))) return;
      flow.distance[index] = distance;
      isDone[index] = 1;
      pointAlong(flow, index, -offsetX, -offsetY);
      starts.push(index);
    });
    for (const index of starts) this.spread(index);
    for (let index = this.front.pop(); index !== undefined; index = this.front.pop()) {
      if (isDone[index]) continue;
      isDone[index] = 1;
      this.spread(index);
    }
  }

  /** A blocked cell leads away from its surface, and on along the flow that is beside it on that side. */
  leadOutOfBlocked(): void {
    const { terrain, flow } = this;
    const { away, grid } = terrain;
    for (let index = 0; index < flow.x.length; index++) {
      if (terrain.isFree(index)) continue;
      const [awayX, awayY] = [away.x[index]!, away.y[index]!];
      const across = this.beside(index, Math.round(awayX));
      const next = across < 0 ? -1 : across + Math.round(awayY) * this.columns;
      const leadsOn = this.isDone[next] === 1;
      pointAlong(flow, index, awayX + (leadsOn ? 2 * flow.x[next]! : 0), awayY + (leadsOn ? 2 * flow.y[next]! : 0));
      if (leadsOn) flow.distance[index] = flow.distance[next]! + grid.cell;
    }
  }

  /** The cell so many columns over, or -1. */
  private beside(index: number, over: number): number {
    const column = (index % this.columns) + over;
    return column >= 0 && column < this.columns ? index + over : -1;
  }

  private doneDistance(index: number): number {
    return this.isDone[index] === 1 ? this.flow.distance[index]! : Infinity;
  }

  private spread(index: number): void {
    this.update(this.beside(index, -1));
    this.update(this.beside(index, 1));
    this.update(index - this.columns);
    this.update(index + this.columns);
  }

  /** Its flow points only at neighbours that are nearer to the goal, so no way can end short of it. */
  private update(index: number): void {
    if (this.isDone[index] !== 0 || !this.terrain.isFree(index)) return;
    const left = this.doneDistance(this.beside(index, -1));
    const right = this.doneDistance(this.beside(index, 1));
    const above = this.doneDistance(index - this.columns);
    const below = this.doneDistance(index + this.columns);
    const across = Math.min(left, right);
    const down = Math.min(above, below);
    const cost = this.terrain.cost(index);
    const lead = Math.abs(across - down);
    const distance =
      lead < cost ? (across + down + Math.sqrt(2 * cost * cost - lead * lead)) / 2 : Math.min(across, down) + cost;
    if (distance >= this.flow.distance[index]!) return;
    this.flow.distance[index] = distance;
    pointAlong(
      this.flow,
      index,
      Math.max(0, distance - across) * (left < right ? -1 : 1),
      Math.max(0, distance - down) * (above < below ? -1 : 1),
    );
    this.front.push(index, distance);
  }
}

/** A goal outside the grid is led to by the nearest place inside. */
export function filledFlow(terrain: Terrain, [x, y]: Vector): Flow {
  const { cell, columns, rows } = terrain.grid;
  const march = new March(terrain);
  march.from([Math.max(0, Math.min(columns * cell, x)), Math.max(0, Math.min(rows * cell, y))]);
  march.leadOutOfBlocked();
  return march.flow;
}
