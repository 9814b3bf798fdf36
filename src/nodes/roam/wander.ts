import { direction } from '../../expr/trigonometry.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

/** A number drawn evenly from a range one wide has a variance of one twelfth. */
const INVERSE_VARIANCE = 12;

export const wander = defineNode({
  type: 'wander',
  title: 'Wander',
  category: 'roam',
  summary:
    'Meanders, by chasing a point that drifts round a circle held in front. A little makes a path look alive; a lot loses the way.',
  inputs: {
    distance: input.length('Distance', 60, 'How far ahead the circle is. Farther gives gentler turns.'),
    radius: input.length('Radius', 30, 'The size of the circle. Larger gives sharper turns.'),
    jitter: input.angle('Jitter', 90, 'How far the point typically drifts round the circle in one second.'),
  },
  outputs: { force: 'vector' },
  build({ distance, radius, jitter }, self, state) {
    // Variances add, so a drift that grows with the root of the time is the same at every step rate.
    const width = jitter.times(self.dt.times(INVERSE_VARIANCE).sqrt());
    const drift = state.random('drift').minus(0.5).times(width);
    const angle = state.remember('angle', (previous) => previous.plus(drift));
    const onCircle = self.heading.turnedBy(direction(angle)).times(radius);
    return { force: self.heading.times(distance).plus(onCircle).unit().times(self.maxSpeed) };
  },
});
