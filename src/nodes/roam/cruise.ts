import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const cruise = defineNode({
  type: 'cruise',
  title: 'Cruise',
  icon: 'Gauge',
  category: 'roam',
  synonyms: ['constant speed', 'forward', 'keep moving'],
  summary: 'Keeps going straight ahead at a steady speed. Without it, a flock slows to a crawl.',
  formula: '`min(speed, V) * heading - v`',
  inputs: { speed: input.speed('Speed', 120, 'The speed to hold, up to the max speed.') },
  outputs: { force: 'vector' },
  build: ({ speed }, self) => ({ force: self.heading.times(speed.min(self.maxSpeed)).minus(self.velocity) }),
});
