import { FieldGrid } from '../fields/cells.ts';
import { fillFlow, March } from '../fields/fill.ts';
import { Brush } from '../fields/strokes.ts';
import { surveyTerrain, Terrain } from '../fields/terrain.ts';
import type { TileGrid } from '../lines/tiles.ts';
import type { Int } from '../subset.ts';
import { CellTable, type ObstacleTable, type WallTable } from '../tables.ts';

/** A flow field, with what it was last filled from. */
export class KeptField {
  grid = new FieldGrid();
  terrain = new Terrain();
  march = new March();
  brush = new Brush();
  unpainted = new CellTable();
  painted = new CellTable();
  /** Of the widest body that follows it. Set it to -1 when the level has changed. */
  radius = -1;
  goalX = 0;
  goalY = 0;
}

export function shapeGrid(grid: FieldGrid, cell: number, columns: Int, rows: Int): void {
  grid.cell = cell;
  grid.columns = columns;
  grid.rows = rows;
}

/** Fills `unpainted`, unless that would change nothing. Whether it did. */
export function refillField(
  field: KeptField,
  walls: WallTable,
  obstacles: ObstacleTable,
  tiles: TileGrid,
  radius: number,
  goalX: number,
  goalY: number,
): boolean {
  if (radius === field.radius && goalX === field.goalX && goalY === field.goalY) return false;
  if (radius !== field.radius) surveyTerrain(field.terrain, field.grid, radius, walls, obstacles, tiles);
  field.radius = radius;
  field.goalX = goalX;
  field.goalY = goalY;
  fillFlow(field.march, field.unpainted, field.grid, field.terrain, walls, goalX, goalY);
  return true;
}
