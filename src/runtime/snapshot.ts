import type { Plan } from '../plan/plan.ts';
import type { World } from './world.ts';

/** All that a run needs to go on from a step with the same bits, but for its plan and its input. It is plain data. */
export interface Snapshot {
  readonly steps: number;
  readonly columns: readonly Float64Array[];
  readonly pressures?: Float64Array;
}

function changingColumns({ tables, groups }: World): Float64Array[] {
  const { agents, targets, scene } = tables;
  const memories = groups.flatMap((group) => [...group.memories.values()]);
  return [...Object.values(agents), ...Object.values(targets), scene.keysX, scene.keysY, ...memories];
}

export function takeSnapshot(world: World): Snapshot {
  const { steps, contacts } = world;
  const columns = changingColumns(world).map((column) => column.slice());
  return { steps, columns, pressures: contacts.crowd?.pressures };
}

export function bytesOf({ columns, pressures }: Snapshot): number {
  return columns.reduce((total, { byteLength }) => total + byteLength, pressures?.byteLength ?? 0);
}

/** `plan` is the one that was running when the snapshot was taken. */
export function restoreSnapshot<Running extends Plan>(
  world: World<Running>,
  plan: Running,
  { steps, columns, pressures }: Snapshot,
): void {
  if (plan !== world.plan) world.take(plan);
  for (const [index, column] of changingColumns(world).entries()) column.set(columns[index]!);
  if (world.contacts.crowd && pressures) world.contacts.crowd.pressures = pressures;
  world.steps = steps;

  world.searches.agentsMoved();
}
