import { requireRunnable } from '../graph/check/check-project.ts';
import { BrainGraph } from '../graph/model/brain-graph.ts';
import type { Brain, Project } from '../graph/model/project.ts';
import { expandedBrain } from '../graph/subgraphs/expand.ts';
import { moverFor, traitsOf } from '../plan/mover.ts';
import { type BrainPlan, NO_BRAIN, type Plan } from '../plan/plan.ts';
import { fullScene } from '../scene/defaults.ts';
import { compileBrain } from './compile-brain.ts';

/** A plan with the project that it was made from, for those who edit or inspect a run. */
export interface ProjectPlan extends Plan {
  readonly project: Project;
}

const BLANK: Brain = { id: NO_BRAIN, nodes: [] };

/** With its subgraphs expanded. A group that names none has one that gives no force. */
export function brainNamed(project: Project, id: string | undefined): Brain {
  return expandedBrain(project, id) ?? BLANK;
}

/** For a project that is known to run. It must not be changed in place afterwards. */
export function planChecked(project: Project): ProjectPlan {
  const scene = fullScene(project);
  const ids = new Set(scene.groups.map(({ brain }) => brain));
  const brains = new Map([...ids].map((id) => [id, compileBrain(brainNamed(project, id), scene)]));
  return {
    project,
    scene,
    brains: scene.groups.map(({ brain }) => brains.get(brain) as BrainPlan),
    mover: moverFor(traitsOf(scene)),
    fieldFollowers: fieldFollowers(project),
  };
}

/** Throws a `ProjectError` when the project cannot run. */
export function planOf(project: Project): ProjectPlan {
  requireRunnable(project);
  return planChecked(project);
}

/** The indexes of the groups that steer by a field. While none does, all count. */
function followersOf(project: Project, fieldId: string): number[] {
  const groups = [...(project.scene?.groups ?? []).entries()];
  const follows = (id: string | undefined): boolean => {
    const brain = expandedBrain(project, id);
    return (
      brain !== undefined &&
      BrainGraph.of(brain)
        .inUse()
        .some(({ inputs }) => inputs?.field === fieldId)
    );
  };
  const following = new Set([...new Set(groups.map(([, { brain }]) => brain))].filter(follows));
  const followers = groups.filter(([, { brain }]) => following.has(brain));
  return (followers.length > 0 ? followers : groups).map(([index]) => index);
}

/** It works for a project with a broken brain too, so that the editor can draw its fields. */
export function fieldFollowers(project: Project): Plan['fieldFollowers'] {
  return (project.scene?.fields ?? []).map(({ id }) => followersOf(project, id));
}
