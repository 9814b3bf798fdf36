import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { forceIf, seekOffset } from '../steering.ts';

export const seek = defineNode({
  type: 'seek',
  title: 'Seek',
  icon: 'Crosshair',
  category: 'goal',
  synonyms: ['go to', 'move towards', 'attract', 'chase a point'],
  summary: 'Heads for a target at full speed. It never brakes, so it runs past the target and comes back.',
  formula: '`V * unit(r) - v`',
  inputs: { target: input.target('Target', 'Where to go. With no target there is no force.') },
  outputs: { force: 'vector' },
  build: ({ target }, self) => forceIf(target.exists, seekOffset(self, self.offsetTo(target.position))),
});
