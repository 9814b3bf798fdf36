import type { Obstacle } from '../../expr/agent/sightings.ts';
import { type Num, num } from '../../expr/scalar.ts';
import { defineNode } from '../define-node.ts';
import { diagnoseShortSight } from '../explaining.ts';
import { input } from '../input.ts';

export const avoid = defineNode({
  type: 'avoid',
  title: 'Avoid obstacles',
  icon: 'CornerUpRight',
  category: 'avoid',
  synonyms: ['collision avoidance', 'obstacle avoidance', 'dodge'],
  summary:
    'Swerves round the obstacles in its way, harder as they get nearer. It needs a heavy weight to win against the goal. It takes no account of how obstacles move: Keep clear does.',
  formula:
    "`V * side * sum(-sign(s) * (1 - gap / distance)^2 * clamp((R + m - abs(s)) / m, 0, 1))`, over the obstacles in view. `s` is an obstacle's offset along `side`, `gap` the distance between the surfaces, `R` the two radii added, and `m` twice the agent's radius.",
  guides: 'The view, and the weight of each obstacle in it: positive turns right.',
  inputs: {
    distance: input.length('Distance', 90, 'How far ahead it looks, from surface to surface.'),
    angle: input.cone('View', 180, 'The whole width of the view cone.'),
  },
  outputs: { force: 'vector' },
  build({ distance, angle }, self, state) {
    const margin = self.radius.times(2);
    const inView = self.obstaclesWithin(distance).where((obstacle) => self.sees(obstacle, angle));
    const overlapOf = ({ offset, radius }: Obstacle): Num =>
      radius.plus(self.radius).plus(margin).minus(offset.dot(self.side).abs());
    const swerveFor = (obstacle: Obstacle): Num => {
      const { offset, gap } = obstacle;
      const sideways = offset.dot(self.side);
      const nearness = num(1).minus(gap.max(0).over(distance)).squared();
      // Fading by the room left beside the path, not by angle, is what gets it through dense fields.
      const inTheWay = overlapOf(obstacle).over(margin).clamp(0, 1);
      const away = sideways.above(0).pick(-1, 1);
      return away.times(nearness).times(inTheWay);
    };
    state.drawCone(self, distance.plus(self.radius), angle);
    state.drawSensed(self, inView, swerveFor);
    diagnoseShortSight(state, self, distance);
    const inThePath = inView.whereFirst((obstacle) => overlapOf(obstacle).above(0));
    return { force: self.side.times(inThePath.sum(swerveFor).times(self.maxSpeed)) };
  },
});
