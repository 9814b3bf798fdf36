export interface Searchable {
  readonly title: string;
  readonly synonyms?: readonly string[];
  /** Longer text, which counts for less than a name. */
  readonly about?: string;
}

/** From 0, for the name itself, to 3, for a name that has every word somewhere in it. */
function distanceTo(name: string, words: readonly string[]): number {
  const text = name.toLowerCase();
  const query = words.join(' ');
  if (text === query) return 0;
  if (text.startsWith(query)) return 1;
  if (words.every((word) => text.startsWith(word) || text.includes(` ${word}`))) return 2;
  return words.every((word) => text.includes(word)) ? 3 : Infinity;
}

const SYNONYM_PENALTY = 1.5;
const ABOUT_PENALTY = 5;

/** The items that match, the best first. Equals keep their order, and an empty query matches all. */
export function ranked<Item extends Searchable>(items: readonly Item[], query: string): Item[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const scoreOf = ({ title, synonyms = [], about = '' }: Item): number =>
    Math.min(
      distanceTo(title, words),
      ...synonyms.map((synonym) => distanceTo(synonym, words) + SYNONYM_PENALTY),
      distanceTo([title, ...synonyms, about].join(' '), words) + ABOUT_PENALTY,
    );
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .filter(({ score }) => score < Infinity)
    .sort((first, second) => first.score - second.score)
    .map(({ item }) => item);
}
