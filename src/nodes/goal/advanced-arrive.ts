import { ifCar } from '../../expr/agent/car.ts';
import { yes } from '../../expr/scalar.ts';
import { defineNode } from '../define-node.ts';
import { drive } from '../driving.ts';
import { input } from '../input.ts';
import { brakingVelocity, forceIf, matchVelocity } from '../steering.ts';

export const advancedArrive = defineNode({
  type: 'advanced-arrive',
  title: 'Advanced arrive',
  icon: 'CircleDot',
  category: 'goal',
  synonyms: ['Arrive2', 'brake', 'stop exactly'],
  summary:
    'Stops at a target without passing it, braking early if its mass needs the room. Its force can be very large, so in a blend it drowns the others: put it under a Priority or a Budget.',
  formula:
    '`(desired - v) * mass / T`, where `T` is the time to its next think. The desired speed is zero inside `stopRadius`, and otherwise the least of `V`, `V * d / slowRadius` and the speed from which 80% of `maxForce` stops it. `arrived` is `d <= stopRadius`.',
  guides: 'The two radii, round the target.',
  inputs: {
    target: input.target('Target', 'Where to stop.'),
    slowRadius: input.length('Slow radius', 100, 'It slows from here, or sooner if it must.'),
    stopRadius: input.length('Stop radius', 10, 'Inside this it stands still.'),
  },
  outputs: { force: 'vector', arrived: 'boolean' },
  build({ target, slowRadius, stopRadius }, self, state) {
    const offset = self.offsetTo(target.position);
    for (const radius of [slowRadius, stopRadius]) state.drawRing(target.position, radius, target.exists);
    const desired = state.desire(brakingVelocity(self, offset, slowRadius, stopRadius));
    const errand = { offset, speed: target.exists.pick(desired.length(), 0), reach: stopRadius.over(2), isLast: yes };
    return {
      ...forceIf(
        target.exists,
        ifCar(self, () => drive(self, state, errand), matchVelocity(self, desired)),
      ),
      arrived: target.exists.and(offset.length().atMost(stopRadius)),
    };
  },
});
