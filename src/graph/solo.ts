import { connect, isBehaviour } from './brain-edits.ts';
import { BrainGraph } from './brain-graph.ts';
import type { Brain, GraphNode } from './project.ts';

/** The behaviour that a node is, or that it is the Weight of. */
export function behaviourBehind(brain: Brain, node: GraphNode): GraphNode | undefined {
  const [origin] = node.type === 'weight' ? BrainGraph.of(brain).feeders(node).filter(isBehaviour) : [node];
  return isBehaviour(origin) ? origin : undefined;
}

/** The brain as it runs with one behaviour alone: through its Weight, or straight into the Mover if it is not in use. */
export function withSolo(brain: Brain, id: string): Brain {
  const graph = BrainGraph.of(brain);
  const soloist = graph.node(id);
  if (!soloist || !graph.mover) return brain;
  const needed = new Set(graph.upstream([soloist]));
  const nodes = graph.nodes.map((node) => {
    if (node === soloist) return { ...node, muted: false };
    return isBehaviour(node) && !needed.has(node) ? { ...node, muted: true } : node;
  });
  if (graph.inUse().includes(soloist)) return { ...brain, nodes };
  return connect(
    { ...brain, nodes },
    { from: { node: id, output: 'force' }, to: { node: graph.mover.id, input: 'force' } },
  );
}
