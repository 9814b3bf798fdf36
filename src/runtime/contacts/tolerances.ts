import type { Tables } from '../../expr/tables.ts';

// Each is a share of an agent's radius.

/** A contact lasts until the agent is this far clear, so that sliding along counts once. */
export const SKIN = 0.1;
/** A smaller overlap is rounding, and needs no push. */
export const SLOP = 1e-6;

const QUIET_STEPS = 2;

/** A hit this slow is only an agent leaning on something. If that bounced, the agent would never come to rest. */
export function quietSpeed({ agents, groups, scene }: Tables, row: number): number {
  const group = agents.group[row]!;
  const steering = Math.sqrt(
    agents.steeringX[row]! * agents.steeringX[row]! + agents.steeringY[row]! * agents.steeringY[row]!,
  );
  return (Math.min(steering, groups.maxForce[group]!) / groups.mass[group]!) * scene.dt[0]! * QUIET_STEPS;
}
