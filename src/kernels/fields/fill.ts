import { clamped, fillStart, greater, lesser, magnitude } from '../arithmetic.ts';
import { type Int, resized } from '../subset.ts';
import type { CellTable, WallTable } from '../tables.ts';
import { columnOf, type FieldGrid, listNear, NearCells, pointAlong, rowOf, stillFlow } from './cells.ts';
import { Heap, popHeap, pushHeap } from './heap.ts';
import { crossingCost, hasWallBetween, isFreeCell, type Terrain } from './terrain.ts';

/** Fills a field from a goal by fast marching (Sethian, 1996), whose ways run at any angle and not only along the grid. */
export class March {
  /** For each cell, its distance once that is final, and until then Infinity. */
  settled: Float64Array = new Float64Array(0);
  front = new Heap();
  nearCells = new NearCells();
  /** Where the last fill leads: the goal, or else the nearest place to it that the body fits. */
  endX = 0;
  endY = 0;
}

/** Its flow points only at neighbours that are nearer to the goal, so no way can end short of it. */
function reachCell(march: March, flow: CellTable, grid: FieldGrid, terrain: Terrain, column: Int, row: Int): void {
  const { settled } = march;
  const { columns, rows } = grid;
  const index = row * columns + column;
  if (settled[index]! < Infinity || !isFreeCell(terrain, index)) return;
  const left = column > 0 ? settled[index - 1]! : Infinity;
  const right = column + 1 < columns ? settled[index + 1]! : Infinity;
  const above = row > 0 ? settled[index - columns]! : Infinity;
  const below = row + 1 < rows ? settled[index + columns]! : Infinity;
  const across = lesser(left, right);
  const down = lesser(above, below);
  const cost = grid.cell * crossingCost(terrain, index);
  const lead = Math.abs(across - down);
  const distance =
    lead < cost ? (across + down + Math.sqrt(2 * cost * cost - lead * lead)) / 2 : lesser(across, down) + cost;
  if (distance >= flow.distance[index]!) return;
  flow.distance[index] = distance;
  const towardsX = greater(distance - across, 0) * (left < right ? -1 : 1);
  const towardsY = greater(distance - down, 0) * (above < below ? -1 : 1);
  pointAlong(flow.x, flow.y, index, towardsX, towardsY);
  pushHeap(march.front, index, distance);
}

function spreadFrom(march: March, flow: CellTable, grid: FieldGrid, terrain: Terrain, index: Int): void {
  const column = columnOf(grid, index);
  const row = rowOf(grid, index);
  if (column > 0) reachCell(march, flow, grid, terrain, column - 1, row);
  if (column + 1 < grid.columns) reachCell(march, flow, grid, terrain, column + 1, row);
  if (row > 0) reachCell(march, flow, grid, terrain, column, row - 1);
  if (row + 1 < grid.rows) reachCell(march, flow, grid, terrain, column, row + 1);
}

/** Settles the cells from which the way to the goal is straight, and spreads from them. Whether there are any. */
function startMarch(
  march: March,
  flow: CellTable,
  grid: FieldGrid,
  terrain: Terrain,
  walls: WallTable,
  x: number,
  y: number,
): boolean {
  const { nearCells, settled } = march;
  const count = listNear(nearCells, grid, x, y, x, y, terrain.straightReach);
  let hasStarted = false;
  for (let at = 0; at < count; at++) {
    const index = nearCells.cells[at]!;
    const centreX = (columnOf(grid, index) + 0.5) * grid.cell;
    const centreY = (rowOf(grid, index) + 0.5) * grid.cell;
    if (!isFreeCell(terrain, index) || hasWallBetween(walls, x, y, centreX, centreY)) continue;
    hasStarted = true;
    flow.distance[index] = nearCells.distances[at]!;
    settled[index] = nearCells.distances[at]!;
    pointAlong(flow.x, flow.y, index, -nearCells.offsetX[at]!, -nearCells.offsetY[at]!);
  }
  for (let at = 0; at < count; at++) {
    if (settled[nearCells.cells[at]!]! < Infinity) spreadFrom(march, flow, grid, terrain, nearCells.cells[at]!);
  }
  return hasStarted;
}

/** Moves the end to the middle of the nearest free cell, if there is one. */
function endAtFreeCell(march: March, grid: FieldGrid, terrain: Terrain): void {
  const { endX, endY } = march;
  const cellCount = grid.columns * grid.rows;
  let least = Infinity;
  for (let index = 0; index < cellCount; index++) {
    const x = (columnOf(grid, index) + 0.5) * grid.cell;
    const y = (rowOf(grid, index) + 0.5) * grid.cell;
    const distance = magnitude(x - endX, y - endY);
    if (distance >= least || !isFreeCell(terrain, index)) continue;
    least = distance;
    march.endX = x;
    march.endY = y;
  }
}

/** A part of a direction, rounded to a step of -1, 0 or 1 cells. */
function cellStep(part: number): Int {
  return +(part >= 0.5) - +(part < -0.5);
}

/** A blocked cell leads away from its surface, and on along the flow that is beside it on that side. */
function leadOutOfBlocked(march: March, flow: CellTable, grid: FieldGrid, terrain: Terrain): void {
  const { columns, rows } = grid;
  for (let index = 0; index < columns * rows; index++) {
    if (isFreeCell(terrain, index)) continue;
    const awayX = terrain.awayX[index]!;
    const awayY = terrain.awayY[index]!;
    const column = columnOf(grid, index) + cellStep(awayX);
    const row = rowOf(grid, index) + cellStep(awayY);
    const next = row * columns + column;
    const leadsOn = column >= 0 && column < columns && row >= 0 && row < rows && march.settled[next]! < Infinity;
    const towardsX = awayX + (leadsOn ? 2 * flow.x[next]! : 0);
    const towardsY = awayY + (leadsOn ? 2 * flow.y[next]! : 0);
    pointAlong(flow.x, flow.y, index, towardsX, towardsY);
    if (leadsOn) flow.distance[index] = flow.distance[next]! + grid.cell;
  }
}

/** A goal outside the grid is led to by the nearest place inside. */
export function fillFlow(
  march: March,
  flow: CellTable,
  grid: FieldGrid,
  terrain: Terrain,
  walls: WallTable,
  goalX: number,
  goalY: number,
): void {
  const { cell, columns, rows } = grid;
  stillFlow(flow, grid);
  march.settled = resized(march.settled, columns * rows);
  const { settled, front } = march;
  fillStart(settled, columns * rows, Infinity);
  march.endX = goalX;
  march.endY = goalY;
  if (
    !startMarch(march, flow, grid, terrain, walls, clamped(goalX, 0, columns * cell), clamped(goalY, 0, rows * cell))
  ) {
    endAtFreeCell(march, grid, terrain);
    startMarch(march, flow, grid, terrain, walls, march.endX, march.endY);
  }
  while (front.count > 0) {
    const index = popHeap(front);
    if (settled[index]! < Infinity) continue;
    settled[index] = flow.distance[index]!;
    spreadFrom(march, flow, grid, terrain, index);
  }
  leadOutOfBlocked(march, flow, grid, terrain);
}
