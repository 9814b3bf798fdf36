import { type Table, tableOf } from '../../expr/tables.ts';
import { hash } from '../../kernels/subset.ts';
import { keyOf, Random } from '../../math/random.ts';
import type { FullScene } from '../../scene/defaults.ts';
import { circleFinder } from '../searches.ts';

export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** After this many misses in a row the area counts as full. */
const MOST_MISSES = 500;

function areApart(first: Circle, x: number, y: number, room: number): boolean {
  const [offsetX, offsetY] = [first.x - x, first.y - y];
  const least = first.radius + room;
  return offsetX * offsetX + offsetY * offsetY >= least * least;
}

/** Gives a test of whether a circle touches none of these. */
export function clearOf(circles: Table<'obstacles'>): (circle: Circle) => boolean {
  const near = circleFinder(circles);
  return (circle) =>
    near(circle.x, circle.y, circle.radius).every((row) =>
      areApart(circle, circles.x[row]!, circles.y[row]!, circles.radius[row]!),
    );
}

/** The circles scattered so far, by cell. Unlike a `Grid`, it can grow. */
class Scattered {
  readonly circles: Circle[] = [];
  private readonly cells = new Map<number, Circle[]>();
  private readonly cellSize: number;

  constructor(farthestClash: number) {
    this.cellSize = farthestClash;
  }

  add(circle: Circle): void {
    const key = this.keyAt(circle, 0, 0);
    this.cells.set(key, [...(this.cells.get(key) ?? []), circle]);
    this.circles.push(circle);
  }

  leavesRoomFor(circle: Circle): boolean {
    for (let column = -1; column <= 1; column++) {
      for (let row = -1; row <= 1; row++) {
        const near = this.cells.get(this.keyAt(circle, column, row));
        if (near?.some((other) => !areApart(circle, other.x, other.y, other.radius))) return false;
      }
    }
    return true;
  }

  private keyAt({ x, y }: Circle, columnsOver: number, rowsOver: number): number {
    return hash(Math.floor(x / this.cellSize) + columnsOver, Math.floor(y / this.cellSize) + rowsOver) >>> 2;
  }
}

/** The listed obstacles, then the scattered ones. Raising the count adds obstacles and moves none. */
export function placeObstacles({ obstacles, obstacleScatter, seed }: FullScene): Table<'obstacles'> {
  const { count, area, gap, radius: radii } = obstacleScatter;
  const listed = obstacles.map(({ position: [x, y], radius }): Circle => ({ x, y, radius }));
  const isClearOfListed = clearOf(tableOf('obstacles', listed));
  const scattered = new Scattered(2 * radii[1] + gap);
  const random = new Random(keyOf(seed, 'obstacles'));
  let misses = 0;
  while (scattered.circles.length < count && misses < MOST_MISSES) {
    const [x, y] = random.pointIn(area);
    const radius = random.between(...radii);
    const withGap = { x, y, radius: radius + gap };
    const fits = scattered.leavesRoomFor(withGap) && isClearOfListed(withGap);
    if (fits) scattered.add({ x, y, radius });
    misses = fits ? 0 : misses + 1;
  }
  return tableOf('obstacles', listed.concat(scattered.circles));
}
