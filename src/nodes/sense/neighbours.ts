import { type Num, num } from '../../expr/scalar.ts';
import type { Self } from '../../expr/self.ts';
import type { GroupChoice } from '../../expr/term.ts';
import { defineNode, type Neighbours } from '../define-node.ts';
import { drawNeighbours, NEIGHBOURS_GUIDES } from '../explaining.ts';
import { input } from '../input.ts';

export function neighboursOf(self: Self, radius: Num, angle: Num, groups: GroupChoice): Neighbours {
  return { agents: self.agentsWithin(radius, groups).where((other) => self.sees(other, angle)), radius, angle };
}

export const neighbours = defineNode({
  type: 'neighbours',
  title: 'Neighbours',
  icon: 'Users',
  role: 'neighbourhood',
  category: 'sense',
  synonyms: ['neighbors', 'neighborhood', 'nearby', 'proximity', 'perception'],
  summary: 'The other agents that are near enough and in view. Wire it into the flock rules.',
  formula: 'The other agents with `dj <= radius` inside the cone, and their `count`.',
  guides: NEIGHBOURS_GUIDES,
  inputs: {
    radius: input.length('Radius', 50, 'How far it sees, from centre to centre.'),
    angle: input.cone('View', 360, 'The whole width of the view cone. 360 sees all round.'),
    group: input.groups('Groups', 'Whom it sees. Left out, its own group.'),
  },
  outputs: { neighbours: 'neighbours', count: 'number' },
  build({ radius, angle, group }, self, state) {
    const seen = neighboursOf(self, radius, angle, group);
    drawNeighbours(state, self, seen);
    return { neighbours: seen, count: seen.agents.sum(() => num(1)) };
  },
});
