import type { Num } from '../../expr/scalar.ts';
import { Vec, when } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { drawNeighbours, NEIGHBOURS_GUIDES } from '../explaining.ts';
import { input } from '../input.ts';

const HALF_KEY_RANGE = 2 ** 16;

/** A point of the agent's own. Agents on one spot part as if they stood on these. */
function standIn(key: Num): Vec {
  return new Vec(key.over(HALF_KEY_RANGE).floor(), key.modulo(HALF_KEY_RANGE));
}

export const separation = defineNode({
  type: 'separation',
  title: 'Separation',
  icon: 'Expand',
  category: 'flock',
  synonyms: ['personal space', 'spacing', 'flocking', 'boids rule'],
  summary: 'Moves away from neighbours that are too close. Too much of it, and a flock scatters.',
  formula: '`V * sum(w * -unit(o) * max(0, 1 - dj / distance))`. Agents on one spot get equal and opposite pushes.',
  guides: NEIGHBOURS_GUIDES,
  inputs: {
    neighbours: input.neighbours(),
    distance: input.length('Distance', 25, 'Neighbours nearer than this push it away.'),
  },
  outputs: { force: 'vector' },
  build({ neighbours, distance }, self, state) {
    drawNeighbours(state, self, neighbours);
    state.doubt(
      distance.above(neighbours.radius),
      'Its distance is {}, but it is told only of neighbours within {}, so the push starts with a jolt. Widen the Neighbours radius, or lower the distance.',
      distance,
      neighbours.radius,
    );
    const crowding = neighbours.agents.sumVectors((other) => {
      const apart = other.distance.above(0);
      const towards = when(apart, other.offset.unit(), standIn(other.key).minus(standIn(self.key)).unit());
      // A factor of 1 or 0 is quicker than a choice that goes either way at random.
      const isClose = other.distance.below(distance).pick(1, 0);
      const closeness = isClose.minus(other.distance.times(isClose).over(distance));
      return towards.times(closeness.times(other.influence));
    });
    return { force: crowding.times(self.maxSpeed.negated()) };
  },
});
