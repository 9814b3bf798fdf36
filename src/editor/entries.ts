// All that can be added to a brain, for the palette and the search.
import { nearestName } from '../graph/wording.ts';
import { CATEGORY_TITLES, catalogue } from '../nodes/catalogue.ts';
import { ranked, type Searchable } from '../ui/rank.ts';
import { recipes } from './recipes.ts';

export interface Entry extends Searchable {
  /** A node's, a comment's or a recipe's. */
  readonly type: string;
  readonly summary: string;
  readonly section: string;
}

const COMMENTS = [
  {
    type: 'note',
    title: 'Note',
    synonyms: ['comment', 'text'],
    summary: 'A few words on the canvas, for whoever reads the brain next.',
  },
  {
    type: 'frame',
    title: 'Frame',
    synonyms: ['comment', 'box'],
    summary: 'A titled box round some nodes. Dragging its title moves them too.',
  },
];

export const ENTRIES: readonly Entry[] = [
  ...[...catalogue, ...recipes].map(({ category, ...entry }) => ({ ...entry, section: CATEGORY_TITLES[category] })),
  ...COMMENTS.map((comment) => ({ ...comment, section: 'Comment' })),
].map(({ type, title, synonyms, summary, section }) => ({
  type,
  title,
  synonyms,
  summary,
  section,
  about: `${type} ${section} ${summary}`,
}));

/** The best match first. A name with a slip in it finds its near miss. */
export function search<Item extends Searchable>(items: readonly Item[], query: string): Item[] {
  const found = ranked(items, query);
  const meant =
    found.length === 0 &&
    nearestName(
      query,
      items.flatMap(({ title, synonyms = [] }) => [title, ...synonyms]),
    );
  return meant ? ranked(items, meant) : found;
}
