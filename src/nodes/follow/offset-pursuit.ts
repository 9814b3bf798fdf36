import { Vec, when } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { forceIf, stationVelocity, track } from '../steering.ts';

export const offsetPursuit = defineNode({
  type: 'offset-pursuit',
  title: 'Offset pursuit',
  icon: 'Plane',
  category: 'follow',
  synonyms: ['formation', 'wingman'],
  summary:
    'Holds a slot in a formation, which turns with its leader. It must be faster than the leader to keep an outside slot.',
  formula: "Keeps station on the point `ahead` along the target's heading and `right` along its side.",
  guides: 'The slot.',
  inputs: {
    target: input.target('Leader', 'Whom to keep beside. Wire a Nearest here.'),
    ahead: input.number({ label: 'Ahead', help: 'Negative is behind the leader.', default: -40, quantity: 'length' }),
    right: input.number({ label: 'Right', help: "Negative is on the leader's left.", default: 40, quantity: 'length' }),
  },
  outputs: { force: 'vector' },
  build({ target, ahead, right }, self, state) {
    const slot = target.position.plus(new Vec(ahead, right).turnedBy(target.heading));
    // As the leader turns, the slot swings faster or slower than the leader moves.
    const swing = self.offsetBetween(new Vec(state.recall('x'), state.recall('y')), slot).over(self.dt);
    // A slot that jumps belongs to a new leader.
    const slotVelocity = when(state.isFirstThink().or(swing.length().above(self.maxSpeed)), target.velocity, swing);
    state.keep('x', slot.x);
    state.keep('y', slot.y);
    const offset = self.offsetTo(slot);
    state.drawPoint(self.position.plus(offset), target.exists);
    return forceIf(target.exists, track(self, state.desire(stationVelocity(self, offset, slotVelocity))));
  },
});
