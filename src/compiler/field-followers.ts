// What a flow field's settings come to.

import { BrainGraph } from '../graph/model/brain-graph.ts';
import type { Project } from '../graph/model/project.ts';
import { expandedBrains } from '../graph/subgraphs/expand.ts';

/** The places in the scene's list of the groups that steer by a field. While none does, all count. */
export function followersOf(project: Project, fieldId: string): number[] {
  const { scene } = project;
  const follows = expandedBrains(project).filter((brain) =>
    BrainGraph.of(brain)
      .inUse()
      .some(({ inputs }) => inputs?.field === fieldId),
  );
  const groups = [...(scene?.groups ?? []).entries()];
  const following = new Set(follows.map(({ id }) => id));
  const followers = groups.filter(([, { brain }]) => following.has(brain));
  return (followers.length > 0 ? followers : groups).map(([index]) => index);
}
