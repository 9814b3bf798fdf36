import { postOrder } from '../../math/post-order.ts';

export interface Needs<Work> {
  readonly always: readonly Work[];
  /** For each way that the work can go, what only that way needs. */
  readonly branches: readonly (readonly Work[])[];
}

export interface Arranged<Work> {
  readonly work: Work;
  readonly branches: readonly (readonly Arranged<Work>[])[];
}

interface Scope<Work> {
  readonly parent: Scope<Work> | undefined;
  readonly depth: number;
  readonly steps: Arranged<Work>[];
}

/** Deeper branches are computed eagerly instead, so that a long chain of choices cannot overflow a printer. */
const DEEPEST = 12;

function commonScope<Work>(first: Scope<Work>, second: Scope<Work>): Scope<Work> {
  let [deeper, other] = [first, second];
  while (deeper !== other) {
    if (deeper.depth < other.depth) [deeper, other] = [other, deeper];
    deeper = deeper.parent ?? other;
  }
  return deeper;
}

/** Orders work after what it needs, and moves each piece into the innermost branch that holds all of its uses. */
export function arrange<Work>(roots: readonly Work[], needsOf: (work: Work) => Needs<Work>): Arranged<Work>[] {
  const top: Scope<Work> = { parent: undefined, depth: 0, steps: [] };
  const allScopes = [top];
  const scopes = new Map<Work, Scope<Work>>(roots.map((root) => [root, top]));
  const needIn = (scope: Scope<Work>, needs: readonly Work[]): void => {
    for (const need of needs) scopes.set(need, commonScope(scopes.get(need) ?? scope, scope));
  };
  const everyNeed = (work: Work): Work[] => {
    const { always, branches } = needsOf(work);
    return always.concat(...branches);
  };

  // Backwards, so that all of a piece's uses are known by the time it is placed.
  for (const work of postOrder(roots, everyNeed).reverse()) {
    const scope = scopes.get(work) ?? top;
    const { always, branches } = needsOf(work);
    needIn(scope, always);
    const inner = branches.map((needs) => {
      const branch: Scope<Work> = { parent: scope, depth: scope.depth + 1, steps: [] };
      allScopes.push(branch);
      needIn(branch.depth > DEEPEST ? scope : branch, needs);
      return branch.steps;
    });
    scope.steps.push({ work, branches: inner });
  }
  for (const { steps } of allScopes) steps.reverse();
  return top.steps;
}
