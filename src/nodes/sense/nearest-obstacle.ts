import { Target } from '../../expr/agent/target.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { OUT_OF_REACH } from './target-parts.ts';

export const nearestObstacle = defineNode({
  type: 'nearest-obstacle',
  title: 'Nearest obstacle',
  icon: 'Mountain',
  category: 'sense',
  synonyms: ['closest rock', 'clearance'],
  summary: 'The obstacle whose surface is nearest, as a target.',
  formula: '`gap` is between the two surfaces, or a billion when none is in range.',
  guides: 'A ring round the obstacle.',
  inputs: {
    range: input.length('Range', 200, 'How far it looks, from surface to surface.'),
  },
  outputs: { target: 'target', gap: 'number', radius: 'number' },
  build({ range }, self, state) {
    const { exists, item } = self.obstaclesWithin(range).least(({ gap }) => gap);
    const position = self.position.plus(item.offset);
    state.drawRing(position, item.radius.plus(self.radius), exists);
    return {
      target: new Target(exists, position),
      gap: exists.pick(item.gap, OUT_OF_REACH),
      radius: exists.pick(item.radius, 0),
    };
  },
});
