import type { Self } from '../../expr/agent/self.ts';
import { type Bool, during, type Num, num } from '../../expr/scalar.ts';
import type { NodeState } from '../../expr/state/node-state.ts';
import { asVector, choose, mixed } from '../../expr/value.ts';
import { type Vec, vectorDuring, when, wishOf, zero } from '../../expr/vector.ts';
import type { InputValue, NodeDefinition, OutputType, PortValue } from '../define-node.ts';
import { definitionCache } from '../definition-cache.ts';
import { type InputSpec, input, inputOf } from '../input.ts';
import { TIME_SLACK } from '../memory/timers.ts';
import { matchVelocity } from '../steering.ts';
import { type Chart, chartOf, socketOf, stateTitle, type Transition, transitionTitle } from './chart.ts';
import { BEGUN_MEMORY, isActive, STATE_MEMORY, stateCode, TRANSITION_MEMORY } from './machine.ts';

const USUAL_WAIT = 2;
const adapted = definitionCache();

type Inputs = Readonly<Record<string, InputValue>>;

function inputsOfState(state: string): [string, InputSpec][] {
  const title = stateTitle(state);
  const speed = input.number({
    label: `${title} speed`,
    help: 'Its share of the max speed in this state.',
    default: 1,
    quantity: 'share',
    min: 0,
    max: 1,
    slider: [0, 1],
    isFixed: true,
  });
  return [
    [socketOf(state, 'force'), input.vector(title, 'The force in this state.')],
    [socketOf(state, 'speed'), { ...speed, isTucked: true }],
  ];
}

function inputsOfTransition(transition: Transition): [string, InputSpec][] {
  const { id, on } = transition;
  const title = transitionTitle(transition);
  const wait = {
    ...input.seconds(`${title} after`, 0, 'The least time in the state before it is taken.'),
    isDelayed: true,
  };
  if (on === 'after') return [[socketOf(id, 'after'), { ...wait, default: USUAL_WAIT }]];
  const help = `It is taken while this is ${on === 'when' ? 'yes, or there is a target' : 'no, or there is no target'}.`;
  return [
    [
      socketOf(id, 'when'),
      { ...input.boolean(`${title} ${on}`, on === 'unless', help), orTarget: true, isDelayed: true },
    ],
    [socketOf(id, 'after'), { ...wait, isFixed: true, isTucked: true }],
  ];
}

function secondsInState(self: Self, memory: NodeState): Num {
  return memory.recall(BEGUN_MEMORY).times(memory.recall('seconds').plus(self.dt));
}

/** Behaviours aim for the state's own max speed, but not all of them keep to it. */
function withinSpeed(self: Self, force: Vec, share: Num): Vec {
  const fastest = self.maxSpeed.times(share);
  // The mover and Keep clear multiply in other orders. Saved runs depend on how each rounds, so they share no code.
  const next = self.velocity.plus(force.limit(self.maxForce).times(self.hold.over(self.mass)));
  const held = when(next.length().above(fastest), matchVelocity(self, next.limit(fastest)), force);
  const wish = self.velocity.plus(wishOf(force)).limit(fastest).minus(self.velocity);
  return when(share.below(1), held.wishing(wish), force);
}

/** How much of the force is the present state's, while that of the last fades out. */
function fadedIn(fade: Num, self: Self, memory: NodeState): Num {
  const share = secondsInState(self, memory).plus(self.hold).over(fade).min(1);
  return fade.above(0).pick(memory.recall(TRANSITION_MEMORY).above(0).pick(share, 1), 1);
}

function forceOf(chart: Chart, inputs: Inputs, self: Self, memory: NodeState): Vec {
  const present = chart.states.reduceRight((otherwise, state) => {
    const active = isActive(chart, memory, state);
    const force = withinSpeed(self, inputs[socketOf(state, 'force')] as Vec, inputs[socketOf(state, 'speed')] as Num);
    return when(active, vectorDuring(active, force), otherwise);
  }, zero);
  const share = fadedIn(inputs.fade as Num, self, memory);
  const fading = asVector(mixed(memory.recallValue('former', zero), present, share)).wishing(wishOf(present));
  return when(share.below(1), fading, present);
}

/** The first transition out of a state that is due, counted from 1, or else zero. */
function dueTransition({ transitions }: Chart, state: string, inputs: Inputs, spent: Num): Num {
  return transitions.reduceRight((later, { id, from, on }, index) => {
    if (!from.includes(state)) return later;
    const isTime = spent.plus(TIME_SLACK).atLeast(inputs[socketOf(id, 'after')] as Num);
    const cue = inputs[socketOf(id, 'when')] as Bool;
    return (on === 'after' ? isTime : isTime.and(on === 'when' ? cue : cue.not())).pick(index + 1, later);
  }, num(0));
}

function takeTransition(chart: Chart, inputs: Inputs, self: Self, memory: NodeState, force: Vec): void {
  const seconds = memory.keep('seconds', secondsInState(self, memory));
  // A transition takes effect at the next think, by which time this much has been spent.
  const spent = seconds.plus(self.hold);
  const taken = chart.states.reduceRight((otherwise, state) => {
    const active = isActive(chart, memory, state);
    return active.pick(during(active, dueTransition(chart, state, inputs, spent)), otherwise);
  }, num(0));
  const isTaken = taken.above(0);
  const entered = chart.transitions.reduce(
    (total, { to }, index) => total.plus(taken.equals(index + 1).pick(stateCode(to), 0)),
    num(0),
  );
  const [first] = chart.states;
  const present = isActive(chart, memory, first).pick(stateCode(first), memory.recall(STATE_MEMORY));
  memory.keep(STATE_MEMORY, isTaken.pick(entered, present));
  memory.keep(BEGUN_MEMORY, isTaken.pick(0, 1));
  memory.keep(TRANSITION_MEMORY, isTaken.pick(taken, memory.recall(TRANSITION_MEMORY)));
  memory.keepValue('former', choose(isTaken, force.limit(self.maxForce), memory.recallValue('former', zero)));
}

function earlyOutputs(chart: Chart, self: Self, memory: NodeState): Record<string, PortValue> {
  const outputs: Record<string, PortValue> = { seconds: secondsInState(self, memory) };
  for (const state of chart.states) {
    const active = memory.isRunning.and(isActive(chart, memory, state));
    outputs[socketOf(state, 'active')] = active;
    outputs[socketOf(state, 'entered')] = active.and(memory.recall(BEGUN_MEMORY).equals(0));
  }
  return outputs;
}

function withSockets(chart: Chart): NodeDefinition {
  const sockets = [...chart.states.flatMap(inputsOfState), ...chart.transitions.flatMap(inputsOfTransition)];
  const flags = chart.states.flatMap((state) => [socketOf(state, 'active'), socketOf(state, 'entered')]);
  return {
    ...states,
    inputs: { ...states.inputs, ...Object.fromEntries(sockets) },
    outputs: { ...states.outputs, ...Object.fromEntries(flags.map((name): [string, OutputType] => [name, 'boolean'])) },
    early: (self, memory) => earlyOutputs(chart, self, memory),
    build: (inputs, self, memory) => ({
      force: forceOf(chart, inputs, self, memory),
      ...earlyOutputs(chart, self, memory),
    }),
    remember: (inputs, memory, self) =>
      takeTransition(chart, inputs, self, memory, forceOf(chart, inputs, self, memory)),
    gains(inputs, self, memory) {
      const share = fadedIn(inputs.fade as Num, self, memory);
      return Object.fromEntries(
        chart.states.map((state) => [socketOf(state, 'force'), isActive(chart, memory, state).pick(share, 0)]),
      );
    },
  };
}

export const states: NodeDefinition = {
  type: 'states',
  title: 'States',
  icon: 'Workflow',
  role: 'states',
  category: 'blend',
  since: 2,
  amends: true,
  synonyms: ['state machine', 'FSM', 'HSM', 'mood', 'mode', 'transition', 'decide'],
  summary:
    'Gives the force of one state at a time, such as Patrol or Chase, and changes state when a transition is due. What feeds only a state that is not active does not run, and starts afresh each time.',
  formula:
    'The force of the active state. The first transition that is due is taken, and the next think is in its new state. `seconds` is the time in the state. Each state and each transition has [sockets of its own](states.md).',
  inputs: {
    states: { ...inputOf('chart')('States', 'Their ids. An agent starts in the first.'), isTucked: true },
    transitions: { ...inputOf('chart')('Transitions', 'In the order in which they are tried.'), isTucked: true },
    fade: {
      ...input.seconds('Cross-fade', 0, "How long the last state's force takes to give way to the new one's."),
      isFixed: true,
      isTucked: true,
    },
  },
  outputs: { force: 'vector', seconds: 'number' },
  build: (inputs, self, memory) => withSockets(chartOf({})).build(inputs, self, memory),
  adapt: (written) =>
    adapted(JSON.stringify([written.states, written.transitions]), () => withSockets(chartOf(written))),
};
