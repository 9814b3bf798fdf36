import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { forceIf, stationVelocity, track } from '../steering.ts';

export const interpose = defineNode({
  type: 'interpose',
  title: 'Interpose',
  icon: 'Shield',
  category: 'goal',
  synonyms: ['guard', 'block', 'between'],
  summary: 'Keeps between two targets, as a bodyguard or a goalkeeper does. It must be faster than they are.',
  formula: 'Keeps station on the point `share` of the way from the first target to the second.',
  guides: 'The point that it keeps to.',
  inputs: {
    first: input.target('First', 'One of the two, such as whom it guards.'),
    second: input.target('Second', 'The other, such as the threat.'),
    share: input.number({
      label: 'Share',
      help: '0 is on the first target, and 1 on the second.',
      default: 0.5,
      quantity: 'share',
      slider: [0, 1],
    }),
  },
  outputs: { force: 'vector' },
  build({ first, second, share }, self, state) {
    const bothExist = first.exists.and(second.exists);
    const offset = self.offsetTo(first.position.plus(self.offsetBetween(first.position, second.position).times(share)));
    state.drawPoint(self.position.plus(offset), bothExist);
    return forceIf(
      bothExist,
      track(self, state.desire(stationVelocity(self, offset, first.velocity.towards(second.velocity, share)))),
    );
  },
});
