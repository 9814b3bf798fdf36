// What a level file holds, in its own pixels, sorted into walls, obstacles, paths and targets.
import type { Matrix } from 'transformation-matrix';
import type { Vector } from '../math/vector.ts';
import type { SceneObstacle, ScenePath, SceneTarget, Wall } from '../scene/scene.ts';
import { limits } from '../values/limits.ts';
import { counted, ProjectError, withCommas } from '../values/wording.ts';
import { chainsOf } from './outlines.ts';

export type ShapeRole = 'wall' | 'path';

export interface ShapeNaming {
  readonly role?: ShapeRole;
  readonly name?: string;
  /** It is a fill with no outline. */
  readonly isFillOnly?: boolean;
}

/** A curve is followed to within this share of the page's longer side. */
const TOLERANCE_SHARE = 0.0005;
/** A closed curve whose points are all this near to one circle is that circle. */
const ROUNDNESS = 0.03;
const FEWEST_ON_CIRCLE = 8;
const LONGEST_ID = 40;
const ROLE_WORDS: Readonly<Record<ShapeRole, RegExp>> = {
  path: /\b(paths?|routes?)\b|\bpatrols?\s*$/,
  wall: /\bwalls?\b/,
};

/** The role that a name asks for, as in "Walls", "guardRoute" or "wall_3". */
export function roleIn(name: string): ShapeRole | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\d_]/g, ' ')
    .toLowerCase();
  return (Object.keys(ROLE_WORDS) as ShapeRole[]).find((role) => ROLE_WORDS[role].test(words));
}

function idFrom(name: string | undefined, otherwise: string): string {
  const plain = name?.slice(0, LONGEST_ID).normalize('NFD').replace(/\p{M}/gu, '');
  return (
    plain
      ?.match(/[A-Za-z\d]+/g)
      ?.join('-')
      .replace(/^(?=\d)/, `${otherwise}-`) ?? otherwise
  );
}

export function boundsOfPoints(points: Iterable<Vector>): { low: Vector; high: Vector } {
  const [low, high]: [Vector, Vector] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  for (const point of points) {
    for (const axis of [0, 1] as const)
      [low[axis], high[axis]] = [Math.min(low[axis], point[axis]), Math.max(high[axis], point[axis])];
  }
  return { low, high };
}

function circleRound(points: readonly Vector[]): SceneObstacle & { isRound: boolean } {
  // A circle that has been turned has no points on the sides of its box, but they are still spread evenly round it.
  const position = [0, 1].map(
    (axis) => points.reduce((total, point) => total + point[axis]!, 0) / points.length,
  ) as Vector;
  const { low, high } = boundsOfPoints(points.map(([x, y]) => [Math.hypot(x - position[0], y - position[1]), 0]));
  return {
    position,
    radius: high[0],
    isRound: points.length >= FEWEST_ON_CIRCLE && low[0] >= high[0] * (1 - ROUNDNESS),
  };
}

/** Points that repeat the one before are dropped, and a chain that ends where it began is closed. */
function cleaned({ points, closed }: Wall, near: number): Wall {
  const isNear = (first: Vector, second: Vector): boolean =>
    Math.hypot(first[0] - second[0], first[1] - second[1]) <= near;
  const kept = points.filter((point, index) => index === 0 || !isNear(point, points[index - 1]!));
  const returns = kept.length > 2 && isNear(kept[0]!, kept.at(-1)!);
  const distinct = returns ? kept.slice(0, -1) : kept;
  return (closed || returns) && distinct.length > 2 ? { points: distinct, closed: true } : { points: distinct };
}

export class Drawing {
  readonly walls: Wall[] = [];
  readonly obstacles: SceneObstacle[] = [];
  readonly paths: ScenePath[] = [];
  readonly targets: SceneTarget[] = [];
  /** The page or the map. Zero if the file does not say. */
  readonly size: Vector;
  /** Only when the file gives its size in real units. */
  readonly metresPerPixel: number | undefined;
  private readonly skips = new Map<string, number>();
  private pieces = 0;

  constructor(size: Vector, metresPerPixel?: number) {
    this.size = size;
    this.metresPerPixel = metresPerPixel;
  }

  /** Such as "2 texts". */
  get skipped(): string[] {
    return Array.from(this.skips, ([what, count]) => counted(count, what));
  }

  skip(what: string): void {
    this.skips.set(what, (this.skips.get(what) ?? 0) + 1);
  }

  /** `data` is an SVG path's. With no role, what is round is an obstacle and the rest are walls. */
  addShape(data: string, placing: Matrix, naming: ShapeNaming): void {
    const tolerance = (Math.max(...this.size) || 1000) * TOLERANCE_SHARE;
    const chains = chainsOf(data, placing, tolerance, (count) => this.count(count));
    const isSound = ({ points }: Wall): boolean =>
      points.flat().every((part) => Math.abs(part) < Number.MAX_SAFE_INTEGER);
    const usable = chains?.every(isSound)
      ? chains.map((chain) => cleaned(chain, tolerance / 100)).filter(({ points }) => points.length > 1)
      : undefined;
    if (!usable?.length) this.skip(usable ? 'empty shape' : 'unreadable shape');
    for (const chain of usable ?? []) this.addChain(chain, naming, /[ACQST]/i.test(data));
  }

  addTarget(position: Vector, name: string | undefined): void {
    this.count(1);
    this.targets.push({ id: idFrom(name, 'point'), position });
  }

  private addChain(chain: Wall, { role, name, isFillOnly }: ShapeNaming, isCurved: boolean): void {
    const { isRound, ...circle } = circleRound(chain.points);
    if (isFillOnly && !role && this.coversPage(chain)) {
      this.skip('page background');
    } else if (role === 'path') {
      this.paths.push({ id: idFrom(name, 'path'), ...chain });
    } else if (chain.closed && isCurved && isRound && role !== 'wall') {
      this.pieces -= chain.points.length - 1;
      this.obstacles.push(circle);
    } else {
      this.walls.push(chain);
    }
  }

  private coversPage({ points, closed }: Wall): boolean {
    const slack = Math.max(...this.size) * TOLERANCE_SHARE;
    const isAtOrPast = (part: number, axis: number): boolean => part <= slack || part >= this.size[axis]! - slack;
    const { low, high } = boundsOfPoints(points);
    const spans = this.size.every((side, axis) => side > 0 && low[axis]! <= slack && high[axis]! >= side - slack);
    return closed === true && spans && points.every((point) => point.every(isAtOrPast));
  }

  private count(pieces: number): void {
    this.pieces += pieces;
    if (this.pieces > limits.obstacles) {
      throw new ProjectError(
        `It has more than the limit of ${withCommas(limits.obstacles)} obstacles and straight pieces. Hide the layers that are only art, and save it again.`,
      );
    }
  }
}
