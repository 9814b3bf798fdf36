import { BrainGraph } from '../graph/brain-graph.ts';
import { fullScene } from '../graph/defaults.ts';
import type { GraphNode, Project } from '../graph/project.ts';
import { expandedBrain } from '../graph/subgraphs/expand.ts';
import { counted } from '../graph/wording.ts';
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
  const aimOf = ({ type, inputs }: GraphNode): unknown =>
    type === 'target' ? inputs?.name : project.scene?.fields?.find(({ id }) => id === inputs?.field)?.target;
  const name =
    brain &&
    BrainGraph.of(brain)
      .inUse()
      .map(aimOf)
      .find((aim) => aim !== undefined);
  return typeof name === 'string' ? name : null;
}

export function trailPlan(project: Project, group: number): TrailPlan {
  const stopAt = stopTarget(project, group);
  const goal = fullScene(project).targets.find(({ id }) => id === stopAt)?.position;
  return { seconds: trailSeconds(project), group, goal };
}

export function describeOutcome({ agents, reached, contacts, seconds }: Outcome): string {
  const time = `${seconds.toFixed(1)} s`;
  const touches = counted(contacts, 'contact');
  if (reached === undefined) return `${touches} in ${time}`;
  if (reached === 0) return `Not reached in ${time}, ${touches}`;
  if (agents === 1) return `Reached in ${time}, ${touches}`;
  return `${reached === agents ? 'All' : `${reached} of`} ${agents} reached in ${time}, ${touches}`;
}
