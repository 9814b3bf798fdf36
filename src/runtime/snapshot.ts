import type { Plan } from '../plan/plan.ts';
import type { LevelState } from './level/running-level.ts';
import { bytesOfRoutes, type KeptRoutes } from './level/running-routes.ts';
import type { OwnPath } from './population/own-paths.ts';
import type { Census } from './population/population.ts';
import type { KeptPairs } from './running-contacts.ts';
import type { World } from './world.ts';

/** All that a run needs to go on from a step with the same bits, but for its plan and its input. It is plain data. */
export interface Snapshot {
  readonly steps: number;
  readonly drift: number;
  readonly census: Census;
  readonly columns: readonly Float64Array[];
  readonly level: LevelState;
  readonly routes: KeptRoutes;
  readonly ownPaths: readonly OwnPath[];
  readonly pairs: KeptPairs;
}

function changingColumns({ tables, groups, life }: World): Float64Array[] {
  const { agents, targets, scene } = tables;
  const memories = groups.flatMap((group) => [...group.memories.values()]);
  return [
    ...Object.values(agents),
    ...Object.values(targets),
    scene.keysX,
    scene.keysY,
    life.counts,
    life.pastContacts,
    ...memories,
  ];
}

export function takeSnapshot(world: World): Snapshot {
  world.applyChanges();
  return {
    steps: world.steps,
    drift: world.drift,
    census: world.population.census,
    columns: changingColumns(world).map((column) => column.slice()),
    level: world.level.kept,
    routes: world.routes.kept,
    ownPaths: world.ownPaths.all,
    pairs: world.contacts.kept,
  };
}

/** Without what it shares with other snapshots. */
export function bytesOf({ columns, pairs, routes }: Snapshot): number {
  return [...columns, pairs.pressed, pairs.touches].reduce(
    (total, { byteLength }) => total + byteLength,
    bytesOfRoutes(routes),
  );
}

/** `plan` is the one that was running when the snapshot was taken. */
export function restoreSnapshot<Running extends Plan>(world: World<Running>, plan: Running, snapshot: Snapshot): void {
  world.population.resetTo(snapshot.census);
  if (plan !== world.plan) world.setPlan(plan);
  for (const [index, column] of changingColumns(world).entries()) column.set(snapshot.columns[index]!);
  world.memoryEdits++;
  world.level.kept = snapshot.level;
  world.routes.kept = snapshot.routes;
  world.contacts.kept = snapshot.pairs;
  world.ownPaths.all = snapshot.ownPaths;
  world.life.events = [];
  world.steps = snapshot.steps;
  world.drift = snapshot.drift;
  world.searches.agentsMoved();
}
