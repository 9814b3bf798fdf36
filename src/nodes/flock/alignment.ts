import { when, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { drawNeighbours, NEIGHBOURS_GUIDES } from '../explaining.ts';
import { input } from '../input.ts';

export const alignment = defineNode({
  type: 'alignment',
  title: 'Alignment',
  icon: 'ChevronsRight',
  category: 'flock',
  synonyms: ['velocity matching', 'flocking', 'boids rule'],
  summary: 'Matches the velocity of its neighbours. Too much of it, and a flock freezes in its shape.',
  formula: '`sum(w * vj) / sum(w) - v`, or zero with no neighbours.',
  guides: NEIGHBOURS_GUIDES,
  inputs: { neighbours: input.neighbours() },
  outputs: { force: 'vector' },
  build({ neighbours }, self, state) {
    drawNeighbours(state, self, neighbours);
    const total = neighbours.agents.sum((other) => other.influence);
    const flow = neighbours.agents.sumVectors((other) => other.velocity.times(other.influence));
    return { force: when(total.above(0), flow.over(total).minus(self.velocity), zero) };
  },
});
