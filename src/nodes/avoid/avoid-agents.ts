import { num } from '../../expr/scalar.ts';
import { defineNode } from '../define-node.ts';
import { diagnoseShortSight, drawNeighbours, NEIGHBOURS_GUIDES } from '../explaining.ts';
import { input } from '../input.ts';

/** Two that close at under this share of its max speed only creep. At twice that they count in full. */
const CREEP_SHARE = 0.08;

export const avoidAgents = defineNode({
  type: 'avoid-agents',
  title: 'Avoid agents',
  icon: 'ArrowLeftRight',
  category: 'avoid',
  synonyms: ['unaligned collision avoidance', 'crowd avoidance', 'sidestep'],
  summary:
    'Sidesteps the agents that it is on course to hit, and ignores those that will pass or that only creep. For a crowd, Keep clear does better. Fast agents need a Neighbours node with a long radius, to see each other in time.',
  formula:
    '`V * limit(sum(w * (1 - t / lookAhead) * clamp((R + m - miss) / m, 0, 1) * clamp(c / (0.08 * V) - 1, 0, 1) * aside), 1)`. `t` is the time to the closest approach and `miss` its distance, `c` the speed at which they close, `R` the two radii added, `m` twice its own radius, and `aside` is square to their relative velocity. Exactly head-on, both turn right.',
  guides: NEIGHBOURS_GUIDES,
  inputs: {
    neighbours: input.neighbours(),
    lookAhead: input.seconds('Look ahead', 2, 'It ignores a meeting that is farther off than this.'),
  },
  outputs: { force: 'vector' },
  build({ neighbours, lookAhead }, self, state) {
    drawNeighbours(state, self, neighbours);
    diagnoseShortSight(state, self, neighbours.radius);
    const margin = self.radius.times(2);
    const creep = self.maxSpeed.times(CREEP_SHARE);
    const dodge = neighbours.agents.sumVectors((other) => {
      const closing = self.velocity.minus(other.velocity);
      const seconds = other.offset.dot(closing).over(closing.dot(closing));
      const right = closing.unit().right();
      const miss = other.offset.dot(right);
      const onCourse = self.radius.plus(other.radius).plus(margin).minus(miss.abs()).over(margin).clamp(0, 1);
      const soon = seconds
        .above(0)
        .and(seconds.below(lookAhead))
        .pick(num(1).minus(seconds.over(lookAhead)), 0);
      const earnest = closing.length().over(creep).minus(1).clamp(0, 1);
      return right.times(miss.above(0).pick(-1, 1).times(onCourse).times(soon).times(earnest).times(other.influence));
    });
    return { force: dodge.limit(1).times(self.maxSpeed) };
  },
});
