import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { forceIf, predictedOffset, seekOffset } from '../steering.ts';

export const pursue = defineNode({
  type: 'pursue',
  title: 'Pursue',
  icon: 'FastForward',
  category: 'goal',
  synonyms: ['chase', 'pursuit', 'intercept', 'hunt'],
  summary: 'Cuts a moving target off, by seeking where it is going to be. A target that swerves can fool it.',
  formula: 'Seeks `r + u * T`, with `T = min(d / (V + length(u)), maxPrediction)`.',
  guides: 'The predicted point.',
  inputs: {
    target: input.target('Target', 'Whom to catch. Wire a Nearest here.'),
    maxPrediction: input.seconds('Look ahead', 2, 'The farthest into the future that it guesses.'),
  },
  outputs: { force: 'vector' },
  build({ target, maxPrediction }, self, state) {
    const offset = predictedOffset(self, target, maxPrediction);
    state.drawPoint(self.position.plus(offset), target.exists);
    return forceIf(target.exists, seekOffset(self, offset));
  },
});
