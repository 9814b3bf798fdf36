import type { BrainPlan } from '../plan/plan.ts';

/** From the new id to the old, for each node that stands where it stood in the list, with only another id. */
export function formerIds({ nodes: before }: BrainPlan, { nodes: after }: BrainPlan): Map<string, string> {
  const former = new Map<string, string>();
  if (before.length !== after.length) return former;
  for (const [index, { id, type }] of after.entries()) {
    const earlier = before[index]!;
    const isRenamed = earlier.id !== id && earlier.type === type && !before.some((node) => node.id === id);
    if (isRenamed) former.set(id, earlier.id);
  }
  return former;
}
