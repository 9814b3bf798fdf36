// Turns the states in which each node runs into conditions, and so keeps its work and its memory to those states.

import { type Bool, during, type Num, no, num, yes } from '../expr/scalar.ts';
import type { NodeState } from '../expr/state/node-state.ts';
import { activitiesIn, isMachine, type StateRef } from '../graph/model/activity.ts';
import type { BrainGraph } from '../graph/model/brain-graph.ts';
import type { GraphNode } from '../graph/model/project.ts';
import { chartOf, socketOf } from '../nodes/states/chart.ts';
import { isActive, isLeaving, staysIn } from '../nodes/states/machine.ts';
import { constant } from './port-values.ts';

/** One way for a node to be running: a state that it feeds, within all the states that that is nested in. */
interface Way extends StateRef {
  /** The outermost first. */
  readonly tests: readonly Bool[];
  readonly holds: Bool;
}

export interface Scope {
  /** Empty for a node that always runs. */
  readonly ways: readonly Way[];
  readonly isRunning: Bool;
  /** Of the max speed. */
  readonly speedShare: Num;
}

const ALWAYS: Scope = { ways: [], isRunning: yes, speedShare: num(1) };

function anyOf(tests: readonly Bool[]): Bool {
  return tests.reduce((others, test) => (others === no ? test : others.or(test)), no);
}

/** The value, worked out in the branch of the innermost state. */
export function within({ tests }: Way, value: Num): Num {
  return tests.reduceRight((inner, test) => during(test, inner), value);
}

/** Nodes that run in the same states have the very same scope. */
export class Scopes {
  private readonly activities: ReadonlyMap<GraphNode, readonly StateRef[]>;
  private readonly memoryOf: (node: GraphNode) => NodeState;
  private readonly machines: readonly GraphNode[];
  private readonly known = new Map<string, Scope>();
  private readonly stayings = new Map<Scope, Bool>([[ALWAYS, yes]]);

  constructor(graph: BrainGraph, memoryOf: (node: GraphNode) => NodeState) {
    this.activities = activitiesIn(graph);
    this.memoryOf = memoryOf;
    this.machines = graph.inUse().filter(isMachine);
    // Each is then known before the nodes that are nested in it ask for it.
    for (const node of graph.inUse().reverse()) this.of(node);
  }

  of(node: GraphNode): Scope {
    const refs = this.activities.get(node);
    if (!refs) return ALWAYS;
    const key = refs.map(({ machine, state }) => `${machine.id} ${state}`).join();
    const scope = this.known.get(key) ?? this.scopeOf(refs);
    this.known.set(key, scope);
    return scope;
  }

  /** Whether any States node changes its state in this think. Every node must have been built. */
  takesTransition(): Bool {
    return anyOf(this.machines.map((machine) => this.ifRunning(machine, isLeaving(this.memoryOf(machine)), no)));
  }

  /** Whether its nodes run in the next think too, with their memories as they are. Every node must have been built. */
  staysRunning(scope: Scope): Bool {
    const staysBy = ({ machine, state }: StateRef): Bool => {
      const [chart, memory] = [chartOf(machine.inputs), this.memoryOf(machine)];
      // One that is not running yet will start in its first state.
      const stays = this.ifRunning(machine, staysIn(chart, memory, state), isActive(chart, memory, state));
      return this.staysRunning(this.of(machine)).and(stays);
    };
    const staying = this.stayings.get(scope) ?? anyOf(scope.ways.map(staysBy));
    this.stayings.set(scope, staying);
    return staying;
  }

  private ifRunning(node: GraphNode, test: Bool, otherwise: Bool): Bool {
    const { ways } = this.of(node);
    if (ways.length === 0) return test;
    return ways
      .reduce((others, way) => way.holds.pick(within(way, test.pick(1, 0)), others), otherwise.pick(1, 0))
      .above(0);
  }

  private scopeOf(refs: readonly StateRef[]): Scope {
    const ways = refs.map(({ machine, state }) => {
      const outer = this.of(machine);
      const test = isActive(chartOf(machine.inputs), this.memoryOf(machine), state);
      // The ways of a machine that has several count as one, or each level of nesting would multiply them.
      const around = outer.ways.length > 1 ? [outer.isRunning] : (outer.ways[0]?.tests ?? []);
      const share = outer.speedShare.times(constant(machine.id, socketOf(state, 'speed')));
      return { machine, state, tests: [...around, test], holds: outer.isRunning.and(test), share };
    });
    const speedShare = ways.reduce((otherwise, way) => ({
      ...way,
      share: way.holds.pick(way.share, otherwise.share),
    })).share;
    return { ways, isRunning: anyOf(ways.map(({ holds }) => holds)), speedShare };
  }
}
