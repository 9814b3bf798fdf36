import { lesser, magnitude } from '../arithmetic.ts';
import type { Int } from '../subset.ts';
import type { Tables } from '../tables.ts';

/** As a share of an agent's radius. A contact lasts until the agent is this far clear, so that sliding along counts once. */
export const SKIN = 0.1;
/** As a share of an agent's radius. A smaller overlap is rounding, and needs no push. */
export const SLOP = 1e-6;
const QUIET_STEPS = 2;

export function radiusOf(tables: Tables, row: Int): number {
  return tables.groups.radius[tables.agents.group[row]! | 0]!;
}

/** A hit this slow is only an agent leaning on something. If that bounced, the agent would never come to rest. */
export function quietSpeedOf(tables: Tables, row: Int): number {
  const { agents, groups, scene } = tables;
  const group = agents.group[row]! | 0;
  const steering = magnitude(agents.steeringX[row]!, agents.steeringY[row]!);
  return (lesser(steering, groups.maxForce[group]!) / groups.mass[group]!) * scene.dt[0]! * QUIET_STEPS;
}
