import type { FieldGrid } from '../../scene/field-grid.ts';
import type { Stroke } from '../../scene/scene.ts';
import { type Flow, visitNear } from './cells.ts';

/** A brush is solid out to this share of its radius, and fades from there. */
const SOLID_SHARE = 0.6;

interface Dab {
  readonly distance: number;
  readonly x: number;
  readonly y: number;
}

/** For each cell under the stroke, its nearest leg. */
function dabsOf(grid: FieldGrid, { points, radius }: Stroke): Map<number, Dab> {
  const dabs = new Map<number, Dab>();
  for (const [leg, end] of points.slice(1).entries()) {
    const start = points[leg]!;
    const [alongX, alongY] = [end[0] - start[0], end[1] - start[1]];
    const length = Math.sqrt(alongX * alongX + alongY * alongY);
    if (length === 0) continue;
    visitNear(grid, start, end, radius, (index, _x, _y, distance) => {
      if (distance <= (dabs.get(index)?.distance ?? Infinity))
        dabs.set(index, { distance, x: alongX / length, y: alongY / length });
    });
  }
  return dabs;
}

/** Each stroke covers what is under it with its own direction. One that erases uncovers the flow that was given. */
export function paintedFlow(grid: FieldGrid, under: Flow, strokes: readonly Stroke[]): Flow {
  if (strokes.length === 0) return under;
  const [x, y] = [under.x.slice(), under.y.slice()];
  for (const stroke of strokes) {
    for (const [index, dab] of dabsOf(grid, stroke)) {
      const cover = Math.min(1, (1 - dab.distance / stroke.radius) / (1 - SOLID_SHARE));
      x[index]! += ((stroke.erases ? under.x[index]! : dab.x) - x[index]!) * cover;
      y[index]! += ((stroke.erases ? under.y[index]! : dab.y) - y[index]!) * cover;
    }
  }
  return { x, y, distance: under.distance };
}
