import { num } from '../../expr/scalar.ts';
import { defineNode } from '../define-node.ts';
import { drawNeighbours, NEIGHBOURS_GUIDES } from '../explaining.ts';
import { input } from '../input.ts';
import { forceIf } from '../steering.ts';

/** Right behind someone, it sheds its extra speed in this many seconds. */
const BRAKING_SECONDS = 0.1;

export const queue = defineNode({
  type: 'queue',
  title: 'Queue',
  icon: 'Hourglass',
  category: 'flock',
  synonyms: ['queuing', 'wait in line', 'doorway'],
  summary:
    'Brakes behind someone slower, so that a crowd files through a door instead of shoving. It only brakes: add a goal.',
  formula:
    '`-heading * excess * (1 - gap / distance) * mass / 0.1`, for the nearest neighbour in its way. `excess` is how much faster the agent is along its heading, and `gap` the room between them.',
  guides: NEIGHBOURS_GUIDES,
  inputs: {
    neighbours: input.neighbours(),
    distance: input.length('Distance', 30, 'It brakes when the room ahead is less than this.'),
  },
  outputs: { force: 'vector' },
  build({ neighbours, distance }, self, state) {
    drawNeighbours(state, self, neighbours);
    const { exists, item: ahead } = neighbours.agents.least(({ offset, radius, distance: apart }) => {
      const isInTheWay = offset
        .dot(self.heading)
        .above(0)
        .and(offset.dot(self.side).abs().below(radius.plus(self.radius)));
      // Infinity never wins, and unlike a filter it lets this share the flock rules' search.
      return isInTheWay.pick(apart, Infinity);
    });
    const gap = ahead.distance.minus(ahead.radius).minus(self.radius).max(0);
    const excess = self.speed.minus(ahead.velocity.dot(self.heading).max(0)).max(0);
    const braking = excess
      .times(num(1).minus(gap.over(distance)))
      .times(self.mass)
      .over(self.hold.max(BRAKING_SECONDS));
    return forceIf(exists.and(gap.below(distance)), self.heading.times(braking.negated()));
  },
});
