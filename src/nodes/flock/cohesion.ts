import { defineNode } from '../define-node.ts';
import { drawNeighbours, NEIGHBOURS_GUIDES } from '../explaining.ts';
import { input } from '../input.ts';

export const cohesion = defineNode({
  type: 'cohesion',
  title: 'Cohesion',
  icon: 'Shrink',
  category: 'flock',
  synonyms: ['centring', 'centering', 'flocking', 'boids rule'],
  summary: 'Moves towards the middle of its neighbours. Too much of it, and a flock balls up.',
  formula: "`V * sum(w * o) / sum(w) / radius`, the radius being its Neighbours node's.",
  guides: NEIGHBOURS_GUIDES,
  inputs: { neighbours: input.neighbours() },
  outputs: { force: 'vector' },
  build({ neighbours }, self, state) {
    drawNeighbours(state, self, neighbours);
    const total = neighbours.agents.sum((other) => other.influence);
    const middle = neighbours.agents.sumVectors((other) => other.offset.times(other.influence)).over(total);
    return { force: middle.over(neighbours.radius).times(self.maxSpeed) };
  },
});
