import { agentTarget } from '../../expr/agent/target.ts';
import { defineNode } from '../define-node.ts';
import { drawNeighbours, NEIGHBOURS_GUIDES } from '../explaining.ts';
import { input } from '../input.ts';

export const eachNeighbour = defineNode({
  type: 'each-neighbour',
  title: 'Each neighbour',
  icon: 'UsersRound',
  category: 'each',
  synonyms: ['for each', 'per neighbour', 'loop', 'custom flock rule'],
  summary: 'Stands for every neighbour at once. Do any maths on its dashed wires, and end them in a Gather.',
  formula: '`o`, `dj`, `vj`, its heading, `w`, and the `agent` itself as a target.',
  guides: NEIGHBOURS_GUIDES,
  perItem: 'source',
  inputs: {
    neighbours: input.neighbours(),
  },
  outputs: {
    offset: 'vector',
    distance: 'number',
    velocity: 'vector',
    heading: 'vector',
    influence: 'number',
    agent: 'target',
  },
  build({ neighbours }, self, state) {
    drawNeighbours(state, self, neighbours);
    const other = state.forEach(neighbours.agents);
    const { offset, distance, velocity, heading, influence } = other;
    return { offset, distance, velocity, heading, influence, agent: agentTarget(other) };
  },
});

export const eachObstacle = defineNode({
  type: 'each-obstacle',
  title: 'Each obstacle',
  icon: 'CircleDashed',
  category: 'each',
  synonyms: ['for each', 'per obstacle', 'loop'],
  summary: 'Stands for every obstacle in range at once. Do any maths on its dashed wires, and end them in a Gather.',
  formula: 'The offset and distance to its centre, the `gap` between the surfaces, and its radius.',
  guides: 'The range, and the obstacles in it.',
  perItem: 'source',
  inputs: {
    range: input.length('Range', 90, 'How far it looks, from surface to surface.'),
  },
  outputs: { offset: 'vector', distance: 'number', gap: 'number', radius: 'number' },
  build({ range }, self, state) {
    const obstacles = self.obstaclesWithin(range);
    state.drawRing(self.position, range.plus(self.radius));
    state.drawSensed(self, obstacles);
    const { offset, distance, gap, radius } = state.forEach(obstacles);
    return { offset, distance, gap, radius };
  },
});
