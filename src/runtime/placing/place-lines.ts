// Walls and paths, as tables of straight pieces.
import { type Row, type Table, type Tables, tableOf } from '../../expr/tables.ts';
import type { Vector } from '../../math/vector.ts';
import { type FullScene, legCount } from '../../scene/defaults.ts';
import type { Wall } from '../../scene/scene.ts';

type Leg = Omit<Row<'waypoints'>, 'start'>;

/** In a wrapping scene a piece is no longer than this share of it, so that the shortest way to it is plain. */
export const LONGEST_WRAPPED_PIECE = 0.25;
export const MOST_PIECES_PER_LEG = 16;

function legBetween([x, y]: Vector, [endX, endY]: Vector): Leg {
  const length = Math.sqrt((endX - x) * (endX - x) + (endY - y) * (endY - y));
  return length > 0
    ? { x, y, length, alongX: (endX - x) / length, alongY: (endY - y) / length }
    : { x, y, length, alongX: 1, alongY: 0 };
}

/** A leg from each point. The last of an open chain has no length. */
function legsOf({ points, closed }: Wall): Leg[] {
  return points.map((point, index) => legBetween(point, points[index + 1] ?? (closed ? points[0]! : point)));
}

function piecesOf({ x, y, alongX, alongY, length }: Leg, longest: number, solid: boolean): Row<'walls'>[] {
  const count = Math.min(MOST_PIECES_PER_LEG, Math.floor(length / longest) + 1);
  return Array.from({ length: count }, (_, piece) => {
    const middle = (length * (piece + 0.5)) / count;
    return {
      x: x + alongX * middle,
      y: y + alongY * middle,
      radius: length / count / 2,
      alongX,
      alongY,
      solid: Number(solid),
    };
  });
}

export function placeWalls({ walls, edges, size: [width, height] }: FullScene): Table<'walls'> {
  const longest = edges === 'wrap' ? Math.min(width, height) * LONGEST_WRAPPED_PIECE : Infinity;
  const piecesOfWall = (wall: Wall, solid: boolean): Row<'walls'>[] =>
    legsOf(wall)
      .slice(0, legCount(wall))
      .flatMap((leg) => piecesOf(leg, longest, solid));
  const corners: Vector[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  const border = edges === 'wrap' ? [] : piecesOfWall({ points: corners, closed: true }, edges === 'solid');
  return tableOf('walls', [...walls.flatMap((wall) => piecesOfWall(wall, true)), ...border]);
}

export function placePaths(paths: readonly Wall[]): Pick<Tables, 'waypoints' | 'paths'> {
  const rows = paths.flatMap((path) => {
    let end = 0;
    return legsOf(path).map((leg) => {
      const start = end;
      end += leg.length;
      return { ...leg, start };
    });
  });
  let taken = 0;
  const stretches = paths.map(({ points: { length: count } }) => {
    taken += count;
    return { first: taken - count, count };
  });
  return { waypoints: tableOf('waypoints', rows), paths: tableOf('paths', stretches) };
}
