// Turns SVG path data into chains of points.
import svgpath from 'svgpath';
import type { Matrix } from 'transformation-matrix';
import type { Vector } from '../math/vector.ts';
import type { Wall } from '../scene/scene.ts';

const MOST_PIECES_PER_CURVE = 64;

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
export function chainsOf(
  data: string,
  { a, b, c, d, e, f }: Matrix,
  tolerance: number,
  onPoints: (count: number) => void,
): Wall[] | undefined {
  const path = svgpath(data);
  if ('err' in path && path.err) return undefined;
  const chains: Wall[] = [];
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
