import { isReduction, type Source, type Term } from '../../expr/term.ts';
import type { Choice, Pass } from '../program.ts';

/** How often a term's value can change: never within a group's step, for each agent, or for each sensed item. */
export type Rate = 'group' | 'agent' | 'item';

/** `terms` must list each term after its arguments. */
export function ratesOf(terms: readonly Term[]): Map<Term, Rate> {
  const rates = new Map<Term, Rate>();
  const rateOf = (term: Term): Rate => {
    if (term.op === 'row') return term.of;
    if (term.op === 'memory' || term.op === 'during' || isReduction(term)) return 'agent';
    const ofArgs = term.args.map((arg) => rates.get(arg));
    if (ofArgs.includes('item')) return 'item';
    return ofArgs.includes('agent') ? 'agent' : 'group';
  };
  for (const term of terms) rates.set(term, rateOf(term));
  return rates;
}

/** For each term, the most terms of one kind along any chain that ends in it. Two of that kind and depth are independent. */
export function depthsOf(terms: readonly Term[], isCounted: (term: Term) => boolean): Map<Term, number> {
  const depths = new Map<Term, number>();
  for (const term of terms) {
    let depth = 0;
    for (const arg of term.args) depth = Math.max(depth, depths.get(arg) ?? 0);
    depths.set(term, depth + Number(isCounted(term)));
  }
  return depths;
}

/** `depthOf` tells apart the selects that could need one another, directly or through a fused pass. */
export function choicesAmong(terms: readonly Term[], depthOf: (term: Term) => string): Map<Term, Choice> {
  const byCondition = new Map<Term, Map<string, Choice>>();
  const choices = new Map<Term, Choice>();
  for (const term of terms) {
    const [condition] = term.args;
    if (term.op !== 'select' || !condition) continue;
    const byDepth = byCondition.get(condition) ?? new Map<string, Choice>();
    const choice = byDepth.get(depthOf(term)) ?? { op: 'choice', condition, selects: [] };
    choice.selects.push(term);
    byCondition.set(condition, byDepth.set(depthOf(term), choice));
    choices.set(term, choice);
  }
  return choices;
}

/** Fuses reductions over one set. One that needs another's result is at a later stage, and so in a later pass. */
export function passesOf(terms: readonly Term[], stageOf: (term: Term) => string): Map<Term, Pass> {
  const numbers = new Map<Term | Source, number>(terms.map((term, index) => [term, index]));
  const byKey = new Map<string, Pass>();
  const passes = new Map<Term, Pass>();
  for (const term of terms) {
    if (!isReduction(term)) continue;

    const { source } = term;
    const [reach, where] = term.args;
    if (!numbers.has(source)) numbers.set(source, numbers.size);
    const key = `${stageOf(term)} ${numbers.get(source)} ${numbers.get(reach)} ${numbers.get(where)}`;
    const pass = byKey.get(key) ?? { op: 'pass', source, reach, where, reductions: [] };
    pass.reductions.push(term);
    byKey.set(key, pass);
    passes.set(term, pass);
  }
  return passes;
}
