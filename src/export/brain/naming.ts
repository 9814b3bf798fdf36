import type { Term } from '../../expr/term.ts';
import type { BrainPlan } from '../../plan/plan.ts';
import { commentText } from '../names.ts';

// Gives each term of a program the node that it is printed under.
export interface TermOrigin {
  readonly id: string;
  /** The nodes are printed in the order of their ranks. */
  readonly rank: number;
  readonly comment?: string;
}

export interface Naming {
  /** The id of the brain, or of the program that is not one. */
  readonly id: string;
  of(term: Term): TermOrigin;
  /** The words that name a term, if it is a node's output or memory. */
  wordsFor(term: Term): readonly string[] | undefined;
}

export function namingOf(brain: BrainPlan): Naming {
  const { order, nodes, mover, words } = brain.origins();
  const planned = new Map(brain.nodes.map((node) => [node.id, node]));
  const origins = new Map(
    order.map((id, rank): [string, TermOrigin] => {
      const { title, label } = planned.get(id)!;
      return [
        id,
        {
          id,
          rank: id === mover ? order.length : rank,
          comment: commentText(`${title} (${id})${label ? `: ${label}` : ''}`),
        },
      ];
    }),
  );
  return { id: brain.id, of: (term) => origins.get(nodes.get(term) ?? mover)!, wordsFor: (term) => words.get(term) };
}

/** For a program that is not a brain's. */
export function oneOrigin(id: string): Naming {
  const origin = { id, rank: 0 };
  return { id, of: () => origin, wordsFor: () => undefined };
}
