import { agentTarget } from '../../expr/agent/target.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { filtered, neighbours, neighboursOf } from './neighbours.ts';

export const nearest = defineNode({
  type: 'nearest',
  title: 'Nearest',
  icon: 'ScanEye',
  category: 'sense',
  synonyms: ['closest', 'enemy', 'player', 'prey'],
  summary: 'The nearest agent of the ticked groups, as a target to chase, follow or run from.',
  formula: 'The nearest other agent in view, or nothing. A tie goes to the earlier group, then the earlier agent.',
  guides: 'The view, and a ring round the nearest.',
  inputs: { ...neighbours.inputs, radius: input.length('Radius', Infinity, 'How far it sees, from centre to centre.') },
  outputs: { target: 'target' },
  build({ radius, angle, group, ...filters }, self, state) {
    const { exists, item } = filtered(self, neighboursOf(self, radius, angle, group), filters).agents.nearest();
    state.drawCone(self, radius, angle);
    state.drawRing(self.position.plus(item.offset), item.radius.times(2), exists);
    return { target: agentTarget(item, exists) };
  },
});
