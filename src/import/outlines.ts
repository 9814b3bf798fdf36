// Turns SVG path data into outlines. The shapes of every format are written that way first.

import svgpath from 'svgpath';
import type { Matrix } from 'transformation-matrix';
import { mapped } from '../graph/level/shapes.ts';
import type { Area, Vector } from '../math/vector.ts';
import type { Chain, SceneObstacle } from '../scene/scene.ts';
import { areaRound, boundsOfPoints } from './areas.ts';
import type { Outline } from './level-file.ts';

const MOST_PIECES_PER_CURVE = 64;
/** A closed curve whose points are all this near to one circle is that circle. */
const ROUNDNESS = 0.03;
const FEWEST_ON_CIRCLE = 8;

export function ellipseData(x: number, y: number, across: number, down: number): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

export function boxData(
  x: number,
  y: number,
  width: number,
  height: number,
  roundAcross = 0,
  roundDown = roundAcross,
): string {
  const [rx, ry] = [Math.min(roundAcross, width / 2), Math.min(roundDown, height / 2)];
  const corner = (across: number, down: number): string =>
    rx > 0 && ry > 0 ? `a${rx} ${ry} 0 0 1 ${across * rx} ${down * ry}` : '';
  return `M${x + rx} ${y}H${x + width - rx}${corner(1, 1)}V${y + height - ry}${corner(-1, 1)}H${x + rx}${corner(-1, -1)}V${y + ry}${corner(1, -1)}z`;
}

function pointOnCurve(controls: readonly Vector[], share: number): Vector {
  if (controls.length === 1) return controls[0]!;
  const between = controls.slice(1).map(([x, y], index): Vector => {
    const [fromX, fromY] = controls[index]!;
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return pointOnCurve(between, share);
}

/** The points after the first. Wang's formula gives how many pieces keep a Bézier curve within the tolerance. */
function flattened(controls: readonly Vector[], tolerance: number): Vector[] {
  const degree = controls.length - 1;
  const bends = controls.slice(2).map(([x, y], index) => {
    const [[firstX, firstY], [middleX, middleY]] = [controls[index]!, controls[index + 1]!];
    return Math.hypot(x - 2 * middleX + firstX, y - 2 * middleY + firstY);
  });
  const wanted = Math.ceil(Math.sqrt((degree * (degree - 1) * Math.max(0, ...bends)) / (8 * tolerance)));
  const pieces = Math.max(1, Math.min(MOST_PIECES_PER_CURVE, wanted || 1));
  return Array.from({ length: pieces }, (_, piece) =>
    piece + 1 === pieces ? controls.at(-1)! : pointOnCurve(controls, (piece + 1) / pieces),
  );
}

/** One chain for each subpath, or undefined when the data cannot be read. `onPoints` is told as they are made. */
function chainsOf(
  data: string,
  { a, b, c, d, e, f }: Matrix,
  tolerance: number,
  onPoints: (count: number) => void,
): Chain[] | undefined {
  const path = svgpath(data);
  if ('err' in path && path.err) return undefined;
  const chains: Chain[] = [];
  const placed = ([x, y]: Vector): Vector => [a * x + c * y + e, b * x + d * y + f];
  path
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...numbers], _index, x, y) => {
      const [first = 0, second = 0] = numbers;
      if (command === 'M' || chains.at(-1)?.closed)
        chains.push({ points: [placed(command === 'M' ? [first, second] : [x, y])] });
      const chain = chains.at(-1)!;
      if (command === 'Z' || command === 'z') chain.closed = true;
      if (command === 'M' || chain.closed) return;
      const given = command === 'H' ? [first, y] : command === 'V' ? [x, first] : numbers;
      const onward = Array.from(
        { length: given.length / 2 },
        (_, pair): Vector => [given[2 * pair]!, given[2 * pair + 1]!],
      );
      const points = flattened([[x, y] as Vector, ...onward].map(placed), tolerance);
      onPoints(points.length);
      chain.points.push(...points);
    });
  return chains.filter(({ points }) => points.length > 1);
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
function cleaned({ points, closed }: Chain, near: number): Chain {
  const isNear = (first: Vector, second: Vector): boolean =>
    Math.hypot(first[0] - second[0], first[1] - second[1]) <= near;
  const kept = points.filter((point, index) => index === 0 || !isNear(point, points[index - 1]!));
  const returns = kept.length > 2 && isNear(kept[0]!, kept.at(-1)!);
  const distinct = returns ? kept.slice(0, -1) : kept;
  return (closed || returns) && distinct.length > 2 ? { points: distinct, closed: true } : { points: distinct };
}

export function areaOfOutlines(outlines: readonly Outline[]): Area {
  return areaRound(outlines.flatMap(({ points }) => points));
}

/** Undefined when the data cannot be read. */
export function outlinesOf(...args: Parameters<typeof chainsOf>): Outline[] | undefined {
  const [data, , tolerance] = args;
  const chains = chainsOf(...args);
  const isSound = ({ points }: Chain): boolean =>
    points.flat().every((part) => Math.abs(part) < Number.MAX_SAFE_INTEGER);
  if (!chains?.every(isSound)) return undefined;
  const isCurved = /[ACQST]/i.test(data);
  return chains
    .map((chain) => cleaned(chain, tolerance / 100))
    .filter(({ points }) => points.length > 1)
    .map((chain) => {
      const { isRound, ...circle } = circleRound(chain.points);
      return chain.closed && isCurved && isRound ? { ...chain, circle } : chain;
    });
}

/** So that they become walls, and no obstacles. */
export function asRings(outlines: readonly Outline[]): Outline[] {
  return outlines.map(({ circle: _, ...chain }) => chain);
}

export function shiftedOutline({ circle, ...chain }: Outline, shift: Vector): Outline {
  return { ...mapped(chain, 1, shift), ...(circle && { circle: mapped(circle, 1, shift) }) };
}
