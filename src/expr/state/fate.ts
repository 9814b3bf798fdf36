// What a node leaves in its memories for the end of the step, when agents leave and are caught.

/** `claim` is the row of the prey plus one, and `gap` how near that is. The world clears a claim, and sets `won`. */
export const CLAIM_PARTS = ['claim', 'gap', 'won'] as const;
export type ClaimPart = (typeof CLAIM_PARTS)[number];

/** No node's own memory has a space in its name. */
export function fateMemory(part: ClaimPart | 'leaves'): string {
  return `fate ${part}`;
}
