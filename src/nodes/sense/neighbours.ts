import type { Self } from '../../expr/agent/self.ts';
import { type Bool, type Num, no, num } from '../../expr/scalar.ts';
import type { GroupChoice } from '../../expr/term.ts';
import { defineNode, type Neighbours } from '../define-node.ts';
import { drawNeighbours, NEIGHBOURS_GUIDES } from '../explaining.ts';
import { input, inputOf } from '../input.ts';
import { isHeardIn } from '../states/machine.ts';

export function neighboursOf(self: Self, radius: Num, angle: Num, groups: GroupChoice): Neighbours {
  return { agents: self.agentsWithin(radius, groups).where((other) => self.sees(other, angle)), radius, angle };
}

interface Filters {
  readonly visibleOnly: Bool;
  readonly state: string | undefined;
}

/** A filter that is off builds nothing. */
export function filtered(self: Self, seen: Neighbours, { visibleOnly, state }: Filters): Neighbours {
  const inState = state === undefined ? seen.agents : seen.agents.where(({ row }) => isHeardIn(state, row));
  if (visibleOnly === no) return { ...seen, agents: inState };
  return { ...seen, agents: inState.whereLast(({ offset }) => visibleOnly.not().or(self.hasSightOf(offset))) };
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
    visibleOnly: {
      ...input.boolean('In sight only', false, 'It leaves out those that a wall, a tile or an obstacle hides.'),
      since: 2,
      isTucked: true,
    },
    state: {
      ...inputOf('stateName')('In state', 'It leaves out those that are in any other state.'),
      since: 2,
      isTucked: true,
    },
  },
  outputs: { neighbours: 'neighbours', count: 'number' },
  build({ radius, angle, group, ...filters }, self, state) {
    const seen = filtered(self, neighboursOf(self, radius, angle, group), filters);
    drawNeighbours(state, self, seen);
    return { neighbours: seen, count: seen.agents.sum(() => num(1)) };
  },
});
