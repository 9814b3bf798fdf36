// What a game's `set` does to a running world.

import { changeBetween } from '../compiler/change.ts';
import { type ProjectPlan, planChecked } from '../compiler/plan-project.ts';
import type { Table } from '../expr/tables.ts';
import { withAddress } from '../graph/address/address.ts';
import { resolveAddress } from '../graph/address/resolve-address.ts';
import { checkBrainsAndScene, throwIfStopped } from '../graph/check/check-project.ts';
import { stopsRun } from '../graph/model/problem.ts';
import type { World } from '../runtime/world.ts';
import { ProjectError, quote } from '../values/wording.ts';

function replan(world: World<ProjectPlan>, address: string, value: unknown): void {
  const { project } = world.plan;
  const edited = withAddress(project, address, value);
  // A new brain, a formula or a value of another type can break more than its own input.
  const isPlain =
    typeof value === 'number'
      ? typeof resolveAddress(project, address).value !== 'object'
      : /^scene\.(?!.*\.brain$)/.test(address);
  if (!isPlain) throwIfStopped(edited, checkBrainsAndScene(edited).find(stopsRun));
  const { kind, cause } = changeBetween(project, edited);
  if (kind === 'restart') {
    throw new ProjectError(
      `Cannot set ${quote(address)} while running: changing ${cause} needs a restart. Change the project, and create a new simulation.`,
    );
  }
  world.setPlan(planChecked(edited));
}

/** A game may have moved a target. Setting its position puts it back, and setting one coordinate leaves the other. */
function placeTarget(world: World<ProjectPlan>, address: string, before: Table<'targets'>): void {
  const [, list, row, field, axis] = resolveAddress(world.plan.project, address).path;
  if (list !== 'targets' || field !== 'position') return;
  const target = Number(row);
  const { position } = world.scene.targets[target]!;
  for (const [index, column] of (['x', 'y'] as const).entries()) {
    const isSet = axis === undefined || axis === index;
    world.tables.targets[column][target] = isSet ? position[index]! : before[column][target]!;
  }
}

/** A player may have opened a door. Setting it overrules that, even if the project says so already. */
function overruleDoor({ plan, level, scene }: World<ProjectPlan>, address: string): void {
  const [, list, row, field] = resolveAddress(plan.project, address).path;
  if (list === 'walls' && field === 'open') level.resetDoors((id) => id === scene.walls[Number(row)]!.id);
}

export function setByAddress(world: World<ProjectPlan>, address: string, value: unknown): void {
  const { targets } = world.tables;
  replan(world, address, value);
  placeTarget(world, address, targets);
  overruleDoor(world, address);
}
