import { when, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const seek = defineNode({
  type: 'seek',
  title: 'Seek',
  category: 'goal',
  summary: 'Heads for a target at full speed. It never brakes, so it runs past the target and comes back.',
  inputs: { target: input.target('Target', 'Where to go. With no target there is no force.') },
  outputs: { force: 'vector' },
  build({ target }, self) {
    const desired = self.offsetTo(target.position).unit().times(self.maxSpeed);
    return { force: when(target.exists, desired.minus(self.velocity), zero) };
  },
});
