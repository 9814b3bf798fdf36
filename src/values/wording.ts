import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 60;
/** Past this many names, looking for a near miss of each mistake would take too long. */
const MOST_CANDIDATES = 500;
const MOST_LISTED = 12;

/** A user's value for a message: short, and with control characters escaped. */
export function quote(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function withCommas(count: number): string {
  return count.toLocaleString('en-US');
}

export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function nearestName(word: string, names: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewestEdits = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const name of names) {
    if (Math.abs(name.length - word.length) >= fewestEdits || name.length > LONGEST_QUOTE) continue;
    const edits = distance(word.toLowerCase(), name.toLowerCase());
    if (edits < fewestEdits && edits < word.length) {
      best = name;
      fewestEdits = edits;
    }
  }
  return best;
}

/** A sentence to append after a wrong name: its near miss, or else the few names that would do. */
export function suggest(word: string, names: readonly string[]): string {
  if (names.length === 0 || names.length > MOST_CANDIDATES) return '';
  const nearest = nearestName(word, names);
  if (nearest !== undefined) return ` Did you mean ${quote(nearest)}?`;
  return names.length <= MOST_LISTED ? ` The choices are ${names.map(quote).join(', ')}.` : '';
}

/** A user's mistake, as opposed to a fault in Scurry: its message is fit to show as it is. */
export class ProjectError extends Error {
  override readonly name = 'ProjectError';
}

/** Three figures, or a whole number if that has more, for a number that is read at a glance. */
export function roughly(value: number): string {
  if (Number.isNaN(value)) return 'none';
  const size = Math.abs(value);
  if (size >= 1e6 && size < Infinity) return value.toExponential(1).replace('e+', 'e');
  if (size < 0.0005) return '0';
  return String(size >= 100 ? Math.round(value) : Number(value.toFixed(size < 1 ? 3 : size < 10 ? 2 : 1)));
}
