// From expressions to a program: what is computed once, what for each agent, and what inside which loop.

import { postOrder } from '../expr/post-order.ts';
import type { Term } from '../expr/term.ts';
import { isReduction, type Level, levelsOf, passesOf } from './analyse.ts';
import { type Arranged, arrange, type Needs } from './arrange.ts';
import type { Pass, Program, Statement, Write } from './program.ts';
import { type Sharing, shareTerms } from './share-terms.ts';

type Work = Term | Pass;

function valuesOf(pass: Pass): Term[] {
  return pass.reductions.map(({ args }) => args[2]);
}

class Scheduler {
  private readonly levels: ReadonlyMap<Term, Level>;
  private readonly passes: ReadonlyMap<Term, Pass>;

  constructor(terms: readonly Term[]) {
    this.levels = levelsOf(terms);
    this.passes = passesOf(terms);
  }

  /** Literals and rows are at hand everywhere, so they are at no level. */
  at(level: Level, terms: readonly Term[]): Term[] {
    return terms.filter((term) => this.levels.get(term) === level && term.op !== 'literal' && term.op !== 'row');
  }

  /** The statements that compute those of `results` that are at this level. */
  statements(level: Level, results: readonly Term[]): Statement[] {
    const needsOf = (work: Work): Needs<Work> =>
      work.op === 'pass' ? this.needsOfLoop(work) : this.needs(work, level);
    return this.toStatements(arrange<Work>(this.at(level, results), needsOf));
  }

  private needs(term: Term, level: Level): Needs<Work> {
    const pass = this.passes.get(term);
    if (pass) return { always: [pass], branches: [] };
    if (term.op !== 'select') return { always: this.at(level, term.args), branches: [] };
    const [always = [], ...branches] = term.args.map((arg) => this.at(level, [arg]));
    return { always, branches };
  }

  /** What must be ready before the loop starts. */
  private needsOfLoop(pass: Pass): Needs<Work> {
    const results = [pass.where, ...valuesOf(pass)];
    const inside = postOrder(this.at('item', results), ({ args }) => this.at('item', args));
    const used = [pass.reach, ...results, ...inside.flatMap(({ args }) => args)];
    return { always: this.at('agent', used), branches: [] };
  }

  private loop(pass: Pass): Statement {
    const guarded = { always: this.at('item', [pass.where]), branches: [this.at('item', valuesOf(pass))] };
    const steps = arrange<Work>([pass], (work) => (work.op === 'pass' ? guarded : this.needs(work, 'item')));
    const body = steps.at(-1)?.branches[0] ?? [];
    return { kind: 'loop', pass, test: this.toStatements(steps.slice(0, -1)), body: this.toStatements(body) };
  }

  private toStatements(steps: readonly Arranged<Work>[]): Statement[] {
    return steps.flatMap(({ work, branches }): Statement[] => {
      if (work.op === 'pass') return [this.loop(work)];
      // Its loop has already given it a value.
      if (isReduction(work)) return [];
      if (branches.every((branch) => branch.length === 0)) return [{ kind: 'assign', term: work }];
      const [whenTrue = [], whenFalse = []] = branches.map((branch) => this.toStatements(branch));
      return [{ kind: 'branch', term: work, whenTrue, whenFalse }];
    });
  }
}

/** Whatever the writes do not need is left out. */
export function lower(rawWrites: readonly Write[], sharing?: Sharing): Program {
  const writes = shareTerms(rawWrites, sharing);
  const results = writes.map(({ value }) => value);
  const terms = postOrder<Term>(results, ({ args }) => args);
  const scheduler = new Scheduler(terms);
  const perAgent = [...scheduler.at('agent', terms), ...scheduler.at('item', terms)];
  const written = writes.flatMap(({ to }) => ('memory' in to ? [to.memory] : []));
  const recalled = terms.flatMap((term) => (term.op === 'memory' ? [term.name] : []));
  return {
    shared: scheduler.statements('group', [...results, ...perAgent.flatMap(({ args }) => args)]),
    body: scheduler.statements('agent', results),
    writes,
    terms,
    constants: terms.flatMap((term) => (term.op === 'constant' ? [term.address] : [])),
    memories: [...new Set([...written, ...recalled])],
    sources: [...new Set(terms.filter(isReduction).map(({ source }) => source))],
  };
}
