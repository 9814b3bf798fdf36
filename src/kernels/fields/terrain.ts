import { fillStart, greater } from '../arithmetic.ts';
import { isOnSolidTile, type TileGrid } from '../lines/tiles.ts';
import { type Int, resized } from '../subset.ts';
import type { ObstacleTable, WallTable } from '../tables.ts';
import { columnOf, type FieldGrid, listNear, NearCells, pointAlong, rowOf } from './cells.ts';

/** No wall can pass between two neighbouring cells that are each more than half a cell from it. */
const LEAST_GAP_IN_CELLS = 0.501;
/** A way keeps this many times the least gap from a surface, where there is room. */
const COMFORT = 3;
/** Right beside a surface, a step costs this much more. */
const CRAMPED_COST = 3;

/** Where in a grid a body of some radius fits. */
export class Terrain {
  /** A cell whose centre is nearer than this to a surface is blocked. */
  leastGap = 0;
  /** Within this distance of the goal the way is straight. It reaches out of any corner in which the goal may lie. */
  straightReach = 0;
  /** For each cell that is near a surface: how near, and the direction away from the nearest. */
  gaps: Float64Array = new Float64Array(0);
  awayX: Float64Array = new Float64Array(0);
  awayY: Float64Array = new Float64Array(0);
  nearCells = new NearCells();
}

function markSurface(
  terrain: Terrain,
  grid: FieldGrid,
  x: number,
  y: number,
  halfX: number,
  halfY: number,
  thickness: number,
): void {
  const { nearCells, gaps } = terrain;
  const reach = thickness + COMFORT * terrain.leastGap;
  const count = listNear(nearCells, grid, x - halfX, y - halfY, x + halfX, y + halfY, reach);
  for (let at = 0; at < count; at++) {
    const index = nearCells.cells[at]!;
    const gap = nearCells.distances[at]! - thickness;
    if (gap >= gaps[index]!) continue;
    gaps[index] = gap;
    pointAlong(terrain.awayX, terrain.awayY, index, nearCells.offsetX[at]!, nearCells.offsetY[at]!);
  }
}

/** Walls mark only the outline of the solid tiles. */
function blockTiles(terrain: Terrain, grid: FieldGrid, tiles: TileGrid): void {
  const cellCount = grid.columns * grid.rows;
  for (let index = 0; index < cellCount; index++) {
    if (!isOnSolidTile(tiles, (columnOf(grid, index) + 0.5) * grid.cell, (rowOf(grid, index) + 0.5) * grid.cell))
      continue;
    terrain.gaps[index] = 0;
    terrain.awayX[index] = 0;
    terrain.awayY[index] = 0;
  }
}

export function surveyTerrain(
  terrain: Terrain,
  grid: FieldGrid,
  radius: number,
  walls: WallTable,
  obstacles: ObstacleTable,
  tiles: TileGrid,
): void {
  const cellCount = grid.columns * grid.rows;
  const wallCount = walls.x.length;
  const obstacleCount = obstacles.x.length;
  terrain.leastGap = greater(radius, grid.cell * LEAST_GAP_IN_CELLS);
  terrain.straightReach = 1.5 * (terrain.leastGap + grid.cell);
  terrain.gaps = resized(terrain.gaps, cellCount);
  terrain.awayX = resized(terrain.awayX, cellCount);
  terrain.awayY = resized(terrain.awayY, cellCount);
  fillStart(terrain.gaps, cellCount, Infinity);
  for (let row = 0; row < wallCount; row++) {
    const halfX = walls.radius[row]! * walls.alongX[row]!;
    const halfY = walls.radius[row]! * walls.alongY[row]!;
    if (walls.solid[row] !== 0) markSurface(terrain, grid, walls.x[row]!, walls.y[row]!, halfX, halfY, 0);
  }
  for (let row = 0; row < obstacleCount; row++)
    markSurface(terrain, grid, obstacles.x[row]!, obstacles.y[row]!, 0, 0, obstacles.radius[row]!);
  if (tiles.columns > 0) blockTiles(terrain, grid, tiles);
}

export function isFreeCell(terrain: Terrain, index: Int): boolean {
  return terrain.gaps[index]! >= terrain.leastGap;
}

/** What crossing a free cell costs, in lengths of its side. */
export function crossingCost(terrain: Terrain, index: Int): number {
  const cramped = greater((COMFORT - terrain.gaps[index]! / terrain.leastGap) / (COMFORT - 1), 0);
  return 1 + CRAMPED_COST * cramped * cramped;
}

/** Its sign says on which side of the line from (x, y) to the first point the second lies. */
function sideOfLine(x: number, y: number, firstX: number, firstY: number, secondX: number, secondY: number): number {
  return (firstX - x) * (secondY - y) - (firstY - y) * (secondX - x);
}

export function hasWallBetween(walls: WallTable, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const count = walls.x.length;
  for (let row = 0; row < count; row++) {
    if (walls.solid[row] === 0) continue;
    const startX = walls.x[row]! - walls.radius[row]! * walls.alongX[row]!;
    const startY = walls.y[row]! - walls.radius[row]! * walls.alongY[row]!;
    const endX = walls.x[row]! + walls.radius[row]! * walls.alongX[row]!;
    const endY = walls.y[row]! + walls.radius[row]! * walls.alongY[row]!;
    const ofFrom = sideOfLine(startX, startY, endX, endY, fromX, fromY);
    if (!(ofFrom * sideOfLine(startX, startY, endX, endY, toX, toY) < 0)) continue;
    const ofStart = sideOfLine(fromX, fromY, toX, toY, startX, startY);
    if (ofStart * sideOfLine(fromX, fromY, toX, toY, endX, endY) <= 0) return true;
  }
  return false;
}
