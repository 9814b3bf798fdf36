import { defineNode } from '../define-node.ts';
import { input, type NumberInput } from '../input.ts';

export const OWN_VALUE = 'own';
export const HAS_OWN_VALUE = 'hasOwn';

function fixed(label: string, value: number, help: string): NumberInput {
  return { ...input.plain(label, value, help), isFixed: true };
}

export const parameter = defineNode({
  type: 'parameter',
  title: 'Parameter',
  icon: 'SlidersHorizontal',
  role: 'parameter',
  category: 'game',
  synonyms: ['variable', 'slider', 'exposed', 'blackboard', 'property'],
  summary:
    'A named number of the brain, with a slider beside the preview. A game can set it for all agents or for one.',
  formula:
    "`value`, plus up to `spread` either way for each agent, kept from `min` to `max`. Its name is the node's id, and its address is `BRAIN.NAME`.",
  isRandom: true,
  inputs: {
    value: fixed('Value', 0.5, 'What every agent has, unless a game gives it its own.'),
    min: fixed('Min', 0, 'The least.'),
    max: fixed('Max', 1, 'The most.'),
    spread: { ...fixed('Spread', 0, 'How much agents differ from the value, either way.'), min: 0 },
  },
  outputs: { value: 'number' },
  build({ value, min, max, spread }, _self, state) {
    const varied = value.plus(state.randomAt('spread', 0).times(2).minus(1).times(spread));
    // Only a game writes these two memories.
    return { value: state.recall(HAS_OWN_VALUE).above(0).pick(state.recall(OWN_VALUE), varied).clamp(min, max) };
  },
  check({ value = 0.5, min = 0, max = 1 }) {
    if (Number(min) > Number(max))
      return { input: 'min', severity: 'warning', cause: 'Min is above Max, so it is always Max.' };
    const isOutside = Number(value) < Number(min) || Number(value) > Number(max);
    return isOutside
      ? {
          input: 'value',
          severity: 'warning',
          cause: `It is kept from ${min} to ${max}. Widen the range to reach ${value}.`,
        }
      : undefined;
  },
});
