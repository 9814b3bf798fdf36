// Schedules a program: what is computed once, what for each agent, and what inside which loop.

import { isReduction, type Term, termsOf } from '../../expr/term.ts';
import { postOrder } from '../../math/post-order.ts';
import type { Choice, Guard, Pass, Program, Schedule, Statement } from '../program.ts';
import { rootsOf, withRoots } from '../writes.ts';
import { choicesAmong, depthsOf, passesOf, type Rate, ratesOf } from './analyse.ts';
import { type Arranged, arrange, type Needs } from './arrange.ts';
import { type Isolated, isolateStates } from './isolate-states.ts';

/** A condition of a loop, and all that comes after it. */
interface Gate {
  readonly op: 'gate';
  readonly condition: Term;
  readonly behind: readonly Work[];
}

type Work = Term | Pass | Choice | Gate;

/** The parts of an `and`, in their order. */
function conditionsIn(where: Term): Term[] {
  const terms = postOrder([where], (term): readonly Term[] => (term.op === 'and' ? term.args : []));
  return terms.filter((term) => term.op !== 'and' && !(term.op === 'literal' && term.value));
}

function valuesOf(pass: Pass): Term[] {
  return pass.reductions.map(({ args }) => args[2]);
}

class Scheduler {
  private readonly rates: ReadonlyMap<Term, Rate>;
  private readonly passes: ReadonlyMap<Term, Pass>;
  private readonly depthOf: (term: Term) => string;

  constructor(terms: readonly Term[], { regions, exits }: Isolated) {
    this.rates = ratesOf(terms);
    const [stages, nesting] = [depthsOf(terms, isReduction), depthsOf(terms, ({ op }) => op === 'select')];
    const stageOf = (term: Term): string => `${regions.get(term)} ${stages.get(term)}`;
    this.passes = passesOf(terms, stageOf);
    this.depthOf = (term) => (exits.has(term) ? `${regions.get(term)}` : `${stageOf(term)} ${nesting.get(term)}`);
  }

  /** Literals and rows can be used anywhere, so they have no rate. */
  at(rate: Rate, terms: readonly Term[]): Term[] {
    return terms.filter((term) => this.rates.get(term) === rate && term.op !== 'literal' && term.op !== 'row');
  }

  /** The statements that compute those of `results` that have this rate. */
  statements(rate: Rate, results: readonly Term[]): Statement[] {
    // Looking through the loops too finds the choices that only they need.
    const choices = choicesAmong(this.at(rate, termsOf(results)), this.depthOf);
    const needsOf = (work: Work): Needs<Work> => this.needs(work, rate, choices);
    return this.toStatements(arrange<Work>(this.at(rate, results), needsOf));
  }

  private needs(work: Work, rate: Rate, choices: ReadonlyMap<Term, Choice>): Needs<Work> {
    if (work.op === 'pass') return this.needsOfLoop(work);
    if (work.op === 'gate') return { always: this.at(rate, [work.condition]), branches: [work.behind] };
    if (work.op !== 'choice') {
      const whole = this.passes.get(work) ?? choices.get(work);
      return { always: whole ? [whole] : this.at(rate, work.args), branches: [] };
    }
    const arm = (index: number): Term[] =>
      this.at(
        rate,
        work.selects.flatMap(({ args }) => args[index] ?? []),
      );
    return { always: this.at(rate, [work.condition]), branches: [arm(1), arm(2)] };
  }

  private insideOf(pass: Pass): Term[] {
    return postOrder(this.at('item', [pass.where, ...valuesOf(pass)]), ({ args }) => this.at('item', args));
  }

  /** What must be ready before the loop starts. */
  private needsOfLoop(pass: Pass): Needs<Work> {
    const used = [
      pass.reach,
      ...conditionsIn(pass.where),
      ...valuesOf(pass),
      ...this.insideOf(pass).flatMap(({ args }) => args),
    ];
    return { always: this.at('agent', used), branches: [] };
  }

  /** Each condition is tested as soon as it can be, so that an item that fails it costs nothing more. */
  private loop(pass: Pass): Statement {
    const choices = choicesAmong(this.insideOf(pass), this.depthOf);
    const gated = conditionsIn(pass.where).reduceRight<Work[]>(
      (behind, condition) => [{ op: 'gate', condition, behind }],
      this.at('item', valuesOf(pass)),
    );
    const guards: Guard[] = [];
    let steps: readonly Arranged<Work>[] = arrange(gated, (work) => this.needs(work, 'item', choices));
    for (let last = steps.at(-1); last?.work.op === 'gate'; last = steps.at(-1)) {
      guards.push({ steps: this.toStatements(steps), condition: last.work.condition });
      steps = last.branches[0] ?? [];
    }
    return { kind: 'loop', pass, guards, body: this.toStatements(steps) };
  }

  private toStatements(steps: readonly Arranged<Work>[]): Statement[] {
    return steps.flatMap(({ work, branches }): Statement[] => {
      if (work.op === 'pass') return [this.loop(work)];
      if (work.op === 'gate') return [];
      // Its loop or its choice has already given it a value.
      if (work.op !== 'choice')
        return isReduction(work) || work.op === 'select' ? [] : [{ kind: 'assign', term: work }];
      if (branches.every((branch) => branch.length === 0))
        return work.selects.map((term) => ({ kind: 'assign', term }));
      const [whenTrue = [], whenFalse = []] = branches.map((branch) => this.toStatements(branch));
      return [{ kind: 'branch', choice: work, whenTrue, whenFalse }];
    });
  }
}

export function lower(program: Program): Schedule {
  const isolated = isolateStates(rootsOf(program.writes), program.terms);
  const { originals, exits } = isolated;
  const writes = withRoots(program.writes, isolated.copyOf);
  const results = rootsOf(writes);
  const terms = originals.size > 0 ? termsOf(results) : program.terms;
  const scheduler = new Scheduler(terms, isolated);
  const perAgent = [...scheduler.at('agent', terms), ...scheduler.at('item', terms)];
  return {
    ...program,
    writes,
    terms,
    originals,
    exits,
    shared: scheduler.statements('group', [...results, ...perAgent.flatMap(({ args }) => args)]),
    body: scheduler.statements('agent', results),
  };
}
