import { disconnect, withNodeValue } from '../edit/brain-edits.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import { isUse } from './uses.ts';

/** Takes from each use of a subgraph the wires and values of the sockets that are among these nodes of it. */
export function withoutSockets(project: Project, subgraph: Brain, ids: ReadonlySet<string>): Project {
  const isUseOfIt = (node: GraphNode): boolean => isUse(node) && node.subgraph === subgraph.id;
  const emptied = (use: GraphNode): GraphNode =>
    [...ids].reduce((edited, id) => withNodeValue(edited, ['inputs', id], undefined), use);
  const brains = project.brains?.map((brain) => {
    const uses = new Set(brain.nodes?.filter(isUseOfIt).map(({ id }) => id));
    if (uses.size === 0) return brain;
    const nodes = brain.nodes?.map((node) => (uses.has(node.id) ? emptied(node) : node));
    return disconnect({ ...brain, nodes }, ({ from }) => uses.has(from.node) && ids.has(from.output));
  });
  return { ...project, brains };
}
