import { brainNamed, type ProjectPlan } from '../compiler/plan-project.ts';
import type { Brain } from '../graph/model/project.ts';
import type { RunningGroup } from '../runtime/running-group.ts';
import type { World } from '../runtime/world.ts';

/** A world whose project is at hand, which is what inspecting it takes. */
export type ProjectWorld = World<ProjectPlan>;

/** A group's graph, with its subgraphs expanded. */
export function brainOf({ plan }: ProjectWorld, group: RunningGroup): Brain {
  return brainNamed(plan.project, group.brain.id);
}
