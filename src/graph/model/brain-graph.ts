import { postOrder } from '../../math/post-order.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import type { Role } from '../../nodes/define-node.ts';
import { own } from '../../values/json.ts';
import type { Brain, GraphNode } from './project.ts';
import { wiresInto } from './wires.ts';

const indexed = new WeakMap<Brain, BrainGraph>();

/** These nodes run though nothing is wired from them. */
const ENDS = new Set<Role | undefined>(['signal', 'leave', 'catch', 'outlet']);

export function isDelayed(node: GraphNode, input: string): boolean {
  return own(definitionOf(node)?.inputs, input)?.isDelayed === true;
}

/** Whether an output is known before its node is worked out. */
export function isEarly(node: GraphNode | undefined, output: string): boolean {
  return roleOf(node) === 'states' && output !== 'force';
}

/** A brain's nodes, indexed for following wires. */
export class BrainGraph {
  readonly nodes: readonly GraphNode[];
  readonly ids: readonly string[];
  readonly mover: GraphNode | undefined;
  private used?: readonly GraphNode[];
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
    this.mover = this.nodes.find((node) => roleOf(node) === 'mover');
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

  /** What must be worked out before a node in one think: its feeders, but for a delayed input or an early output. */
  needs(node: GraphNode): GraphNode[] {
    const wires = wiresInto(node).filter(
      ({ from, to }) => !isDelayed(node, to.input) && !isEarly(this.node(from.node), from.output),
    );
    return wires.flatMap(({ from }) => this.node(from.node) ?? []);
  }

  /** The roots and all that feeds them, each node after its needs. */
  upstream(roots: readonly GraphNode[], onCycle?: (node: GraphNode, feeder: GraphNode) => void): GraphNode[] {
    const reached = postOrder(roots, (node) => this.feeders(node));
    return postOrder([...roots, ...reached], (node) => this.needs(node), onCycle);
  }

  /** The nodes that reach the Mover, a Signal, a Leave or a Catch, or in a subgraph a Result. */
  inUse(): GraphNode[] {
    this.used ??= this.upstream([
      ...this.nodes.filter((node) => ENDS.has(roleOf(node))),
      ...(this.mover ? [this.mover] : []),
    ]);
    return [...this.used];
  }
}
