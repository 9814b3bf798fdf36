// Which subgraphs use which.
import { postOrder } from '../../math/post-order.ts';
import { limits } from '../../values/limits.ts';
import { withCommas } from '../../values/wording.ts';
import { error, type Finding } from '../model/problem.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';

export function isUse(node: GraphNode | undefined): boolean {
  return node?.type === 'subgraph';
}

/** The brains that drive a group, and all the subgraphs inside them. */
export function runningBrains(project: Project): Brain[] {
  const driving = new Set(project.scene?.groups?.map(({ brain }) => brain));
  return new Subgraphs(project).within((project.brains ?? []).filter(({ id }) => driving.has(id)));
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

  /** What keeps the brains from being expanded, if anything does. It is found without expanding any. */
  expansionFault(brains: readonly Brain[]): Finding | undefined {
    const depths = new Map<Brain | undefined, number>();
    for (const brain of this.within(brains)) {
      const below = (node: GraphNode): number => (depths.get(this.of(node)) ?? -1) + 1;
      const depth = (brain.nodes ?? []).reduce((deepest, node) => Math.max(deepest, below(node)), 0);
      depths.set(brain, depth);
      if (depth > limits.subgraphDepth)
        return error(
          ['brains', brains.indexOf(brain)],
          `Its subgraphs nest deeper than the limit of ${limits.subgraphDepth}.`,
        );
    }
    const sizes = this.sizes(brains);
    const added = brains.reduce((total, brain) => total + (sizes.get(brain) ?? 0) - (brain.nodes?.length ?? 0), 0);
    if (added <= limits.expandedNodes) return undefined;
    return error(
      ['brains'],
      `The uses of subgraphs add ${withCommas(added)} nodes to the brains, more than the limit of ${withCommas(limits.expandedNodes)}.`,
    );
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
