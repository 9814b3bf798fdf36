import { shortest } from '../kernels/arithmetic.ts';
import { resizedInPlace } from '../runtime/population/row-change.ts';
import type { World } from '../runtime/world.ts';

/** One item for each agent of a group, in the order of `handles`. They are the simulation's own, and not copies. */
export interface GroupArrays {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly velocityX: Float64Array;
  readonly velocityY: Float64Array;
  readonly headingX: Float64Array;
  readonly headingY: Float64Array;
  /** Where it looks, which is the way to turn its sprite. */
  readonly facingX: Float64Array;
  readonly facingY: Float64Array;
  /** Where to draw it: after `advance`, between the last two steps. */
  readonly drawX: Float64Array;
  readonly drawY: Float64Array;
  /** Its steering, limited to its max force. */
  readonly forceX: Float64Array;
  readonly forceY: Float64Array;
}

/** The columns of the table of agents that a game has views of. */
export const VIEWED_COLUMNS = [
  'x',
  'y',
  'velocityX',
  'velocityY',
  'headingX',
  'headingY',
  'facingX',
  'facingY',
] as const;

/** Those that are worked out take over the memory of the `older` arrays. */
export function arraysOf({ tables: { agents }, groupRows }: World, group: number, older?: GroupArrays): GroupArrays {
  const { first, end } = groupRows[group]!;
  const part = (column: Float64Array): Float64Array => column.subarray(first, end);
  const own = (column: Float64Array = new Float64Array(end - first)): Float64Array =>
    resizedInPlace(column, end - first);
  return {
    x: part(agents.x),
    y: part(agents.y),
    velocityX: part(agents.velocityX),
    velocityY: part(agents.velocityY),
    headingX: part(agents.headingX),
    headingY: part(agents.headingY),
    facingX: part(agents.facingX),
    facingY: part(agents.facingY),
    drawX: own(older?.drawX),
    drawY: own(older?.drawY),
    forceX: own(older?.forceX),
    forceY: own(older?.forceY),
  };
}

/** Fills the arrays that are worked out from the others. The agents are drawn `behind` of a step back. */
export function refresh(
  { tables, groupRows, periods }: World,
  group: number,
  arrays: GroupArrays,
  behind: number,
): void {
  const { x, y, startX, startY, steeringX, steeringY } = tables.agents;
  const { first, end } = groupRows[group]!;
  const [width, height] = periods;
  const maxForce = tables.groups.maxForce[group]!;
  for (let row = first; row < end; row++) {
    arrays.drawX[row - first] = x[row]! - shortest(x[row]! - startX[row]!, width) * behind;
    arrays.drawY[row - first] = y[row]! - shortest(y[row]! - startY[row]!, height) * behind;
    const length = Math.sqrt(steeringX[row]! * steeringX[row]! + steeringY[row]! * steeringY[row]!);
    const share = length > maxForce ? maxForce / length : 1;
    arrays.forceX[row - first] = steeringX[row]! * share;
    arrays.forceY[row - first] = steeringY[row]! * share;
  }
}
