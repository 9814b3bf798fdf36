import { postOrder } from './post-order.ts';
import type { Brain, GraphNode } from './project.ts';
import { wiresInto } from './wires.ts';

const indexed = new WeakMap<Brain, BrainGraph>();

/** A brain's nodes, indexed for following wires. */
export class BrainGraph {
  readonly nodes: readonly GraphNode[];
  readonly ids: readonly string[];
  readonly mover: GraphNode | undefined;
  private readonly indexes: ReadonlyMap<string, number>;

  /** Brains are never changed in place, so each is indexed once. */
  static of(brain: Brain): BrainGraph {
    const graph = indexed.get(brain) ?? new BrainGraph(brain);
    indexed.set(brain, graph);
    return graph;
  }

  private constructor(brain: Brain) {
    this.nodes = brain.nodes ?? [];
    this.ids = this.nodes.map(({ id }) => id);
    this.mover = this.nodes.find(({ type }) => type === 'output');
    this.indexes = new Map(this.ids.map((id, index) => [id, index]));
  }

  /** -1 when there is no such node. */
  indexOf(id: string): number {
    return this.indexes.get(id) ?? -1;
  }

  node(id: string): GraphNode | undefined {
    return this.nodes[this.indexOf(id)];
  }

  feeders(node: GraphNode): GraphNode[] {
    return wiresInto(node).flatMap(({ from }) => this.node(from.node) ?? []);
  }

  /** The roots and all that feeds them, each node after its feeders. */
  upstream(roots: readonly GraphNode[], onCycle?: (node: GraphNode, feeder: GraphNode) => void): GraphNode[] {
    return postOrder(roots, (node) => this.feeders(node), onCycle);
  }

  /** The nodes that reach the Mover, which comes last. */
  inUse(): GraphNode[] {
    return this.upstream(this.mover ? [this.mover] : []);
  }
}
