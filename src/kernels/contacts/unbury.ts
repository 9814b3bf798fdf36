// Only the outline of the solid tiles stops a body, so one that has come to be inside them must be brought out.
import { clamped, lesser, magnitude } from '../arithmetic.ts';
import { hasTile, isOnSolidTile, type TileGrid } from '../lines/tiles.ts';
import type { Int } from '../subset.ts';
import type { Tables } from '../tables.ts';
import { radiusOf } from './tolerances.ts';

/** In tiles. One that is buried deeper stays where it is. */
const FARTHEST_WAY_OUT: Int = 32;

/** Moves an agent's whole step, so that it starts at the nearest place on a free tile. */
function unburyAgent(tiles: TileGrid, tables: Tables, agent: Int): void {
  const { agents } = tables;
  const { size } = tiles;
  const x = agents.startX[agent]! - tiles.originX;
  const y = agents.startY[agent]! - tiles.originY;
  const margin = lesser(radiusOf(tables, agent), size / 2);
  const ownColumn = Math.floor(x / size) | 0;
  const ownRow = Math.floor(y / size) | 0;
  let least = Infinity;
  let moveX = 0;
  let moveY = 0;
  for (let row = ownRow - FARTHEST_WAY_OUT; row < ownRow + FARTHEST_WAY_OUT + 1; row++) {
    for (let column = ownColumn - FARTHEST_WAY_OUT; column < ownColumn + FARTHEST_WAY_OUT + 1; column++) {
      if (!hasTile(tiles, column, row) || tiles.solid[row * tiles.columns + column] === 1) continue;
      const across = clamped(x, column * size + margin, (column + 1) * size - margin) - x;
      const down = clamped(y, row * size + margin, (row + 1) * size - margin) - y;
      const distance = magnitude(across, down);
      if (distance >= least) continue;
      least = distance;
      moveX = across;
      moveY = down;
    }
  }
  agents.startX[agent]! += moveX;
  agents.startY[agent]! += moveY;
  agents.x[agent]! += moveX;
  agents.y[agent]! += moveY;
}

/** Call after the agents have moved, and before contacts are resolved. */
export function unburyAgents(tiles: TileGrid, tables: Tables, count: Int): void {
  const { startX, startY } = tables.agents;
  if (tiles.rows === 0) return;
  for (let agent = 0; agent < count; agent++) {
    if (isOnSolidTile(tiles, startX[agent]!, startY[agent]!)) unburyAgent(tiles, tables, agent);
  }
}
