import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { forceIf } from '../steering.ts';

export const arrive = defineNode({
  type: 'arrive',
  title: 'Arrive',
  icon: 'ArrowRightToLine',
  category: 'goal',
  synonyms: ['arrival', 'slow down', 'stop at'],
  summary:
    'Heads for a target, and eases off near it. It does not know its own brakes, so it can overshoot and swing back.',
  formula: '`V * min(1, d / slowRadius) * unit(r) - v`',
  guides: 'The slow radius, round the target.',
  inputs: {
    target: input.target('Target', 'Where to stop.'),
    slowRadius: input.length('Slow radius', 100, 'It starts to slow this far from the target.'),
  },
  outputs: { force: 'vector' },
  build({ target, slowRadius }, self, state) {
    const offset = self.offsetTo(target.position);
    const desired = offset.over(offset.length().max(slowRadius)).times(self.maxSpeed);
    state.drawRing(target.position, slowRadius, target.exists);
    return forceIf(target.exists, desired.minus(self.velocity));
  },
});
