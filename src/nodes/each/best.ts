import type { OtherAgent } from '../../expr/agent/sightings.ts';
import { agentTarget, noTarget, Target } from '../../expr/agent/target.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const best = defineNode({
  type: 'best',
  title: 'Best',
  icon: 'Trophy',
  category: 'each',
  since: 2,
  synonyms: ['argmax', 'choose target', 'highest score', 'weakest', 'utility'],
  summary:
    'The neighbour or obstacle with the best score, as a target. Work the score out from an Each neighbour or an Each obstacle.',
  formula:
    'Of the items for which `where` is yes, the one with the highest or the lowest `score`, or nothing. A tie goes to the earlier.',
  guides: 'The one that it chose.',
  perItem: 'reduce',
  inputs: {
    take: input.choice('Take', ['highest', 'lowest'], 'Which score is best.'),
    score: input.plain('Score', 0, 'A number for each item.'),
    where: input.boolean('Where', true, 'Which items count.'),
  },
  outputs: { target: 'target' },
  build({ take, score, where }, self, state) {
    if (!state.each) return { target: noTarget };
    const { exists, item } = state.each.least(() => where.pick(take === 'highest' ? score.negated() : score, Infinity));
    const place = self.position.plus(item.offset);
    state.drawPoint(place, exists);
    return {
      target:
        state.each.source.table === 'agents' ? agentTarget(item as OtherAgent, exists) : new Target(exists, place),
    };
  },
});
