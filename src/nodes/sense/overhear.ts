// What another agent has in mind, as of the last step. Every think of a step therefore reads the same.

import { Target } from '../../expr/agent/target.ts';
import { type Num, no, num } from '../../expr/scalar.ts';
import { overhear } from '../../expr/state/notices.ts';
import { Vec } from '../../expr/vector.ts';
import { defineNode, type NodeDefinition } from '../define-node.ts';
import { SIGNAL_VALUE } from '../game/signal.ts';
import { input, inputOf } from '../input.ts';
import { isHeardIn } from '../states/machine.ts';

const agent = input.target('Agent', 'Wire a Nearest, a Best or an Each neighbour here.');

export const inState = defineNode({
  type: 'in-state',
  title: 'Is in state',
  icon: 'UserCheck',
  category: 'sense',
  since: 2,
  synonyms: ["neighbour's state", 'alarm', 'mood of'],
  summary: 'Whether another agent is in a state.',
  formula: "Whether the agent's outermost States node was in that state after the last step. No if there is no agent.",
  perItem: 'pointwise',
  inputs: { agent, state: inputOf('stateName')('State', 'A state of any brain.') },
  outputs: { is: 'boolean' },
  build: ({ agent: { exists, row }, state }) => ({ is: row && state ? exists.andThen(isHeardIn(state, row)) : no }),
});

function signalOf({ exists, row }: Target, signal: string | undefined, axis = ''): Num {
  return row && signal ? exists.pick(overhear(`${signal}.${SIGNAL_VALUE}${axis}`, row), 0) : num(0);
}

export const readSignal = defineNode({
  type: 'read-signal',
  title: 'Read signal',
  icon: 'Ear',
  category: 'sense',
  since: 2,
  synonyms: ["neighbour's signal", 'listen', 'hear', 'alarm', 'message'],
  summary: "What another agent's Signal node says, so that an alarm or a place can spread.",
  formula:
    "The signal's value after the last step, or zero if the agent has none of that name. `isOn` is `value >= 0.5`. A vector comes as a `target`, which is nothing if there is no agent.",
  perItem: 'pointwise',
  inputs: {
    agent,
    signal: inputOf('signalName')('Signal', 'The id of a Signal node of any brain.'),
    type: input.choice('Holds', ['number', 'vector'], 'What the signal carries. A yes or no is a number.'),
  },
  outputs: { value: 'number', isOn: 'boolean' },
  build({ agent: other, signal }) {
    const value = signalOf(other, signal);
    return { value, isOn: value.atLeast(0.5) };
  },
  adapt: ({ type }): NodeDefinition => (type === 'vector' ? ofVector : readSignal),
});

const ofVector: NodeDefinition = {
  ...(readSignal as NodeDefinition),
  outputs: { target: 'target' },
  build(inputs) {
    const [other, signal] = [inputs.agent as Target, inputs.signal as string | undefined];
    const place = new Vec(signalOf(other, signal, 'X'), signalOf(other, signal, 'Y'));
    return { target: new Target(other.row && signal ? other.exists : no, place) };
  },
};
