import { num } from '../../expr/scalar.ts';
import { defineNode } from '../define-node.ts';

export const FIRED = 'fired';

export const trigger = defineNode({
  type: 'trigger',
  title: 'Trigger',
  icon: 'Zap',
  role: 'trigger',
  category: 'game',
  since: 2,
  alwaysRuns: true,
  synonyms: ['event', 'hit', 'message', 'fire', 'send'],
  summary: 'Says yes for one think when the game fires it for this agent, such as when it is hit.',
  formula: "Yes at the agent's next think after `trigger`, whatever state it is in. Its name is the node's id.",
  inputs: {},
  outputs: { fired: 'boolean' },
  build(_inputs, _self, state) {
    // Only a game sets it.
    state.keep(FIRED, num(0));
    return { fired: state.recall(FIRED).above(0) };
  },
});
