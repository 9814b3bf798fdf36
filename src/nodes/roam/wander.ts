import { direction } from '../../expr/trigonometry.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

/** A number drawn evenly from a range one wide has a variance of one twelfth. */
const INVERSE_VARIANCE = 12;

export const wander = defineNode({
  type: 'wander',
  title: 'Wander',
  icon: 'Activity',
  category: 'roam',
  synonyms: ['Wander1', 'random walk', 'roam', 'meander'],
  summary:
    'Meanders, by chasing a point that drifts round a circle held in front. A little makes a path look alive; a lot loses the way.',
  formula:
    '`V * unit(distance * heading + radius * (cos a * heading + sin a * side))`. The angle `a` starts at 0, and drifts with a standard deviation of `jitter` in one second at every step rate.',
  guides: 'The circle, and the point on it.',
  isRandom: true,
  inputs: {
    distance: input.length('Distance', 60, 'How far ahead the circle is. Farther gives gentler turns.'),
    radius: input.length('Radius', 30, 'The size of the circle. Larger gives sharper turns.'),
    jitter: input.angle(
      'Jitter',
      90,
      'How far the point typically drifts round the circle in one second. With a lot, the turns cancel out.',
    ),
  },
  outputs: { force: 'vector' },
  build({ distance, radius, jitter }, self, state) {
    // Variances add, so a drift that grows with the root of the time is the same at every step rate.
    const width = jitter.times(self.dt.times(INVERSE_VARIANCE).sqrt());
    const drift = state.random('drift').minus(0.5).times(width);
    const angle = state.keep('angle', state.recall('angle').plus(drift));
    const onCircle = self.heading.turnedBy(direction(angle)).times(radius);
    const ahead = self.heading.times(distance);
    state.drawRing(self.position.plus(ahead), radius);
    state.drawPoint(self.position.plus(ahead).plus(onCircle));
    return { force: ahead.plus(onCircle).unit().times(self.maxSpeed) };
  },
});
