// Finds the memories through which a brain's nodes deal with the rest of the engine: routes, catches and paths.

import { CLAIM_PARTS, type ClaimPart, fateMemory } from '../expr/state/fate.ts';
import { QUEST_PARTS, type QuestPart, questMemory } from '../expr/state/quest.ts';
import { TRIP_PARTS, type TripPart, tripMemory } from '../expr/state/trip.ts';
import { type Source, sourcesOf, type Term } from '../expr/term.ts';
import type { BrainPlan } from './plan.ts';

/** For each node of a brain that has such parts, the names of the memories that hold them. */
function memoriesByNode<Part extends string>(
  { think }: BrainPlan,
  parts: readonly Part[],
  memoryOf: (part: Part) => string,
): Record<Part, string>[] {
  const suffix = `.${memoryOf(parts[0]!)}`;
  return think.memories
    .filter((name) => name.endsWith(suffix))
    .map((name) => name.slice(0, -suffix.length))
    .map((id) => Object.fromEntries(parts.map((part) => [part, `${id}.${memoryOf(part)}`])) as Record<Part, string>);
}

/** For each node of a brain that takes trips, the names of the memories that the router reads and writes. */
export function tripMemories(brain: BrainPlan): Record<TripPart, string>[] {
  return memoriesByNode(brain, TRIP_PARTS, tripMemory);
}

export interface PlannedQuest {
  readonly memories: Readonly<Record<QuestPart, string>>;
  /** Among whom it looks. */
  readonly source: Extract<Source, { table: 'agents' }>;
}

/** For each node that seeks the nearest agent by the way there. */
export function questsOf(brain: BrainPlan): PlannedQuest[] {
  return memoriesByNode(brain, QUEST_PARTS, questMemory).flatMap((memories) => {
    const isOwn = (term: Term): boolean => term.op === 'memory' && term.name === memories.serial;
    const lookup = brain.think.terms.find(({ op, args }) => op === 'rowAmong' && args.some(isOwn));
    return (lookup ? sourcesOf(lookup) : []).flatMap((source) =>
      source.table === 'agents' ? { memories, source } : [],
    );
  });
}

/** For each Catch node. */
export function claimMemories(brain: BrainPlan): Record<ClaimPart, string>[] {
  return memoriesByNode(brain, CLAIM_PARTS, fateMemory);
}

/** For each Leave node. */
export function leavingMemories(brain: BrainPlan): string[] {
  return memoriesByNode(brain, ['leaves'], fateMemory).map(({ leaves }) => leaves);
}

/** Whether it can take an agent out of the scene. */
export function removesAgents(brain: BrainPlan): boolean {
  return claimMemories(brain).length + leavingMemories(brain).length > 0;
}

/** The memories of the nodes that follow a path. With these at zero, an agent starts on it afresh. */
export function pathMemories({ nodes, think }: BrainPlan, pathId: string): string[] {
  const prefixes = nodes.filter(({ path }) => path === pathId).map(({ id }) => `${id}.`);
  return think.memories.filter((name) => prefixes.some((prefix) => name.startsWith(prefix)));
}
