// Gives each state one branch, with its own copy of all that is not always needed. A term that two states shared would
// otherwise be worked out before both, whether or not either was active.
import type { Term } from '../../expr/term.ts';
import { postOrder } from '../../math/post-order.ts';
import { ratesOf } from './analyse.ts';

/** Machines that share one another could double the copies at each level. Past this many, the rest is left as it is. */
const MOST_COPIES = 100_000;

export interface Isolated {
  /** What has become of a root. */
  readonly copyOf: (root: Term) => Term;
  readonly originals: ReadonlyMap<Term, Term>;
  /** Terms of different regions must not share a loop or a choice. */
  readonly regions: ReadonlyMap<Term, string>;
  /** The selects that carry a state's results out of its branch. Those of one region make one choice. */
  readonly exits: ReadonlySet<Term>;
}

type Lookup = (term: Term) => Term | undefined;

class Isolator {
  readonly originals = new Map<Term, Term>();
  readonly regions = new Map<Term, string>();
  readonly exits = new Set<Term>();
  private branches = 0;

  /** Copies what the roots always need, and `outer` lacks. Gives the way to find each copy. */
  branch(roots: readonly Term[], outer: Lookup): Lookup {
    const name = this.branches++;
    const copies = new Map<Term, Term>();
    const lookUp: Lookup = (term) => copies.get(term) ?? outer(term);
    const isolates = this.originals.size < MOST_COPIES;
    const isExit = (term: Term): boolean => isolates && term.op === 'during';
    const needs = (term: Term): readonly Term[] => (isExit(term) ? term.args.toSpliced(1, 1) : term.args);
    const own = new Set(postOrder(roots, (term) => (outer(term) ? [] : needs(term))).filter((term) => !outer(term)));
    const add = (term: Term, region: string, find: Lookup): Term => {
      const copy = { ...term, op: term.op === 'during' ? 'select' : term.op, args: term.args.map(find) } as Term;
      copies.set(term, copy);
      this.originals.set(copy, term);
      this.regions.set(copy, region);
      return copy;
    };

    for (const [stage, terms] of stagesOf(roots, own, isExit, outer).entries()) {
      for (const [index, exits] of byCondition(terms.filter(isExit)).entries()) {
        const inner = this.branch(
          exits.map(({ args }) => args[1]!),
          lookUp,
        );
        for (const exit of exits) this.exits.add(add(exit, `${name} ${stage} ${index}`, inner));
      }
      for (const term of terms) if (!isExit(term)) add(term, `${name} ${stage}`, lookUp);
    }
    return lookUp;
  }
}

/** A state's branch is entered once a stage. There is a second only if its results come back to it, as a condition. */
function stagesOf(
  roots: readonly Term[],
  own: ReadonlySet<Term>,
  isExit: (term: Term) => boolean,
  outer: Lookup,
): Term[][] {
  const depths = new Map<Term, number>();
  const stages: Term[][] = [];
  for (const term of postOrder(roots, (inner) => (outer(inner) ? [] : inner.args))) {
    const before = term.args.reduce((deepest, arg) => Math.max(deepest, depths.get(arg) ?? 0), 0);
    const depth = before + Number(own.has(term) && isExit(term));
    depths.set(term, depth);
    while (stages.length <= depth) stages.push([]);
    if (own.has(term)) stages[depth]!.push(term);
  }
  return stages;
}

function byCondition(exits: readonly Term[]): Term[][] {
  const groups = new Map<Term | undefined, Term[]>();
  for (const exit of exits) groups.set(exit.args[0], [...(groups.get(exit.args[0]) ?? []), exit]);
  return [...groups.values()];
}

/** No `during` is left in the result. A program that has none is left as it is. */
export function isolateStates(roots: readonly Term[], terms: readonly Term[]): Isolated {
  const isolator = new Isolator();
  const { originals, regions, exits } = isolator;
  if (!terms.some(({ op }) => op === 'during')) return { copyOf: (root) => root, originals, regions, exits };
  const rates = ratesOf(terms);
  const isShared = (term: Term): boolean => rates.get(term) === 'group' || term.op === 'row';
  const lookUp = isolator.branch(roots, (term) => (isShared(term) ? term : undefined));
  return { copyOf: (root) => lookUp(root)!, originals, regions, exits };
}
