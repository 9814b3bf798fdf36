// The velocities that are allowed, as half-planes, and the nearest of them to one that is wanted. This is the
// incremental linear programme of ORCA (van den Berg, Guy, Lin and Manocha, 2011).
import { clamped, divide, greater, lesser, magnitude } from '../arithmetic.ts';
import { grown, type Int } from '../subset.ts';

/** Two edges this near to parallel never cross. */
const NEARLY_PARALLEL = 1e-9;

/** Each allows the velocities whose part along its normal is at most its limit. The most important come first. */
export class HalfPlanes {
  normalX: Float64Array = new Float64Array(0);
  normalY: Float64Array = new Float64Array(0);
  limit: Float64Array = new Float64Array(0);
  count: Int = 0;
  /** So many keep it from touching, and always allow it to stand still. The rest only look ahead. */
  firmCount: Int = 0;
  /** No velocity is faster. */
  fastest = 0.5;
  wantedX = 0.5;
  wantedY = 0.5;
  /** The answer. */
  x = 0.5;
  y = 0.5;
}

export function clearHalfPlanes(planes: HalfPlanes, fastest: number): void {
  planes.count = 0;
  planes.fastest = fastest;
}

/** One that rules nothing out is not kept. */
export function addHalfPlane(planes: HalfPlanes, normalX: number, normalY: number, limit: number): void {
  if (!(limit < planes.fastest)) return;
  const index = planes.count;
  planes.count++;
  if (planes.count > planes.limit.length) {
    planes.normalX = grown(planes.normalX, planes.count);
    planes.normalY = grown(planes.normalY, planes.count);
    planes.limit = grown(planes.limit, planes.count);
  }
  planes.normalX[index] = normalX;
  planes.normalY[index] = normalY;
  planes.limit[index] = greater(limit, -planes.fastest);
}

/** Moves the answer to the best velocity on one edge that the earlier half-planes allow. Whether there is one. */
function settleOnEdge(planes: HalfPlanes, edge: Int): boolean {
  const { normalX, normalY, limit, fastest } = planes;
  const footX = normalX[edge]! * limit[edge]!;
  const footY = normalY[edge]! * limit[edge]!;
  const alongX = -normalY[edge]!;
  const alongY = normalX[edge]!;
  let most = Math.sqrt(fastest * fastest - limit[edge]! * limit[edge]!);
  let least = -most;
  for (let other = 0; other < edge; other++) {
    const slope = alongX * normalX[other]! + alongY * normalY[other]!;
    const room = limit[other]! - footX * normalX[other]! - footY * normalY[other]!;
    if (slope > NEARLY_PARALLEL) most = lesser(most, room / slope);
    else if (slope < -NEARLY_PARALLEL) least = greater(least, room / slope);
    else if (room < 0) return false;
  }
  if (least > most) return false;
  const along = clamped(planes.wantedX * alongX + planes.wantedY * alongY, least, most);
  planes.x = footX + alongX * along;
  planes.y = footY + alongY * along;
  return true;
}

/** The greatest speed in a direction that the firm ones allow. */
export function fastestAlong(planes: HalfPlanes, wayX: number, wayY: number): number {
  const { normalX, normalY, limit, firmCount } = planes;
  let fastest = planes.fastest;
  for (let edge = 0; edge < firmCount; edge++) {
    const slope = wayX * normalX[edge]! + wayY * normalY[edge]!;
    if (slope * fastest > limit[edge]!) fastest = divide(limit[edge]!, slope);
  }
  return fastest;
}

/**
 * Finds the nearest to the wanted velocity that the first so many allow. One that cannot be kept with those before it is
 * given up. Whether any was in the way.
 */
export function chooseVelocity(planes: HalfPlanes, count: Int): boolean {
  const { normalX, normalY, limit, fastest } = planes;
  const speed = magnitude(planes.wantedX, planes.wantedY);
  const share = speed > fastest ? fastest / speed : 1;
  planes.x = planes.wantedX * share;
  planes.y = planes.wantedY * share;
  let isHindered = false;
  for (let edge = 0; edge < count; edge++) {
    const part = planes.x * normalX[edge]! + planes.y * normalY[edge]!;
    if (part <= limit[edge]!) continue;
    isHindered = true;
    const isKept = settleOnEdge(planes, edge);
    if (isKept) continue;
    if (edge < planes.firmCount) {
      // Only rounding can shut a firm one out, where several leave nothing but standing still.
      planes.x = 0;
      planes.y = 0;
    } else {
      // It may at least get no worse.
      limit[edge] = part;
    }
  }
  return isHindered;
}
