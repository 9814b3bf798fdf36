import { trialFaults } from '../graph/check/check-trials.ts';
import { BrainGraph } from '../graph/model/brain-graph.ts';
import type { GraphNode, Project, Trial } from '../graph/model/project.ts';
import { type FullTrial, fullTrial, previewedTrial } from '../graph/model/trials.ts';
import { expandedBrain } from '../graph/subgraphs/expand.ts';
import { roleOf } from '../nodes/catalogue.ts';
import { type FullGroup, type FullScene, fullScene } from '../scene/defaults.ts';
import { steeringGroupFor } from '../scene/spawning.ts';
import { limits } from '../values/limits.ts';
import { counted } from '../values/wording.ts';
import type { Goal } from './goal.ts';
import type { TrailPlan } from './progress.ts';
import type { Outcome } from './trail.ts';

export const DEFAULT_SECONDS = 20;

export function trailSeconds(project: Project): number {
  return project.preview?.seconds ?? DEFAULT_SECONDS;
}

/** The target at which a group's trails stop. Unless the project says, it is the first that the group's brain uses. */
export function stopTarget(project: Project, group: number): string | null {
  if (project.preview?.stopAt !== undefined) return project.preview.stopAt;
  const brainId = project.scene?.groups?.[group]?.brain;
  const brain = expandedBrain(project, brainId);
  const aimOf = (node: GraphNode): unknown =>
    roleOf(node) === 'place'
      ? node.inputs?.name
      : project.scene?.fields?.find(({ id }) => id === node.inputs?.field)?.target;
  const name =
    brain &&
    BrainGraph.of(brain)
      .inUse()
      .map(aimOf)
      .find((aim) => aim !== undefined);
  return typeof name === 'string' ? name : null;
}

function placesOf({ groups }: FullScene, isWanted: (group: FullGroup) => boolean): number[] {
  return groups.flatMap((group, index) => (isWanted(group) ? index : []));
}

function goalAt({ targets }: FullScene, id: string | null | undefined, within?: number): Goal | undefined {
  const target = targets.find((candidate) => candidate.id === id);
  return target && { position: target.position, within };
}

/** Whom a trial measures, for how long, and where they must get to. */
export function trialPlan(scene: FullScene, { groups, seconds, goal }: FullTrial): TrailPlan {
  return {
    seconds: Math.max(1 / scene.stepsPerSecond, Math.min(seconds, limits.trailSeconds)),
    groups: placesOf(scene, ({ id }) => groups.includes(id)),
    goal: goalAt(scene, goal?.target, goal?.within),
  };
}

/** The trial that the preview shows. One with a mistake in it is not run, here or anywhere. */
export function shownTrial(project: Project): Trial | undefined {
  const trial = previewedTrial(project);
  return trial && trialFaults(project, project.trials?.indexOf(trial) ?? -1).length === 0 ? trial : undefined;
}

/** Unless a trial is previewed, it is of one group, together with the others that have its brain. */
export function trailPlan(project: Project, group: number): TrailPlan {
  const [scene, trial] = [fullScene(project), shownTrial(project)];
  if (trial) return trialPlan(scene, fullTrial(trial));
  const steering = steeringGroupFor(scene.groups, group);
  return {
    seconds: trailSeconds(project),
    groups: placesOf(scene, ({ brain }) => brain === scene.groups[steering]?.brain),
    goal: goalAt(scene, stopTarget(project, steering)),
  };
}

export function describeOutcome({ agents, reached, contacts, seconds }: Outcome): string {
  const time = `${seconds.toFixed(1)} s`;
  const touches = counted(contacts, 'contact');
  if (reached === undefined) return `${touches} in ${time}`;
  if (reached === 0) return `Not reached in ${time}, ${touches}`;
  if (agents === 1) return `Reached in ${time}, ${touches}`;
  return `${reached === agents ? 'All' : `${reached} of`} ${agents} reached in ${time}, ${touches}`;
}
