import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { fleeOffset, forceIf } from '../steering.ts';

export const flee = defineNode({
  type: 'flee',
  title: 'Flee',
  icon: 'Wind',
  category: 'avoid',
  synonyms: ['run away', 'repel', 'fear'],
  summary: 'Runs straight away from a target that is too near. Once clear it gives no force, and so coasts on.',
  formula: '`-V * unit(r) - v`, or zero when `d > radius`. Straight ahead when `d` is 0.',
  guides: 'The radius, round the target.',
  inputs: {
    target: input.target('Target', 'What to run from.'),
    radius: input.length('Radius', 200, 'It ignores a target that is farther than this.'),
  },
  outputs: { force: 'vector' },
  build({ target, radius }, self, state) {
    const offset = self.offsetTo(target.position);
    state.drawRing(target.position, radius, target.exists);
    return forceIf(target.exists.and(offset.length().atMost(radius)), fleeOffset(self, offset));
  },
});
