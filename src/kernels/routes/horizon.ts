// How far one can see in each direction from a point, at the most. It spares a look the parts of a level that are hidden.
import { fillStart, greater, lesser } from '../arithmetic.ts';
import { type Int, resized } from '../subset.ts';

/** Directions are counted round a diamond, which needs no arctangent. Each of its sides has this many sectors. */
const SECTORS_IN_A_QUARTER = 128;
const SECTORS: Int = 512;

export class Horizon {
  /** For each sector, the square of the distance beyond which all is hidden. */
  depths: Float64Array = new Float64Array(0);
  /** The direction in which each sector starts, as a unit vector. */
  rayX: Float64Array = new Float64Array(0);
  rayY: Float64Array = new Float64Array(0);
}

function sectorOf(x: number, y: number): Int {
  const size = Math.abs(x) + Math.abs(y);
  const rise = size > 0 ? y / size : 0;
  const quarters = x < 0 ? 2 - rise : rise < 0 ? 4 + rise : rise;
  return lesser(quarters * SECTORS_IN_A_QUARTER, SECTORS - 1) | 0;
}

function nextSector(sector: Int): Int {
  return sector + 1 < SECTORS ? sector + 1 : 0;
}

function layRays(horizon: Horizon): void {
  horizon.depths = resized(horizon.depths, SECTORS);
  horizon.rayX = resized(horizon.rayX, SECTORS);
  horizon.rayY = resized(horizon.rayY, SECTORS);
  for (let sector = 0; sector < SECTORS; sector++) {
    const quarters = sector / SECTORS_IN_A_QUARTER;
    const x = Math.abs(quarters - 2) - 1;
    const y = (quarters < 2 ? 1 : -1) * (1 - Math.abs(x));
    const size = Math.sqrt(x * x + y * y);
    horizon.rayX[sector] = x / size;
    horizon.rayY[sector] = y / size;
  }
}

/** `depth` is 0 to see nothing, or Infinity to see all round. */
export function resetHorizon(horizon: Horizon, depth: number): void {
  if (horizon.depths.length === 0) layRays(horizon);
  fillStart(horizon.depths, SECTORS, depth);
}

/** Lets it see from one direction round to another, in the sense from +x to +y, and a sector more on each side. */
export function openWedge(horizon: Horizon, fromX: number, fromY: number, toX: number, toY: number): void {
  const from = sectorOf(fromX, fromY);
  const past = nextSector(nextSector(sectorOf(toX, toY)));
  let sector = from > 0 ? from - 1 : SECTORS - 1;
  while (sector !== past) {
    horizon.depths[sector] = Infinity;
    sector = nextSector(sector);
  }
}

/** Hides what is behind a line, in the sectors that it wholly covers. Its ends are offsets from the point. */
export function shadeLine(horizon: Horizon, oneX: number, oneY: number, otherX: number, otherY: number): void {
  const { depths, rayX, rayY } = horizon;
  const area = oneX * otherY - oneY * otherX;
  const one = sectorOf(oneX, oneY);
  const other = sectorOf(otherX, otherY);
  if (area === 0 || one === other) return;
  const alongX = otherX - oneX;
  const alongY = otherY - oneY;
  const nearest = (area * area) / (alongX * alongX + alongY * alongY);
  const last = area > 0 ? other : one;
  let sector = nextSector(area > 0 ? one : other);
  while (sector !== last) {
    const next = nextSector(sector);
    if (depths[sector]! > nearest) {
      const slantBefore = (rayX[sector]! * alongY - rayY[sector]! * alongX) / area;
      const slant = lesser(slantBefore, (rayX[next]! * alongY - rayY[next]! * alongX) / area);
      if (slant > 0 && depths[sector]! * slant * slant > 1) depths[sector] = 1 / (slant * slant);
    }
    sector = next;
  }
}

/** Hides what is behind a circle, whose centre is an offset from the point. */
export function shadeCircle(horizon: Horizon, x: number, y: number, radius: number): void {
  const distance = Math.sqrt(x * x + y * y);
  if (distance <= radius) return;
  const acrossX = (-y * radius) / distance;
  const acrossY = (x * radius) / distance;
  shadeLine(horizon, x - acrossX, y - acrossY, x + acrossX, y + acrossY);
}

export function mayBeSeen(horizon: Horizon, x: number, y: number): boolean {
  return x * x + y * y <= horizon.depths[sectorOf(x, y)]!;
}

/** For a box, whose middle is an offset from the point. */
export function mayBoxBeSeen(horizon: Horizon, x: number, y: number, halfWidth: number, halfHeight: number): boolean {
  const left = x - halfWidth;
  const right = x + halfWidth;
  const top = y - halfHeight;
  const bottom = y + halfHeight;
  const gapX = greater(Math.abs(x) - halfWidth, 0);
  const gapY = greater(Math.abs(y) - halfHeight, 0);
  const squared = gapX * gapX + gapY * gapY;
  if (squared === 0) return true;
  // The two corners that bound its outline.
  const fromX = top > 0 ? right : bottom < 0 ? left : left > 0 ? left : right;
  const fromY = left > 0 ? top : right < 0 ? bottom : top > 0 ? top : bottom;
  const toX = top > 0 ? left : bottom < 0 ? right : left > 0 ? left : right;
  const toY = left > 0 ? bottom : right < 0 ? top : top > 0 ? top : bottom;
  const past = nextSector(sectorOf(toX, toY));
  let sector = sectorOf(fromX, fromY);
  while (sector !== past) {
    if (horizon.depths[sector]! >= squared) return true;
    sector = nextSector(sector);
  }
  return false;
}
