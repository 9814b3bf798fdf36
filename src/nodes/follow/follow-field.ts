import { num } from '../../expr/scalar.ts';
import { when, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { responseTime, stationVelocity, stoppingSpeed, track, trackingAcceleration } from '../steering.ts';

export const followField = defineNode({
  type: 'follow-field',
  title: 'Follow field',
  icon: 'Waves',
  category: 'follow',
  synonyms: ['flow field', 'pathfinding', 'vector field', 'current', 'navigation'],
  summary:
    'Goes where a flow field points. A field that is filled from a target leads round walls and through doors, and stops there. Where a field is blank it gives no force.',
  formula:
    "Tracks `V` times the field's direction at the agent, slowing to `bendSpeed` of that as the direction turns from its heading or within its stopping distance. It keeps station on the target of a filled field.",
  inputs: {
    field: input.field('Field', "Which of the scene's flow fields."),
    bendSpeed: input.number({
      label: 'In bends',
      help: 'The share of its speed that it keeps in a sharp bend.',
      default: 0.3,
      quantity: 'share',
      min: 0.05,
      max: 1,
      slider: [0, 1],
    }),
  },
  outputs: { force: 'vector' },
  build({ field, bendSpeed }, self, state) {
    if (!field) return { force: zero };
    const flow = field.directionAt(self.position);
    const way = flow.unit();
    const acceleration = trackingAcceleration(self);
    const stopping = self.speed.squared().over(acceleration.times(2));
    const agreements = [0.5, 1].map((share) => {
      const onward = field.directionAt(self.position.plus(way.times(stopping.times(share)))).unit();
      // Blank cells ahead are no bend.
      return num(1).minus(onward.dot(onward)).plus(onward.dot(way));
    });
    const straightness = agreements.reduce((least, other) => least.min(other), way.dot(self.heading)).max(0);
    const share = bendSpeed.plus(num(1).minus(bendSpeed).times(straightness.squared()));

    const distance = field.distanceAt(self.position);
    const braking = distance
      .below(Infinity)
      .pick(stoppingSpeed(distance, acceleration, responseTime(self)), self.maxSpeed);
    const flowing = way.times(self.maxSpeed.times(share).min(braking));
    const stopped = stationVelocity(self, self.offsetTo(field.goal), zero);
    const isAtGoal = distance.atMost(field.straightReach);
    state.desire(when(isAtGoal, stopped, flowing));
    return { force: when(isAtGoal, track(self, stopped), track(self, flowing).times(flow.length())) };
  },
});
