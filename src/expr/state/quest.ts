// A node's dealings with the search for the nearest agent by the way there. Its think asks, and a later one reads the answer.
import { NOBODY, URGENT } from '../../kernels/routes/nearest-search.ts';
import type { Self } from '../agent/self.ts';
import { sightedAgent } from '../agent/sightings.ts';
import { agentTarget, type Target } from '../agent/target.ts';
import { type Bool, Num } from '../scalar.ts';
import type { GroupChoice } from '../term.ts';
import type { NodeState } from './node-state.ts';

/** With an answer, the world sets `group` and `serial`, makes `isAnswered` 1, and clears the other two. */
export const QUEST_PARTS = ['serial', 'group', 'isAnswered', 'urgency', 'waited'] as const;
export type QuestPart = (typeof QUEST_PARTS)[number];

/** In seconds. Another may have come nearer meanwhile. */
const ASKS_AGAIN_AFTER = 0.5;

export function questMemory(part: QuestPart): string {
  return `quest ${part}`;
}

interface Quest {
  readonly target: Target;
  /** Whether it has no target only because the answer has yet to come. */
  readonly isWaiting: Bool;
}

/** A node can call this only once, since its memories have fixed names. It asks only while `isWanted`. */
export function seekNearest(self: Self, state: NodeState, groups: GroupChoice, isWanted: Bool): Quest {
  const recall = (part: QuestPart): Num => state.recall(questMemory(part));
  const keep = (part: QuestPart, value: Num): Num => state.keep(questMemory(part), value);
  const chosen = [keep('group', recall('group')), keep('serial', recall('serial'))];
  const row = new Num({
    op: 'rowAmong',
    searched: [{ table: 'agents', groups }],
    args: chosen.map(({ term }) => term),
  });
  const isAnswered = keep('isAnswered', isWanted.pick(recall('isAnswered'), 0)).above(0);
  const exists = isAnswered.and(row.atLeast(0));
  const waited = keep('waited', recall('waited').plus(self.dt));
  const again = waited.atLeast(ASKS_AGAIN_AFTER).pick(waited, 0);
  keep('urgency', isWanted.pick(exists.pick(again, waited.plus(URGENT)), 0));
  const hasNobody = isAnswered.and(recall('serial').equals(NOBODY));
  return {
    target: agentTarget(sightedAgent(self, row.max(0)), exists),
    isWaiting: isWanted.and(exists.or(hasNobody).not()),
  };
}
