import { carForce, carVelocity, ifCar } from '../../expr/agent/car.ts';
import { num } from '../../expr/scalar.ts';
import { clearVelocity } from '../../expr/state/avoiding.ts';
import { when, wishOf } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { matchVelocity } from '../steering.ts';

export const keepClear = defineNode({
  type: 'keep-clear',
  title: 'Keep clear',
  icon: 'Shield',
  category: 'avoid',
  since: 2,
  amends: true,
  synonyms: ['crowd', 'ORCA', 'RVO', 'local avoidance', 'give way', 'pass'],
  summary:
    'Takes what the brain wants, and gives the nearest force that hits no agent, obstacle or wall. Put it last, just before the Mover. Crowds then pass in lanes, and give way to those of more influence.',
  formula:
    'Leans the wanted velocity round whoever is in the way, and takes the nearest to that which [nothing near rules out](crowds.md). With nothing in the way, the force is unchanged.',
  guides: 'The velocities that are ruled out, the one that is wanted and the one that is chosen.',
  inputs: {
    force: input.vector('Force', 'All that the brain wants.'),
    group: {
      ...input.groups(
        'Groups',
        'Whom it keeps clear of. Left out, everyone. It never keeps clear of another group that it is catching or going to.',
      ),
      default: '*',
    },
  },
  outputs: { force: 'vector' },
  build({ force, group }, self, state) {
    const change = force.limit(self.maxForce).over(self.mass).times(self.hold);
    const next = ifCar(
      self,
      () => carVelocity(self, force, self.hold),
      self.velocity.plus(change).limit(self.maxSpeed),
    );
    const wish = self.velocity.plus(wishOf(force)).limit(self.maxSpeed);
    const { velocity, isChanged } = clearVelocity(self, state, group, next, wish);
    state.announce(self.maxSpeed.times(self.maxForce).above(0), { givesWay: num(1), wishX: wish.x, wishY: wish.y });
    const changed = ifCar(self, () => carForce(self, velocity), matchVelocity(self, velocity));
    return { force: when(isChanged, changed.limit(self.maxForce), force) };
  },
  gains: () => ({ force: num(1) }),
});
