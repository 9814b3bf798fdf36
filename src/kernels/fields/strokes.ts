import { fillStart, lesser, magnitude } from '../arithmetic.ts';
import { type Int, resized } from '../subset.ts';
import type { CellTable } from '../tables.ts';
import { type FieldGrid, listNear, NearCells } from './cells.ts';

/** A brush is solid out to this share of its radius, and fades from there. */
const SOLID_SHARE = 0.6;

/** What a stroke leaves on each cell under it: the distance to its nearest leg, and that leg's direction. */
export class Brush {
  distances: Float64Array = new Float64Array(0);
  alongX: Float64Array = new Float64Array(0);
  alongY: Float64Array = new Float64Array(0);
  /** The cells whose distance is not Infinity. */
  dabbed: Int32Array = new Int32Array(0);
  dabCount: Int = 0;
  nearCells = new NearCells();
}

function dabLeg(brush: Brush, grid: FieldGrid, x: number, y: number, endX: number, endY: number, radius: number): void {
  const { nearCells, distances } = brush;
  const length = magnitude(endX - x, endY - y);
  if (length === 0) return;
  const count = listNear(nearCells, grid, x, y, endX, endY, radius);
  for (let at = 0; at < count; at++) {
    const index = nearCells.cells[at]!;
    if (nearCells.distances[at]! > distances[index]!) continue;
    if (distances[index] === Infinity) {
      brush.dabbed[brush.dabCount] = index;
      brush.dabCount++;
    }
    distances[index] = nearCells.distances[at]!;
    brush.alongX[index] = (endX - x) / length;
    brush.alongY[index] = (endY - y) / length;
  }
}

/** Covers what is under the dabs, and cleans the brush. */
function applyDabs(brush: Brush, flow: CellTable, under: CellTable, radius: number, erases: boolean): void {
  const { dabbed, dabCount, distances } = brush;
  for (let at = 0; at < dabCount; at++) {
    const index = dabbed[at]!;
    const cover = lesser((1 - distances[index]! / radius) / (1 - SOLID_SHARE), 1);
    flow.x[index]! += ((erases ? under.x[index]! : brush.alongX[index]!) - flow.x[index]!) * cover;
    flow.y[index]! += ((erases ? under.y[index]! : brush.alongY[index]!) - flow.y[index]!) * cover;
    distances[index] = Infinity;
  }
  brush.dabCount = 0;
}

/**
 * Makes `flow` the flow `under` with strokes on it. One that erases uncovers that flow again. Each stroke is 1 if it
 * erases or else 0, its radius, the number of its points, and then their x and y.
 */
export function paintFlow(
  brush: Brush,
  flow: CellTable,
  under: CellTable,
  grid: FieldGrid,
  strokes: ArrayLike<number>,
): void {
  const count = under.x.length;
  flow.x = resized(flow.x, count);
  flow.y = resized(flow.y, count);
  flow.distance = resized(flow.distance, count);
  brush.distances = resized(brush.distances, count);
  brush.alongX = resized(brush.alongX, count);
  brush.alongY = resized(brush.alongY, count);
  brush.dabbed = resized(brush.dabbed, count);
  fillStart(brush.distances, count, Infinity);
  for (let index = 0; index < count; index++) {
    flow.x[index] = under.x[index]!;
    flow.y[index] = under.y[index]!;
    flow.distance[index] = under.distance[index]!;
  }
  let stroke: Int = 0;
  while (stroke < strokes.length) {
    const radius = strokes[stroke + 1]!;
    const pointCount = strokes[stroke + 2]! | 0;
    for (let point = 1; point < pointCount; point++) {
      const at = stroke + 3 + 2 * point;
      dabLeg(brush, grid, strokes[at - 2]!, strokes[at - 1]!, strokes[at]!, strokes[at + 1]!, radius);
    }
    applyDabs(brush, flow, under, radius, strokes[stroke] === 1);
    stroke += 3 + 2 * pointCount;
  }
}
