// What a States node remembers for each agent. With every memory at zero, it is about to start in its first state.

import { type Bool, type Num, num, yes } from '../../expr/scalar.ts';
import type { NodeState } from '../../expr/state/node-state.ts';
import { OWN_STATE, overhear } from '../../expr/state/notices.ts';
import { hashText } from '../../math/hash.ts';
import type { Chart } from './chart.ts';

/** The code of the state of its next think. */
export const STATE_MEMORY = 'state';
/** Zero until it has thought in that state. */
export const BEGUN_MEMORY = 'hasBegun';
/** The last transition that it took, counted from 1. */
export const TRANSITION_MEMORY = 'transition';

/** A state is kept as a hash of its name, so that it means the same in every brain, and outlasts edits to the list. */
export function stateCode(state: string): number {
  return hashText(state);
}

/** Any code that is no other state's is the first's. */
function isCodeOf({ states: [first, ...others] }: Chart, code: Num, state: string): Bool {
  if (state !== first) return code.equals(stateCode(state));
  if (others.length === 0) return yes;
  const matches = others.reduce((total, other) => total.plus(code.equals(stateCode(other)).pick(1, 0)), num(0));
  // The sum is worked out only for a code that is not the usual one.
  return code.equals(stateCode(state)).or(matches.equals(0));
}

/** Whether an agent's outermost state was this one, as of the last step. */
export function isHeardIn(state: string, row: Num): Bool {
  return overhear(OWN_STATE, row).equals(stateCode(state));
}

/** The node's last think decided this, so it can feed that same node. */
export function isActive(chart: Chart, memory: NodeState, state: string): Bool {
  return isCodeOf(chart, memory.recall(STATE_MEMORY), state);
}

/** Whether it takes a transition in this think. The node must have been built. */
export function isLeaving(memory: NodeState): Bool {
  return memory.kept(BEGUN_MEMORY).equals(0);
}

/** Whether it stays in a state after this think, without entering it afresh. The node must have been built. */
export function staysIn(chart: Chart, memory: NodeState, state: string): Bool {
  const isEnteredAgain = isActive(chart, memory, state).and(isLeaving(memory));
  return isCodeOf(chart, memory.kept(STATE_MEMORY), state).and(isEnteredAgain.not());
}
