import type { Reduction, Source, Term } from '../expr/term.ts';
import type { Pass } from './program.ts';

/** How often a term's value can change: never within a group's step, for each agent, or for each sensed item. */
export type Level = 'group' | 'agent' | 'item';

export function isReduction(term: Term): term is Reduction {
  return 'source' in term;
}

/** `terms` must list each term after its arguments. */
export function levelsOf(terms: readonly Term[]): Map<Term, Level> {
  const levels = new Map<Term, Level>();
  const levelOf = (term: Term): Level => {
    if (term.op === 'row') return term.of;
    if (term.op === 'memory' || isReduction(term)) return 'agent';
    const ofArgs = term.args.map((arg) => levels.get(arg));
    if (ofArgs.includes('item')) return 'item';
    return ofArgs.includes('agent') ? 'agent' : 'group';
  };
  for (const term of terms) levels.set(term, levelOf(term));
  return levels;
}

/** Fuses reductions over one set. One that needs another's result is at a later stage, and so in a later pass. */
export function passesOf(terms: readonly Term[]): Map<Term, Pass> {
  const stages = new Map<Term, number>();
  const numbers = new Map<Term | Source, number>(terms.map((term, index) => [term, index]));
  const byKey = new Map<string, Pass>();
  const passes = new Map<Term, Pass>();
  for (const term of terms) {
    const stage = Math.max(0, ...term.args.map((arg) => stages.get(arg) ?? 0));
    stages.set(term, isReduction(term) ? stage + 1 : stage);
    if (!isReduction(term)) continue;

    const { source } = term;
    const [reach, where] = term.args;
    if (!numbers.has(source)) numbers.set(source, numbers.size);
    const key = `${stage} ${numbers.get(source)} ${numbers.get(reach)} ${numbers.get(where)}`;
    const pass = byKey.get(key) ?? { op: 'pass', source, reach, where, reductions: [] };
    pass.reductions.push(term);
    byKey.set(key, pass);
    passes.set(term, pass);
  }
  return passes;
}
