// An export keeps the pieces of all its walls, open doors too, and copies those that are shut into the table.
import { cutWall, growWalls } from '../lines/walls.ts';
import { grown, type Int } from '../subset.ts';
import { WallTable } from '../tables.ts';

export class KeptWalls {
  pieces = new WallTable();
  count: Int = 0;
  /** For each piece, its wall's place in the project's list, or -1 if the game added it. */
  owners: Int32Array = new Int32Array(0);
  /** By that place: 1 for a door that is open. */
  openDoors: Int32Array = new Int32Array(0);
  hasProjectWalls = false;
}

/** The pieces up to `end` have just been cut. */
function notePieces(kept: KeptWalls, end: Int, owner: Int): void {
  kept.owners = grown(kept.owners, end);
  for (let piece = kept.count; piece < end; piece++) kept.owners[piece] = owner;
  kept.count = end;
}

export function keepWall(kept: KeptWalls, points: ArrayLike<number>, closed: boolean, longest: number): void {
  const end = cutWall(kept.pieces, kept.count, points, 0, points.length, closed, longest);
  notePieces(kept, end, -1);
}

/** They are listed as for `cutWalls`, and are not added twice. */
export function keepProjectWalls(kept: KeptWalls, numbers: ArrayLike<number>, longest: number): void {
  let owner: Int = 0;
  let at: Int = 0;
  while (at < numbers.length && !kept.hasProjectWalls) {
    const stop = at + 2 + 2 * (numbers[at + 1]! | 0);
    const end = cutWall(kept.pieces, kept.count, numbers, at + 2, stop, numbers[at] === 1, longest);
    notePieces(kept, end, owner);
    owner++;
    at = stop;
  }
  kept.hasProjectWalls = true;
}

export function dropWalls(kept: KeptWalls): void {
  kept.count = 0;
  kept.hasProjectWalls = false;
}

/** Whether that changed it. */
export function swingDoor(kept: KeptWalls, door: Int, isOpen: boolean): boolean {
  kept.openDoors = grown(kept.openDoors, door + 1);
  if (kept.openDoors[door] === +isOpen) return false;
  kept.openDoors[door] = +isOpen;
  return true;
}

/** Writes from the first row, and gives the row after its last. */
export function layShutWalls(walls: WallTable, kept: KeptWalls): Int {
  const { pieces, count, openDoors } = kept;
  growWalls(walls, count);
  let row: Int = 0;
  for (let piece = 0; piece < count; piece++) {
    const owner = kept.owners[piece]!;
    if (owner >= 0 && owner < openDoors.length && openDoors[owner] === 1) continue;
    walls.x[row] = pieces.x[piece]!;
    walls.y[row] = pieces.y[piece]!;
    walls.radius[row] = pieces.radius[piece]!;
    walls.alongX[row] = pieces.alongX[piece]!;
    walls.alongY[row] = pieces.alongY[piece]!;
    walls.solid[row] = pieces.solid[piece]!;
    row++;
  }
  return row;
}
