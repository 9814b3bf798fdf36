// Subgraphs travel with their uses, through the clipboard, to any project.
import { dequal } from 'dequal/lite';
import { idSupply } from '../ids.ts';
import type { Brain, GraphNode, Project } from '../project.ts';
import { withUsesRenamed } from '../rename.ts';
import { Subgraphs } from './uses.ts';

/** Those that these nodes use, each after the ones that it uses. */
export function subgraphsFor(project: Project, nodes: GraphNode[]): Brain[] {
  return new Subgraphs(project).within([{ id: '', nodes }]).slice(0, -1);
}

/** Where nodes stand on the canvas makes no difference. */
function isAlike(first: Brain, second: Brain): boolean {
  const essence = ({ nodes = [] }: Brain): unknown => nodes.map(({ position: _, ...node }) => node);
  return first.subgraph === second.subgraph && first.label === second.label && dequal(essence(first), essence(second));
}

/**
 * Adds the subgraphs that the project lacks. One whose id is taken by something else gets a new id, and `ids` says
 * which.
 */
export function withSubgraphs(
  project: Project,
  offered: readonly Brain[],
): { project: Project; ids: Map<string, string> } {
  const brains = [...(project.brains ?? [])];
  const freshId = idSupply([{ id: 'scene' }, ...brains]);
  const ids = new Map<string, string>();
  for (const original of offered) {
    const subgraph = withUsesRenamed(original, ids);
    const stem = subgraph.id.replace(/\d+$/, '');
    const twin = brains.find((other) => other.id.startsWith(stem) && isAlike(other, subgraph));
    const id = twin?.id ?? freshId(subgraph.id);
    if (!twin) brains.push({ ...subgraph, id });
    ids.set(original.id, id);
  }
  return { project: offered.length > 0 ? { ...project, brains } : project, ids };
}
