import { GUIDE_PARTS, guideMemory } from '../expr/guide.ts';
import type { World } from '../runtime/world.ts';

export interface GuideRing {
  readonly group: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** More than this many agents' guides would hide the agents. */
const MOST_GUIDED = 3;

/** What the nodes drew on their last think: for every agent of a small group, and the first of a large one. */
export function guideRings({ groups }: World): GuideRing[] {
  const rings: GuideRing[] = [];
  for (const [group, { first, end, memories }] of groups.entries()) {
    const agents = end - first <= MOST_GUIDED ? end - first : 1;
    for (let index = 0; memories.has(guideMemory(index, 'shown')); index++) {
      const [x, y, radius, shown] = GUIDE_PARTS.map((part) => memories.get(guideMemory(index, part))!);
      for (let agent = 0; agent < agents; agent++) {
        if (shown![agent]) rings.push({ group, x: x![agent]!, y: y![agent]!, radius: radius![agent]! });
      }
    }
  }
  return rings;
}
