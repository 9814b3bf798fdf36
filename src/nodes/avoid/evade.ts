import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { fleeOffset, forceIf, predictedOffset } from '../steering.ts';

export const evade = defineNode({
  type: 'evade',
  title: 'Evade',
  icon: 'Zap',
  category: 'avoid',
  synonyms: ['evasion', 'escape'],
  summary:
    'Runs from where a moving threat is going to be, so it dodges sooner than Flee. It can be driven into a corner.',
  formula: "Flees Pursue's predicted point, or gives zero when `d > radius`.",
  guides: 'The radius, round the agent, and the predicted point.',
  inputs: {
    target: input.target('Target', 'Whom to run from. Wire a Nearest here.'),
    radius: input.length('Radius', 200, 'It ignores a target that is farther than this.'),
    maxPrediction: input.seconds('Look ahead', 2, 'The farthest into the future that it guesses.'),
  },
  outputs: { force: 'vector' },
  build({ target, radius, maxPrediction }, self, state) {
    const isNear = target.exists.and(self.offsetTo(target.position).length().atMost(radius));
    const offset = predictedOffset(self, target, maxPrediction);
    state.drawRing(self.position, radius);
    state.drawPoint(self.position.plus(offset), isNear);
    return forceIf(isNear, fleeOffset(self, offset));
  },
});
