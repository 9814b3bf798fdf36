import { defineNode } from '../define-node.ts';

export const keys = defineNode({
  type: 'keys',
  title: 'Keys',
  icon: 'Keyboard',
  role: 'player',
  category: 'goal',
  synonyms: ['keyboard', 'WASD', 'player input'],
  summary:
    'Goes the way that W A S D or the arrows point, and stops when they are let go. Give it a heavy weight for a crisp player.',
  formula:
    '`V * direction - v`, where `direction` is the keys held, no longer than 1. It is weakened where one think would overshoot that velocity.',
  inputs: {},
  outputs: { force: 'vector', direction: 'vector' },
  build(_inputs, self, state) {
    const direction = self.keys.limit(1);
    // A light body that thinks seldom would overshoot the wanted velocity, and shake.
    const gain = self.mass.over(self.hold).min(1);
    return { force: state.desire(direction.times(self.maxSpeed)).minus(self.velocity).times(gain), direction };
  },
});
