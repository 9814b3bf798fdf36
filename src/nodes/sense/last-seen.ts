import { Target } from '../../expr/agent/target.ts';
import { asVector, choose } from '../../expr/value.ts';
import { when, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { OUT_OF_REACH } from './target-parts.ts';

export const lastSeen = defineNode({
  type: 'last-seen',
  title: 'Last seen',
  icon: 'MapPinCheck',
  category: 'sense',
  since: 2,
  alwaysRuns: true,
  synonyms: ['last known position', 'remember target', 'memory', 'lost sight', 'investigate'],
  summary: 'Remembers where a target was, and how long ago. It keeps watch in every state.',
  formula:
    'The target while there is one, or else what is `told`. After that its last place, standing still, until it is forgotten. `seconds` is the time since either, and a billion before the first.',
  guides: 'The place that it remembers.',
  inputs: {
    target: input.target('Target', 'Wire a Nearest here.'),
    told: {
      ...input.target('Or told', 'It counts as seen too, such as the place that a neighbour signals.'),
      isOptional: true,
    },
    forget: input.seconds('Forget after', Infinity, 'After this long it has no target.'),
  },
  outputs: { target: 'target', seconds: 'number' },
  build({ target, told, forget }, self, state) {
    const isSeen = target.exists.or(told.exists);
    const seen = when(target.exists, target.position, told.position);
    const position = asVector(state.keepValue('place', choose(isSeen, seen, state.recallValue('place', zero))));
    const hasSeen = state.keep('hasSeen', isSeen.pick(1, state.recall('hasSeen'))).above(0);
    const seconds = state.keep('seconds', isSeen.pick(0, state.recall('seconds').plus(self.dt)));
    const exists = hasSeen.and(seconds.atMost(forget));
    state.drawRing(position, self.radius, exists);
    return {
      target: new Target(exists, position, when(target.exists, target.velocity, zero)),
      seconds: hasSeen.pick(seconds, OUT_OF_REACH),
    };
  },
});
