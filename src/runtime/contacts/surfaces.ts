import { createTable, type Table, type Tables } from '../../expr/tables.ts';
import { shortest } from '../../kernels/arithmetic.ts';
import type { Wrap } from '../../math/wrap.ts';
import { CircleSearch } from '../search/circle-search.ts';
import { SLOP } from './tolerances.ts';

/**
 * When a point at (x, y) from a circle's centre, moving at this velocity, first comes to `touching` from it: zero if it
 * is already there and closing, and Infinity if it misses or only grazes.
 */
export function timeToTouch(x: number, y: number, velocityX: number, velocityY: number, touching: number): number {
  const closing = -(x * velocityX + y * velocityY);
  const squaredSpeed = velocityX * velocityX + velocityY * velocityY;
  const room = Math.max(0, x * x + y * y - touching * touching);
  const discriminant = closing * closing - squaredSpeed * room;
  const graze = squaredSpeed * touching * touching * SLOP * SLOP;
  return closing > 0 && discriminant > graze ? room / (closing + Math.sqrt(discriminant)) : Infinity;
}

/** A path this near to parallel with a wall, in radians, is parallel but for rounding. */
const PARALLEL = 1e-12;

/** A moving circle. One is reused for every agent, so that a step allocates nothing. */
export class Body {
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  radius = 0;
}

function shapesOf({ obstacles, walls }: Tables): Table<'walls'> {
  const solid = [...walls.solid.keys()].filter((row) => walls.solid[row]);
  const shapes = createTable('walls', obstacles.x.length + solid.length);
  shapes.alongX.fill(1);
  for (const field of ['x', 'y', 'radius'] as const) shapes[field].set(obstacles[field]);
  for (const field of ['x', 'y', 'radius', 'alongX', 'alongY'] as const) {
    const values = solid.map((row) => walls[field][row]!);
    shapes[field].set(values, obstacles.x.length);
  }
  return shapes;
}

/** All that stops agents: the obstacles, then the solid pieces of wall. Each is a line with a thickness round it. */
export class Surfaces {
  readonly search: CircleSearch;
  /** Of the last `measure`: the unit vector from the surface to the body. */
  normalX = 0;
  normalY = 0;
  /** `radius` is of a circle that holds the whole shape. */
  private shapes: Table<'walls'>;
  private obstacles: number;
  private readonly width: number;
  private readonly height: number;

  constructor(tables: Tables, wrap: Wrap) {
    this.obstacles = tables.obstacles.x.length;
    this.shapes = shapesOf(tables);
    this.search = new CircleSearch(this.shapes, wrap);
    [this.width, this.height] = wrap ?? [0, 0];
  }

  take(tables: Tables): void {
    this.obstacles = tables.obstacles.x.length;
    this.shapes = shapesOf(tables);
    this.search.take(this.shapes);
  }

  moveObstacle(row: number, x: number, y: number): void {
    this.shapes.x[row] = x;
    this.shapes.y[row] = y;
    this.search.invalidate();
  }

  /** An obstacle is all thickness, and a wall all length. */
  thickness(surface: number): number {
    return surface < this.obstacles ? this.shapes.radius[surface]! : 0;
  }

  /** The gap between a surface and the body, `seconds` from now. It is negative when they overlap. */
  measure(surface: number, body: Body, seconds = 0): number {
    const { shapes } = this;
    const thickness = this.thickness(surface);
    const halfLength = shapes.radius[surface]! - thickness;
    const alongX = shapes.alongX[surface]!;
    const alongY = shapes.alongY[surface]!;
    const x = shortest(body.x - shapes.x[surface]!, this.width) + body.velocityX * seconds;
    const y = shortest(body.y - shapes.y[surface]!, this.height) + body.velocityY * seconds;
    const along = Math.max(-halfLength, Math.min(halfLength, x * alongX + y * alongY));
    const awayX = x - alongX * along;
    const awayY = y - alongY * along;
    const distance = Math.sqrt(awayX * awayX + awayY * awayY);
    this.normalX = distance > 0 ? awayX / distance : -alongY;
    this.normalY = distance > 0 ? awayY / distance : alongX;
    return distance - thickness - body.radius;
  }

  /** Seconds until the body runs into the surface, or Infinity. */
  timeToHit(surface: number, body: Body): number {
    const { shapes } = this;
    const x = shortest(body.x - shapes.x[surface]!, this.width);
    const y = shortest(body.y - shapes.y[surface]!, this.height);
    if (surface < this.obstacles)
      return timeToTouch(x, y, body.velocityX, body.velocityY, shapes.radius[surface]! + body.radius);

    // In the wall's own axes: along it, and across it.
    const halfLength = shapes.radius[surface]!;
    const alongX = shapes.alongX[surface]!;
    const alongY = shapes.alongY[surface]!;
    const along = x * alongX + y * alongY;
    const across = y * alongX - x * alongY;
    const speedAlong = body.velocityX * alongX + body.velocityY * alongY;
    const speedAcross = body.velocityY * alongX - body.velocityX * alongY;
    const closing = across > 0 ? -speedAcross : speedAcross;
    if (closing > Math.abs(speedAlong) * PARALLEL) {
      const seconds = Math.max(0, Math.abs(across) - body.radius) / closing;
      if (Math.abs(along + speedAlong * seconds) <= halfLength) return seconds;
    }
    // Alongside the wall and not closing on it, it cannot meet an end.
    if (Math.abs(along) <= halfLength && closing <= Math.abs(speedAlong) * PARALLEL) return Infinity;
    return Math.min(
      timeToTouch(along - halfLength, across, speedAlong, speedAcross, body.radius),
      timeToTouch(along + halfLength, across, speedAlong, speedAcross, body.radius),
    );
  }
}
