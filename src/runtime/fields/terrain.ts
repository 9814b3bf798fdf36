import type { Tables } from '../../expr/tables.ts';
import type { Vector } from '../../math/vector.ts';
import type { FieldGrid } from '../../scene/field-grid.ts';
import { pointAlong, visitNear } from './cells.ts';

/** No wall can pass between two neighbouring cells that are each more than half a cell from it. */
const LEAST_GAP_IN_CELLS = 0.501;
/** A way keeps this many times the least gap from a surface, where there is room. */
const COMFORT = 3;
/** Right beside a surface, a step costs this much more. */
const CRAMPED_COST = 3;

function turn([x, y]: Vector, [firstX, firstY]: Vector, [secondX, secondY]: Vector): number {
  return (firstX - x) * (secondY - y) - (firstY - y) * (secondX - x);
}

/** Where in a grid a body of some radius fits. */
export class Terrain {
  readonly grid: FieldGrid;
  /** A cell whose centre is nearer than this to a surface is blocked. */
  readonly leastGap: number;
  /** For each cell that is near a surface, the direction away from the nearest. */
  readonly away: { readonly x: Float64Array; readonly y: Float64Array };
  private readonly gaps: Float64Array;
  private readonly walls: (readonly [Vector, Vector])[] = [];

  constructor(grid: FieldGrid, radius: number, { walls, obstacles }: Pick<Tables, 'walls' | 'obstacles'>) {
    const count = grid.columns * grid.rows;
    this.grid = grid;
    this.leastGap = Math.max(radius, grid.cell * LEAST_GAP_IN_CELLS);
    this.gaps = new Float64Array(count).fill(Infinity);
    this.away = { x: new Float64Array(count), y: new Float64Array(count) };
    for (const [row, halfLength] of walls.radius.entries()) {
      const end = (sign: number): Vector => [
        walls.x[row]! + sign * halfLength * walls.alongX[row]!,
        walls.y[row]! + sign * halfLength * walls.alongY[row]!,
      ];
      if (walls.solid[row]) this.walls.push([end(-1), end(1)]);
    }
    for (const [start, end] of this.walls) this.addSurface(start, end, 0);
    for (const [row, size] of obstacles.radius.entries()) {
      const centre: Vector = [obstacles.x[row]!, obstacles.y[row]!];
      this.addSurface(centre, centre, size);
    }
  }

  isFree(index: number): boolean {
    return this.gaps[index]! >= this.leastGap;
  }

  /** Of crossing a free cell. */
  cost(index: number): number {
    const cramped = Math.max(0, (COMFORT - this.gaps[index]! / this.leastGap) / (COMFORT - 1));
    return this.grid.cell * (1 + CRAMPED_COST * cramped * cramped);
  }

  hasWallBetween(from: Vector, to: Vector): boolean {
    return this.walls.some(
      ([start, end]) =>
        turn(start, end, from) * turn(start, end, to) < 0 && turn(from, to, start) * turn(from, to, end) <= 0,
    );
  }

  private addSurface(start: Vector, end: Vector, thickness: number): void {
    visitNear(this.grid, start, end, thickness + COMFORT * this.leastGap, (index, offsetX, offsetY, distance) => {
      if (distance - thickness >= this.gaps[index]!) return;
      this.gaps[index] = distance - thickness;
      pointAlong(this.away, index, offsetX, offsetY);
    });
  }
}
