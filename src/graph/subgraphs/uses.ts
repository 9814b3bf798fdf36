// Which subgraphs use which.
import { postOrder } from '../../expr/post-order.ts';
import type { Brain, GraphNode, Project } from '../project.ts';

export function isUse(node: GraphNode | undefined): boolean {
  return node?.type === 'subgraph';
}

export class Subgraphs {
  readonly byId: ReadonlyMap<string, Brain>;

  constructor({ brains = [] }: Pick<Project, 'brains'>) {
    this.byId = new Map(brains.filter(({ subgraph }) => subgraph).map((brain) => [brain.id, brain]));
  }

  of(node: GraphNode | undefined): Brain | undefined {
    return isUse(node) ? this.byId.get(node?.subgraph ?? '') : undefined;
  }

  /** The brains and all the subgraphs inside them, each after those that it uses. */
  within(brains: Iterable<Brain>, onCycle?: (user: Brain, used: Brain) => void): Brain[] {
    return postOrder(brains, ({ nodes = [] }) => nodes.flatMap((node) => this.of(node) ?? []), onCycle);
  }

  /** How many nodes each brain has with its subgraphs expanded, found without expanding any. */
  sizes(brains: readonly Brain[]): Map<Brain | undefined, number> {
    const sizes = new Map<Brain | undefined, number>();
    for (const brain of this.within(brains))
      sizes.set(
        brain,
        (brain.nodes ?? []).reduce((total, node) => total + 1 + (sizes.get(this.of(node)) ?? 0), 0),
      );
    return sizes;
  }
}
